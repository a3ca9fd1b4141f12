/** How much of a project the analysis has understood. */
import { groupBy } from '../../lattice/index.js';
import { plural } from '../project/printable.js';
import { writtenDefinitions } from './bindings.js';
import type { AnalysisRun } from './run.js';

export interface Coverage {
  /** The definitions that some run reaches. */
  readonly definitions: number;
  /** Those whose shape is not `unknown`. */
  readonly resolved: number;
  /** The commonest reasons for the rest, commonest first. */
  readonly reasons: readonly { readonly reason: string; readonly count: number }[];
}

const MAX_REASONS = 3;

export const commonest = (reasons: readonly string[]): Coverage['reasons'] =>
  [...groupBy(reasons, String)]
    .map(([reason, { length: count }]) => ({ reason, count }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_REASONS);

export function coverageOf(run: AnalysisRun): Coverage {
  const reached = writtenDefinitions(run).filter(({ shape }) => shape.kind !== 'unreachable');
  const reasons = reached.flatMap(({ shape }) => (shape.kind === 'unknown' ? shape.reason : []));
  return { definitions: reached.length, resolved: reached.length - reasons.length, reasons: commonest(reasons) };
}

/** One line for people. The reasons hold names from the analysed code. */
export function describeCoverage({ definitions, resolved, reasons }: Coverage): string {
  if (definitions === 0) return 'No definitions.';
  const share = Math.floor((100 * resolved) / definitions);
  const head = `${resolved} of ${plural(definitions, 'definition')} resolved (${share}%).`;
  const rest = reasons.map(({ reason, count }) => `${reason} (${count})`).join('; ');
  return rest ? `${head} Unknown: ${rest}.` : head;
}
