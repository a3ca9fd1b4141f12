/** Replacement in lists, and in the members of models and objects. */
import {
  addCounts,
  addUnknownFields,
  atMost,
  type Classed,
  type Fields,
  foldShape,
  hasField,
  join,
  lengthOf,
  type List,
  list,
  listOf,
  listWith,
  mapFields,
  mapOptions,
  MAX_ITEMS,
  mayBeKind,
  NULL,
  ONE,
  records,
  removeField,
  removeUnknownFields,
  setField,
  setFields,
  setUnknownFields,
  type Shape,
  UNKNOWN_MEMBER,
  UNREACHABLE,
  vector,
  withoutNull,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { isClassless } from '../../shared/cells.js';
import { asList, itemOf, itemsOf, leftOf } from '../../shared/items.js';
import { appends, fillsInOrder } from './filling.js';
import { grownCount, mayPick, namesIn, positionsOf, type Subscript, within } from './subscript.js';

/** Sets a member; NULL removes it. */
export function assignMember(fields: Fields, name: string, value: Shape): Fields {
  if (value.kind === 'null') return removeField(fields, name);
  const set = setField(fields, name, withoutNull(value));
  return mayBeKind(value, 'null') ? records.join(set, removeField(fields, name)) : set;
}

export function writeListMember(target: List, name: string, value: Shape): List {
  const had = hasField(target.fields, name);
  const fewer = mayBeKind(value, 'null') && had !== false ? 1 : 0;
  const more = value.kind !== 'null' && had !== true ? 1 : 0;
  const written = listWith(assignMember(target.fields, name, value), [
    Math.max(target.length[0] - fewer, 0),
    target.length[1] + more,
  ]);
  return fewer ? leftOf(target, written) : written;
}

/** Members that `index` may pick are replaced by `item`, or removed if it `deletes`. */
function writeSomewhere(target: List, index: Subscript, item: Shape, deletes: boolean): List {
  const length = grownCount(index, target.length);
  const picks = (name: string): boolean => mayPick(index, name);
  const kept = deletes ? removeUnknownFields(target.fields, picks) : target.fields;
  const written = item.kind === 'unreachable' ? kept : setUnknownFields(kept, item, picks);
  // A position past the end pads the list with NULL, and so does a FALSE there.
  const padded = index.kind !== 'string' && length[1] > target.length[0] + (index.kind === 'number' ? 1 : 0);
  return listWith(padded ? addUnknownFields(written, NULL) : written, deletes ? atMost(length) : length);
}

function writePositions(target: List, positions: readonly number[], items: readonly Shape[]): List | undefined {
  const entries = [...target.fields.entries];
  if (!within(positions, entries.length + MAX_ITEMS)) return undefined;
  for (const [i, at] of positions.entries()) {
    while (entries.length <= at) entries.push({ name: '', shape: NULL });
    entries[at] = { name: entries[at]?.name ?? '', shape: items[i % items.length] as Shape };
  }
  return list(entries);
}

const exactPositions = (target: List, index: Subscript): number[] | undefined =>
  target.fields.exact && index.kind !== 'string' && (index.kind !== 'bool' || index.length[1] <= target.length[0])
    ? positionsOf(index, target.length, undefined)
    : undefined;

function removeItems(target: List, index: Subscript): List {
  const names = namesIn(index);
  if (names) return foldShape(names, target, (result, name) => writeListMember(result, name, NULL));
  const positions = exactPositions(target, index);
  if (!positions || !within(positions, target.length[0] + 1)) return writeSomewhere(target, index, UNREACHABLE, true);
  const removed = new Set(positions);
  return leftOf(target, list(target.fields.entries.filter((_, at) => !removed.has(at))));
}

/** `l[[i]] <- value`. */
export function writeListItem(call: Call, target: List, index: Subscript, value: Shape): Shape {
  if (index.length[0] > 1)
    return listWith(
      mapFields(target.fields, () => UNKNOWN_MEMBER),
      target.length,
    );
  const [name] = namesIn(index) ?? [];
  if (name !== undefined) return writeListMember(target, name, value);
  if (value.kind === 'null') return removeItems(target, index);
  const [item, deletes] = [withoutNull(value), mayBeKind(value, 'null')];
  const positions = exactPositions(target, index);
  const written = positions && writePositions(target, positions, [item]);
  if (written) return deletes ? join(written, removeItems(target, index)) : written;
  if (appends(call))
    return listWith(addUnknownFields(target.fields, item), addCounts(target.length, [deletes ? 0 : 1, 1]));
  if (!deletes && fillsInOrder(call.node))
    return listWith(setUnknownFields(target.fields, item), grownCount({ ...index, length: ONE }, target.length));
  return writeSomewhere(target, { ...index, length: ONE }, item, deletes);
}

/** `l[i] <- value`. */
export function writeListPart(target: List, index: Subscript, value: Shape): Shape {
  if (value.kind === 'unknown') return writeSomewhere(target, index, value, true);
  return mapOptions(value, (option) => {
    if (option.kind === 'null') return removeItems(target, index);
    const classed = (option.kind === 'vector' || option.kind === 'matrix') && !isClassless(option);
    const given = classed ? listOf(vector('any', ONE), lengthOf(option)) : asList(option);
    const items = given.length[0] > 0 ? (itemsOf(given) ?? [itemOf(given)]) : undefined;
    const names = namesIn(index);
    if (items && names) {
      const fields = setFields(
        target.fields,
        names.map((name, i) => ({ name, shape: items[i % items.length] as Shape })),
      );
      return listWith(fields, grownCount(index, target.length));
    }
    const positions = exactPositions(target, index);
    return (
      (items && positions && writePositions(target, positions, items)) ??
      writeSomewhere(target, index, itemOf(given), !items)
    );
  });
}

/** Any change to quoted code makes it other code. */
export const withMembers = (target: Classed, fields: Fields): Classed => ({ ...target, fields, code: undefined });
