/** Traces what the session hands from call to call without a variable: the random numbers, and the options. */
import { NULL } from '../../../lattice/index.js';
import { NOTHING, type Trace } from '../trace.js';
import { cellOf } from './cells.js';
import type { Flow } from './flow.js';
import type { Scope } from './scope.js';

export type HiddenState = '\0random' | '\0options' | '\0seed' | '\0workbooks';

export const [RANDOM_STATE, OPTIONS]: readonly [HiddenState, HiddenState] = ['\0random', '\0options'];

/** The call that has last set the seed. */
export const SEED: HiddenState = '\0seed';

/** All that has been put into any workbook. They are filled by reference, and are not told apart. */
export const WORKBOOKS: HiddenState = '\0workbooks';

/** `NOTHING` stands for a path on which no seed is set. */
export function seedsInForce(flow: Flow, global: Scope): Trace[] {
  const cell = cellOf(flow.store, global.variable(SEED));
  return [cell?.trace ?? NOTHING, ...(cell?.partial ? [NOTHING] : [])];
}

export function hiddenState(flow: Flow, global: Scope, state: HiddenState): Trace {
  const cell = cellOf(flow.store, global.variable(state));
  return (cell && flow.tracer?.read(cell)) ?? NOTHING;
}

/** It is no write of the program, so that tracing changes no summary. */
export function changeHiddenState(flow: Flow, global: Scope, state: HiddenState, value: Trace): void {
  const variable = global.variable(state);
  const trace = flow.tracer?.assigned(variable, value, undefined);
  if (trace && flow.alive) flow.refine({ ...flow.cell(variable, NULL), trace });
}
