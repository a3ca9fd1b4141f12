/** A column of numbers that a cell of its file has made text. */
import { optionOf, type Shape, type StrayText } from '../../lattice/index.js';
import { type Finding } from '../interpreter/facts.js';
import type { AnalysisRun } from '../program/index.js';
import { type Report } from './rule.js';

export const strayTextOf = (shape: Shape | undefined): StrayText | undefined =>
  shape && optionOf(shape, 'vector')?.strayText;

/** Where the cell is, and never what it holds. */
export function describeStray(run: AnalysisRun, { path, line, column, count }: StrayText): string {
  const others = count > 1 ? `, like ${count - 1} more below it` : '';
  return `the cell in line ${line}, column ${column} of ${run.displayPath(path)} is no number${others}`;
}

export const MEND_STRAY = "name that cell's text in the reader's `na.strings` or `na`, or mend the file";

export const causeOfStray = (run: AnalysisRun, { path, line, column }: StrayText): string =>
  `cell ${line} ${column} ${run.displayPath(path)}`;

/** What a finding about the type of an argument gains, if a cell has made that argument text. */
export function explainedByStrayText(run: AnalysisRun, { node, message, subjectShape }: Finding): Partial<Report> {
  const operands = node.kind === 'call' ? node.args.map(({ value }) => value && run.facts.shapeOf(value)) : [];
  const stray = [subjectShape, ...operands].map(strayTextOf).find(Boolean);
  if (!stray || !/\b(text|strings?|character|numeric|numbers?)\b/.test(message)) return {};
  return {
    message: `${message}: ${describeStray(run, stray)}`,
    suggestion: MEND_STRAY,
    cause: causeOfStray(run, stray),
  };
}
