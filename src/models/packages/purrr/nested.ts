/** Functions that edit lists, or work on lists of lists. */
import {
  atLeast,
  hasField,
  isKind,
  listOf,
  listWith,
  mapFields,
  mapOptions,
  MAX_CODE_DEPTH,
  mayBeKind,
  NULL,
  setFields,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { dynamicDots, plainValue } from '../../dialects/tidy/eval/injection.js';
import { applyMapper } from '../../dialects/tidy/mapping.js';
import { definePackage } from '../../model.js';
import { itemOf } from '../../shared/items.js';
import { collectAnswers, mapItems } from '../../shared/mapping.js';
import { allKnown } from '../../shared/text.js';

/** One level of lists is taken out. `flatten()` takes vectors and tables apart too, and `list_flatten()` leaves them. */
function flattened(call: Call, x: Shape): Shape {
  const splitsAll = call.name === 'flatten';
  if (x.kind !== 'list' || call.has('is_node')) return splitsAll || x.kind === 'list' ? listOf() : call.unknown();
  const members = itemOf(x);
  if (!isKind(members, 'list', 'vector', 'dataset', 'null')) return listOf();
  const inner = mapOptions(members, (option) => (splitsAll || option.kind === 'list' ? itemOf(option) : option));
  const least = members.kind === 'list' ? x.length[0] * members.length[0] : 0;
  return inner.kind === 'unreachable' ? listOf() : listOf(inner, atLeast(least));
}

/** The first member gives the names, and a member that lacks one gives NULL. */
function transposed(call: Call): Shape {
  const rows = call.shape('.l');
  const record = rows.kind === 'list' && rows.length[0] > 0 && !call.has('.names') ? itemOf(rows) : undefined;
  if (rows.kind !== 'list' || record?.kind !== 'list' || !record.fields.exact) return listOf();
  return listWith(mapFields(record.fields, (member) => listOf(member, rows.length)));
}

/** Named values replace or add members. Versions differ in what NULL does, and `list_modify()` merges lists. */
function modified(call: Call): Shape {
  const x = call.shape('.x');
  const dots = dynamicDots(call).map((dot) => ({ ...dot, value: plainValue(call, dot.operand) }));
  if (x.kind !== 'list') return call.unknown();
  const entries = dots.map(({ name, value }) => {
    if (name === undefined || value.kind === 'unknown' || mayBeKind(value, 'null', 'object')) return undefined;
    const merges =
      call.name !== 'list_assign' &&
      hasField(x.fields, name) !== false &&
      (call.name === 'list_merge' || value.kind !== 'vector');
    return { name, shape: merges ? call.unknown() : value };
  });
  const known = allKnown(entries);
  return known ? listWith(setFields(x.fields, known)) : listOf();
}

/** Maps at a depth that is known; any other leaves the function to a call that cannot be followed. */
function mapAtDepth(call: Call): Shape {
  const depth = call.number('.depth');
  const unfollowed = (): Shape => call.invoke(call.unknown(), [{ shape: call.shape('.f') }, ...call.dots]);
  if (
    depth === undefined ||
    depth < 0 ||
    depth > MAX_CODE_DEPTH.injection ||
    call.has('.ragged') ||
    call.has('.is_node')
  )
    return unfollowed();
  const descend = (shape: Shape, left: number): Shape => {
    if (left === 0) return applyMapper(call, call.shape('.f'), [{ shape }]);
    return collectAnswers(
      mapItems(call, [shape], ([item = NULL]) => descend(item, left - 1)),
      shape,
    );
  };
  return descend(call.shape('.x'), depth);
}

export default definePackage({
  rows: {
    flatten: { signature: '.x', result: (call) => flattened(call, call.shape('.x')) },
    list_flatten: { signature: 'x, *', result: (call) => flattened(call, call.shape('x')) },
    transpose: { signature: '*', result: transposed },
    'list_modify list_merge list_assign': { signature: '.x, ...:lazy, .is_node', result: modified },
    map_depth: { signature: '.f:callee, ...:lazy, *', result: mapAtDepth },
  },
});
