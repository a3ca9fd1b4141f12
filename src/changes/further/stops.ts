/** The errors that keep R from getting to a result, or to a file that it reads. */
import { cached } from '../../../lattice/index.js';
import { byExecution } from '../../checks/routes.js';
import { Stops } from '../../checks/stops.js';
import type { Expr } from '../../flowr/syntax.js';
import type { CallContext } from '../../interpreter/facts.js';
import { Reach } from '../../lineage/reach.js';
import { needsOfResult, type Result } from '../../lineage/results.js';
import type { Cause } from '../changes.js';
import type { Version } from '../version.js';

interface Obstacle {
  readonly node: Expr;
  /** Tells it from those of other kinds, whatever the variables are called. */
  readonly kind: string;
  readonly message: string;
  readonly isSure: boolean;
}

const stopsOf = cached(({ run }: Version) => new Stops(run));

function obstaclesTo(version: Version, target: Expr, context?: CallContext): Obstacle[] {
  const stops = stopsOf(version);
  return version.run.facts.runs.flatMap((entryRun) => {
    const [failures, exits] = [stops.failuresIn(entryRun), stops.exitsIn(entryRun)];
    const isAtStake = failures.length + exits.length > 0 && entryRun.scripts.has(target.script);
    const way = isAtStake ? stops.routes.to(entryRun, target, context) : undefined;
    if (!way) return [];
    const all = [...failures, ...exits.map((exit) => ({ ...exit, isError: true, failure: undefined }))];
    return all
      .filter(({ route }) => byExecution(route, way) < 0)
      .map(({ node, route, isError, failure }) => {
        const isSure = isError && route.isSure;
        return { node, isSure, kind: `${failure?.rule} ${isSure}`, message: failure?.message ?? 'this call ends R' };
      });
  });
}

const obstaclesToWriter = cached((writer: Expr, version: Version) => obstaclesTo(version, writer));

const writersBehind = cached(
  ({ lineages: { needs } }: Version) =>
    new Reach<Expr>(
      (trace, part) => needs.of(trace, part),
      (trace) => (trace.kind === 'stored' ? [[trace.node, trace.node]] : undefined),
    ),
);

const canStop = cached((version: Version): boolean => {
  const stops = stopsOf(version);
  return version.run.facts.runs.some((one) => stops.failuresIn(one).length + stops.exitsIn(one).length > 0);
});

function obstaclesOf(version: Version, result: Result): Obstacle[] {
  if (!canStop(version)) return [];
  const writers = writersBehind(version).from(needsOfResult(version.lineages.needs, result));
  return [
    ...obstaclesTo(version, result.node, result.making?.context),
    ...writers.flatMap((writer) => obstaclesToWriter(writer, version)),
  ];
}

/** Where OLD reads one file that is not shipped, a second tells nothing new: only a new kind of obstacle counts. */
export function newStops(current: Version, former: Result, result: Result): Cause[] {
  const now = obstaclesOf(current, result);
  const known = new Set(now.length > 0 ? obstaclesOf(current.other, former).map(({ kind }) => kind) : []);
  const added = now.filter(({ kind }) => !known.has(kind));
  const first = added.find(({ isSure }) => isSure) ?? added[0];
  if (!first) return [];
  const message = `R ${first.isSure ? 'stops' : 'may stop'} before it: ${first.message}`;
  return [
    current.causeAt(first.node, 'failure', message, first.isSure ? undefined : 'it is not known whether R stops there'),
  ];
}
