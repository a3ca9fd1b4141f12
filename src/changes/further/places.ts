/** The order of the pages or panels in one file. */
import { groupBy } from '../../../lattice/index.js';
import type { Result } from '../../lineage/results.js';
import type { Cause } from '../changes.js';
import type { Version } from '../version.js';

/** A plot that is added or removed is told of itself, and moves no other. */
export function otherPlaces(current: Version, pairs: ReadonlyMap<Result, Result>): Map<Result, Cause[]> {
  const ranks = new Map(current.other.lineages.results.map((result, at) => [result, at]));
  const rankOf = (result: Result): number => ranks.get(pairs.get(result) ?? result) ?? 0;
  const drawn = current.lineages.results.filter((result) => pairs.has(result) && result.settings.length > 0);
  const moved = [...groupBy(drawn, ({ settings }) => settings[0]).values()].flatMap((now) => {
    const before = now.toSorted((a, b) => rankOf(a) - rankOf(b));
    return now.filter((result, at) => result !== before[at]);
  });
  return new Map(
    moved.map((result) => [result, [current.causeAt(result.node, 'step', 'it has another place in its file')]]),
  );
}
