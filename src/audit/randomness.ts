/** The random draws, each with the seed that covers it. */
import { groupBy } from '../../lattice/index.js';
import { libraryCalls } from '../checks/library-calls.js';
import type { Expr } from '../flowr/syntax.js';
import { calleeName, enclosingFunction, isWithin } from '../flowr/walk.js';
import { callSitesOf, rowsAt } from '../interpreter/facts.js';
import type { Making } from '../interpreter/trace.js';
import { hasOwnSeed, seedsOf } from '../lineage/draws.js';
import { hasEffect } from '../models/model.js';
import { linePlaceOf } from '../program/places.js';
import type { AnalysisRun } from '../program/run.js';
import type { AuditDraw } from './audit.js';

/** The innermost call that hands the draw to other processes, without streams of random numbers for them. */
function workersOf({ facts }: AnalysisRun, { node, context }: Making): Expr | undefined {
  const around = (inner: Expr): Expr[] => (inner.parent ? [inner.parent, ...around(inner.parent)] : []);
  const isParallel = (call: Expr): boolean =>
    rowsAt(facts, call).some((row) => hasEffect(row, 'concurrent') && !hasEffect(row, 'random'));
  return [node, ...callSitesOf(context).reverse()].flatMap((site) => [site, ...around(site)]).find(isParallel);
}

function describe(run: AnalysisRun, node: Expr, makings: readonly Making[], unseeded: ReadonlySet<object>): AuditDraw {
  const draw = { ...linePlaceOf(run, node), call: makings[0]?.row?.name ?? calleeName(node) ?? 'function' };
  if (hasOwnSeed(run.facts, node)) return { ...draw, seed: linePlaceOf(run, node) };
  if (makings.length === 0) return { ...draw, seed: null, doubt: 'this code could not be followed' };
  const seeds = makings.flatMap(seedsOf);
  const seed = seeds.find((one) => one !== undefined);
  if (!seed) {
    const isSure = makings.some(({ process }) => unseeded.has(process));
    return { ...draw, seed: null, doubt: isSure ? undefined : 'code that is not seen may set a seed' };
  }
  const place = linePlaceOf(run, seed);
  if (seeds.includes(undefined))
    return { ...draw, seed: null, doubt: `the seed of line ${place.line} of ${place.file} does not always come first` };
  const workers = makings.map((making) => workersOf(run, making)).find((call) => call !== undefined);
  const reachesWorkers =
    !workers ||
    isWithin(seed, workers) ||
    enclosingFunction(seed) !== undefined ||
    rowsAt(run.facts, seed).some((row) => hasEffect(row, 'concurrent'));
  return { ...draw, seed: place, doubt: reachesWorkers ? undefined : 'the seed may not reach the parallel workers' };
}

export function randomnessOf(run: AnalysisRun): AuditDraw[] {
  const { facts } = run;
  // A function without a model that is given a seed will draw.
  const draws = run
    .makings()
    .filter(({ row, seeds, isUnknown, node }) =>
      row ? seeds && hasEffect(row, 'random') : isUnknown && hasOwnSeed(facts, node),
    );
  const byNode = groupBy(draws, ({ node }) => node);
  const entered = new Set<Expr | undefined>([undefined, ...facts.runs.flatMap(({ functions }) => [...functions])]);
  for (const { node, row } of libraryCalls(facts)) {
    if (
      hasEffect(row, 'random') &&
      !hasEffect(row, 'seeds') &&
      entered.has(enclosingFunction(node)) &&
      !byNode.has(node)
    )
      byNode.set(node, []);
  }
  const first = new Set(facts.unseededDraws);
  const unseeded = new Set(draws.flatMap(({ node, process }) => (first.has(node) ? process : [])));
  return [...byNode].flatMap(([node, makings]) => (node.script.computed ? [] : describe(run, node, makings, unseeded)));
}
