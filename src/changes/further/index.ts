/** Why a result may differ although it is computed in the same way from the same values. */
import type { Result } from '../../lineage/results.js';
import type { Cause } from '../changes.js';
import type { Version } from '../version.js';
import { otherLabels } from './labels.js';
import { otherPlaces } from './places.js';
import { newStops } from './stops.js';

/** `pairs` has OLD's result by that of NEW. A cause without `through` is seen to matter. */
export function furtherCauses(current: Version, pairs: ReadonlyMap<Result, Result>): (result: Result) => Cause[] {
  const moved = otherPlaces(current, pairs);
  return (result) => {
    const former = pairs.get(result);
    if (!former) return [];
    return [
      ...newStops(current, former, result),
      ...otherLabels(current, former, result),
      ...(moved.get(result) ?? []),
    ];
  };
}
