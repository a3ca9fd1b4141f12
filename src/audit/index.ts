/** `audit`: the lists that a data editor asks of a replication package. */
import { cached } from '../../lattice/index.js';
import { diagnose, type Verdict, verdictsOf } from '../checks/index.js';
import type { AnalysisRun } from '../program/run.js';
import { actionsOf } from './actions.js';
import type { Audit } from './audit.js';
import { dataOf } from './data.js';
import { exhibitsOf } from './exhibits.js';
import { modelsOf } from './models.js';
import { unwrittenOutputsOf } from './outputs.js';
import { softwareOf } from './packages.js';
import { programsOf } from './programs.js';
import { randomnessOf } from './randomness.js';

export type * from './audit.js';

const WORST_FIRST = ['will-fail', 'may-fail', 'not-checked', 'no-failure-found'] as const;

const worstOf = (verdicts: readonly Verdict[]): Verdict['outcome'] =>
  WORST_FIRST.find((outcome) => verdicts.some((verdict) => verdict.outcome === outcome)) ?? 'not-checked';

/** It needs the traces, so a run that was made without them is repeated. */
export const auditOf = cached((run: AnalysisRun): Audit => {
  const verdicts = verdictsOf(run);
  const lists = {
    verdicts,
    ...softwareOf(run),
    ...dataOf(run),
    exhibits: exhibitsOf(run),
    unwrittenOutputs: unwrittenOutputsOf(run),
    models: modelsOf(run),
    programs: programsOf(run),
    randomness: randomnessOf(run),
    diagnostics: diagnose(run),
  };
  return { outcome: worstOf(verdicts), actions: actionsOf(lists), ...lists };
});
