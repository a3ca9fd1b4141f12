/** The results that no two runs give alike. */
import { cached } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { Trace } from '../interpreter/trace.js';
import { hasOwnSeed, seedsOf } from '../lineage/draws.js';
import { Reach } from '../lineage/reach.js';
import { needsOfResult, type Result } from '../lineage/results.js';
import type { Version } from './version.js';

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

export const isUnseeded = (version: Version, result: Result): boolean =>
  Boolean(drawsBehind(version)?.from(needsOfResult(version.lineages.needs, result)).length);
