import type { Shape } from '../../../lattice/index.js';
import type { RowCall } from '../state/context.js';

/** What the row itself gives as the value of the call. */
export function declaredResult(call: RowCall): Shape {
  const { result } = call.row.model;
  return (typeof result === 'function' ? result(call) : result) ?? call.unknown();
}
