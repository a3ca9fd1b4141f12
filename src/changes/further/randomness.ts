/** The results that no two runs give alike. */
import { cached } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { Trace } from '../../interpreter/trace.js';
import { hasOwnSeed, seedsOf } from '../../lineage/draws.js';
import { Reach } from '../../lineage/reach.js';
import { needsOfResult, type Result } from '../../lineage/results.js';
import type { Cause } from '../changes.js';
import type { Version } from '../version.js';

const drawsBehind = cached(({ run, lineages: { needs } }: Version): Reach<Expr> | undefined => {
  const draws = new Map<Trace, Expr>();
  for (const making of run.makings()) {
    if (!making.seeds || hasOwnSeed(run.facts, making.node) || !seedsOf(making).includes(undefined)) continue;
    for (const trace of making.value.options) draws.set(trace, making.node);
  }
  if (draws.size === 0) return undefined;
  return new Reach(
    // One draw needs all before it, and the nearest says most.
    (trace, part) => (draws.has(trace) ? [] : needs.of(trace, part)),
    (trace) => {
      const node = draws.get(trace);
      return node && [[node, node]];
    },
  );
});

const drawOf = (version: Version, result: Result): Expr | undefined =>
  drawsBehind(version)?.from(needsOfResult(version.lineages.needs, result))[0];

export const isUnseeded = (version: Version, result: Result): boolean => drawOf(version, result) !== undefined;

export function unseededDraws(current: Version, result: Result): Cause[] {
  const draw = drawOf(current, result);
  const reason = 'the numbers differ from run to run, whatever is edited';
  return draw ? [current.causeAt(draw, 'seed', 'random numbers are drawn without a seed', reason)] : [];
}
