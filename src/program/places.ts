/** Where a node stands, with its path as users see it. */
import type { Expr } from '../flowr/syntax.js';
import type { AnalysisRun } from './run.js';

export interface SourcePlace {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export const linePlaceOf = (run: AnalysisRun, { script, line }: Expr): Omit<SourcePlace, 'column'> => ({
  file: run.displayPath(script.path),
  line,
});

export const sourcePlaceOf = (run: AnalysisRun, node: Expr): SourcePlace => ({
  ...linePlaceOf(run, node),
  column: node.column,
});

/** `clean.R:12` */
export const lineName = (run: AnalysisRun, { script, line }: Expr): string => `${run.displayPath(script.path)}:${line}`;
