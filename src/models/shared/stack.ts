/** Row-binding: one table's columns on top of another's. */
import {
  addCounts,
  anyField,
  type Dataset,
  exactFields,
  type Field,
  type Fields,
  fieldShape,
  foldShape,
  hasField,
  join,
  listOf,
  looseFields,
  loosen,
  mapFields,
  optionOf,
  type Shape,
  vector,
} from '../../../lattice/index.js';
import { isClassless } from './cells.js';
import { hasRepeats } from './columns.js';

/** Either column, or both with gaps. A list takes in the other's values, and NULL for what is missing. */
export function mixColumns(top: Shape, bottom: Shape): Shape {
  const either = join(top, bottom);
  return optionOf(either, 'list') && !(top.kind === 'list' && bottom.kind === 'list') ? join(either, listOf()) : either;
}

/** A column that holds the values of both. Packages differ on mixed types, so only numbers absorb logicals. */
export function stackColumn(top: Shape, bottom: Shape): Shape {
  if (top.kind !== 'vector' || bottom.kind !== 'vector') return mixColumns(top, bottom);
  const pair = [top.element, bottom.element];
  const numeric = pair.includes('number') && pair.includes('bool') && isClassless(top) && isClassless(bottom);
  return numeric ? vector('number') : join(top, bottom);
}

/** The columns of both, matched by name, with those that only the second has at the end: `bind_rows`. */
export function uniteColumns(top: Fields, bottom: Fields, stack = stackColumn): Fields {
  if (top === bottom) return top;
  // A repeated name is a further column.
  const exact = top.exact && bottom.exact && !hasRepeats(bottom);
  const [upper, lower] = exact ? [top, bottom] : [loosen(top), loosen(bottom)];
  const unmatched = new Map(lower.entries.map((entry) => [entry.name, entry]));
  const entries = upper.entries.map((entry): Field => {
    const other = unmatched.get(entry.name);
    unmatched.delete(entry.name);
    const both = other && !other.optional && !entry.optional;
    const shape = (both ? stack : mixColumns)(entry.shape, other?.shape ?? lower.rest);
    return entry.optional && (!other || other.optional) ? { ...entry, shape } : { name: entry.name, shape };
  });
  for (const entry of unmatched.values()) entries.push({ ...entry, shape: mixColumns(upper.rest, entry.shape) });
  return exact ? exactFields(entries) : looseFields(entries, join(upper.rest, lower.rest));
}

/** The first one's columns, where both must have the same: `rbind`. */
function matchColumns(top: Fields, bottom: Fields): Fields {
  return mapFields(top, (shape, name) => {
    const named = name !== undefined && hasField(bottom, name) !== false;
    return stackColumn(shape, named ? fieldShape(bottom, name) : anyField(bottom));
  });
}

/** Tables on top of each other, with the first one's flavor and groups. `fill` allows their columns to differ. */
export function stackRows(first: Dataset, others: readonly Dataset[], fill: boolean): Dataset {
  return foldShape(others, first, (top, bottom) => ({
    ...top,
    fields: (fill ? uniteColumns : matchColumns)(top.fields, bottom.fields),
    rows: addCounts(top.rows, bottom.rows),
  }));
}
