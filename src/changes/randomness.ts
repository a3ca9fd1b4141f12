/** The results that no two runs give alike. */
import { cached } from '../../lattice/index.js';
import type { Trace } from '../interpreter/trace.js';
import { hasOwnSeed, seedsOf } from '../lineage/draws.js';
import { Reach } from '../lineage/reach.js';
import { needsOfResult, type Result } from '../lineage/results.js';
import type { Version } from './version.js';

const drawsBehind = cached(({ run, lineages: { needs } }: Version): Reach<Trace> | undefined => {
  const draws = new Set<Trace>();
  for (const making of run.makings()) {
    if (!making.seeds || hasOwnSeed(run.facts, making.node) || !seedsOf(making).includes(undefined)) continue;
    for (const trace of making.value.options) draws.add(trace);
  }
  if (draws.size === 0) return undefined;
  return new Reach(
    // The nearest draw settles it.
    (trace, part) => (draws.has(trace) ? [] : needs.of(trace, part)),
    (trace) => (draws.has(trace) ? [[trace, trace]] : undefined),
  );
});

export const isUnseeded = (version: Version, result: Result): boolean =>
  Boolean(drawsBehind(version)?.from(needsOfResult(version.lineages.needs, result)).length);
