/** Which calls have made results, each time that they were made, and which part of a trace each result shows. */
import { groupBy } from '../../lattice/index.js';
import type { Making } from '../interpreter/trace.js';
import { appetiteOf } from '../models/operations/draw.js';
import type { StepKind } from '../models/step.js';
import type { AnalysisRun } from '../program/run.js';
import { addSteps } from '../recognizer/cut.js';
import type { Draft } from '../recognizer/draft.js';
import { direct, type Need, type Needs } from './needs.js';

export type ResultKind = 'model' | 'table' | 'figure' | 'data';

const KINDS: Partial<Record<StepKind, ResultKind>> = {
  'model-fit': 'model',
  table: 'table',
  plot: 'figure',
  'data-save': 'data',
};

export interface Result {
  readonly kind: ResultKind;
  readonly step: Draft;
  readonly making: Making;
}

export function resultsOf(run: AnalysisRun): Result[] {
  const makings = groupBy(run.makings(), ({ node }) => node);
  return run.graph.part(addSteps, run).drafts.flatMap((step) => {
    const kind = KINDS[step.kind];
    return kind ? (makings.get(step.node) ?? []).map((making) => ({ kind, step, making })) : [];
  });
}

/** A plot that is built in pieces holds its tables whole, and shows the columns that it names. */
export function needsOfResult({ parts }: Needs, { making }: Result): Need[] {
  const { value, shape, files, circumstances } = making;
  const shown = appetiteOf(shape).reads?.map((name) => parts.of(name)) ?? [parts.whole];
  return [
    ...(files.size > 0
      ? [...files.values()].map((contents) => direct(contents, parts.whole))
      : [parts.rows, ...shown].map((part) => direct(value, part))),
    { trace: circumstances, part: parts.whole, how: 'indirect' },
  ];
}
