/** How much of a project the analysis has understood. */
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

export function coverageOf(run: AnalysisRun, maxReasons = 3): Coverage {
  const reached = writtenDefinitions(run).filter(({ shape }) => shape.kind !== 'unreachable');
  const counts = new Map<string, number>();
  let resolved = 0;
  for (const { shape } of reached) {
    if (shape.kind === 'unknown') counts.set(shape.reason, (counts.get(shape.reason) ?? 0) + 1);
    else resolved++;
  }
  const reasons = [...counts].map(([reason, count]) => ({ reason, count })).sort((a, b) => b.count - a.count);
  return { definitions: reached.length, resolved, reasons: reasons.slice(0, maxReasons) };
}

/** One line for people. The reasons hold names from the analysed code. */
export function describeCoverage({ definitions, resolved, reasons }: Coverage): string {
  if (definitions === 0) return 'No definitions.';
  const share = Math.floor((100 * resolved) / definitions);
  const head = `${resolved} of ${definitions} ${definitions === 1 ? 'definition' : 'definitions'} resolved (${share}%).`;
  const rest = reasons.map(({ reason, count }) => `${reason} (${count})`).join('; ');
  return rest ? `${head} Unknown: ${rest}.` : head;
}
