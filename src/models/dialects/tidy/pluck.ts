/** Reaching into nested lists, where a missing element gives a default and no error. */
import {
  columnOf,
  fieldShape,
  hasField,
  join,
  mapOptions,
  mayBeKind,
  NULL,
  numberOf,
  type Option,
  type Shape,
  stringOf,
  withoutNull,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { itemOf, itemsOf } from '../../shared/items.js';

function pluckOne(call: Call, from: Option, index: Shape): Shape {
  const name = stringOf(index);
  if (name !== undefined && 'fields' in from) {
    const present = hasField(from.fields, name);
    if (present === false) return NULL;
    const member = from.kind === 'dataset' ? columnOf(from, name) : fieldShape(from.fields, name);
    return present ? member : join(member, NULL);
  }
  if (from.kind === 'null') return NULL;
  if (index.kind !== 'vector' || !['list', 'vector', 'dataset'].includes(from.kind)) return call.unknown();
  const position = numberOf(index) ?? 0;
  const items = position >= 1 ? itemsOf(from) : undefined;
  if (items) return items[Math.floor(position) - 1] ?? NULL;
  const isInside = position >= 1 && 'length' in from && position <= from.length[0];
  return isInside ? itemOf(from) : join(itemOf(from), NULL);
}

export function pluckPath(call: Call, from: Shape, path: readonly Shape[] | undefined, fallback: Shape): Shape {
  if (!path) return call.unknown();
  const found = path.reduce((value, index) => mapOptions(value, (option) => pluckOne(call, option, index)), from);
  return mayBeKind(found, 'null') ? join(withoutNull(found), fallback) : found;
}
