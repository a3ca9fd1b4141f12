/** Making vectors and lists, and converting between them. */
import {
  ANY_COUNT,
  ANY_VECTOR,
  constants,
  datasetWith,
  type Element,
  exactCount,
  exactly,
  fieldShape,
  foldFields,
  hasField,
  type Interval,
  isKind,
  join,
  lengthOf,
  list,
  listOf,
  listWith,
  loosen,
  MAX_LISTED_SLOTS,
  mayBeKind,
  model,
  NULL,
  object,
  oneOf,
  optionOf,
  orNull,
  removeUnknownFields,
  setUnknownFields,
  type Shape,
  unknown,
  UNKNOWN_MEMBER,
  UNREACHABLE,
  vector,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Rows } from '../model.js';
import { combine, flatten, storedElement } from '../shared/coerce.js';
import { withFields } from '../shared/columns.js';
import { asList, bareVector, isPlain, itemOf, listOfItems } from '../shared/items.js';
import { simplify } from '../shared/simplify.js';
import { withoutNames } from './dimensions.js';
import { assignMember } from './write-list.js';

const MODES: Readonly<Record<string, Element>> = {
  numeric: 'number',
  double: 'number',
  integer: 'number',
  character: 'string',
  logical: 'bool',
  complex: 'any',
  raw: 'any',
};

/** The count that an argument gives. */
export function countArgument(call: Call, formal: string, otherwise: number): Interval {
  const count = call.number(formal, otherwise);
  return count === undefined || count < 0 ? ANY_COUNT : exactly(Math.trunc(count));
}

function emptyOfMode(call: Call, mode: string | undefined): Shape {
  const length = countArgument(call, 'length', 0);
  const count = exactCount(length) ?? Infinity;
  if (mode === 'list' && count > 0 && count <= MAX_LISTED_SLOTS) return listOfItems(Array<Shape>(count).fill(NULL), []);
  if (mode === 'list') return listOf(NULL, length);
  const element = mode === undefined ? undefined : MODES[mode];
  if (!element) return mode === undefined ? bareVector(length) : call.unknown();
  return vector(element, length, { names: [], classes: [] });
}

function concatenate(call: Call): Shape {
  const parts = call.dots.filter((arg) => !arg.empty);
  const recursive = call.flag('recursive', false);
  if (recursive !== false && !parts.every(({ shape }) => isKind(shape, 'vector', 'null'))) return ANY_VECTOR;
  return keepingNames(combine(parts), call.flag('use.names', true));
}

function keepingNames(shape: Shape, keep: boolean | undefined): Shape {
  return keep ? shape : join(withoutNames(shape), keep === undefined ? shape : UNREACHABLE);
}

function unlist(call: Call): Shape {
  const source = call.shape('x');
  if (source.kind === 'vector' || source.kind === 'null') return source;
  if (source.kind === 'matrix') return source.element === 'mixed' ? join(source, ANY_VECTOR) : source;
  if (source.kind !== 'list' && source.kind !== 'dataset') return isKind(source, 'model') ? ANY_VECTOR : call.unknown();
  if (call.flag('recursive', true) || isKind(itemOf(source), 'vector', 'null'))
    return keepingNames(flatten(source), call.flag('use.names', true));
  const members = asList(source);
  if (call.flag('recursive', true) === undefined) return ANY_VECTOR;
  if (members.fields.exact && members.fields.entries.every(({ shape }) => shape.kind === 'list')) {
    return keepingNames(combine(members.fields.entries), call.flag('use.names', true));
  }
  const item = itemOf(members);
  return isKind(item, 'list') ? orNull(listOf(itemOf(item))) : ANY_VECTOR;
}

function asVector(call: Call): Shape {
  const source = call.shape('x');
  const mode = call.string('mode', 'any');
  if (mode === 'list')
    return source.kind === 'null' || source.kind === 'list' || (source.kind === 'vector' && isPlain(source))
      ? asList(source)
      : call.unknown();
  if (mode !== 'any')
    return mode && MODES[mode] && isKind(source, 'vector', 'matrix')
      ? vector(MODES[mode], lengthOf(source))
      : ANY_VECTOR;
  if (source.kind === 'null' || source.kind === 'list') return source;
  if (source.kind === 'unknown') return ANY_VECTOR;
  if (source.kind !== 'vector' && source.kind !== 'matrix')
    return source.kind === 'dataset' ? join(asList(source), source) : call.unknown();
  if (source.element === 'mixed') return join(source, bareVector());
  if (source.kind === 'vector' && source.values && isPlain(source)) return constants(source.values);
  return vector(source.element === 'factor' ? 'string' : storedElement(source.element), lengthOf(source), {
    names: [],
    classes: [],
  });
}

function modifyList(base: Shape, changes: Shape, keepNull: boolean | undefined): Shape {
  if (base.kind !== 'list' && base.kind !== 'dataset')
    return base.kind === 'unknown' ? base : unknown('a modified object');
  if (changes.kind !== 'list' || !changes.fields.exact || keepNull !== false) {
    const fields = removeUnknownFields(setUnknownFields(base.fields, UNKNOWN_MEMBER));
    return base.kind === 'list' ? listWith(fields) : withFields(base, fields);
  }
  const fields = foldFields(loosen(changes.fields).entries, base.fields, (sofar, { name, shape }) => {
    const old = hasField(sofar, name) === false ? NULL : fieldShape(sofar, name);
    const nested = [old, shape].every((side) => mayBeKind(side, 'list', 'dataset', 'model', 'object'));
    if (!nested) return assignMember(sofar, name, shape);
    const merged = hasField(sofar, name) && old.kind === 'list' && shape.kind === 'list';
    return assignMember(sofar, name, merged ? modifyList(old, shape, false) : UNKNOWN_MEMBER);
  });
  return base.kind === 'list' ? listWith(fields) : datasetWith(fields, base);
}

export const constructorRows: Rows = {
  c: { signature: '..., recursive:flag, use.names:flag', result: concatenate, wholeUnions: true, sharesArgument: true },
  list: {
    signature: '...',
    result: (call) => list(call.dots.map(({ name, shape }) => ({ name: name ?? '', shape }))),
    wholeUnions: true,
    sharesArgument: true,
  },
  vector: {
    signature: 'mode, length',
    result: (call) => emptyOfMode(call, call.string('mode', 'logical')),
    strict: true,
  },
  'numeric double integer character logical raw': {
    signature: 'length',
    result: (call) => emptyOfMode(call, call.name),
    strict: true,
  },
  unlist: {
    signature: 'x, recursive:flag, use.names:flag',
    result: (call) => (call.shape('x').kind === 'unknown' ? ANY_VECTOR : unlist(call)),
    strict: true,
  },
  'as.vector': { signature: 'x, mode:flag', result: asVector, strict: true },
  'as.list': {
    signature: 'x, ...',
    // Of a list with a class, the class stays.
    result: (call) => {
      const source = call.shape('x');
      const classed = optionOf(source, 'model') ?? optionOf(source, 'object');
      if (classed && !classed.code) return call.unknown();
      if (source.kind === 'unknown') return oneOf(listOf(), object(), model());
      // A list with dimensions stays as it is.
      const cells = optionOf(source, 'matrix');
      return cells?.element === 'mixed' ? join(asList(source), cells) : asList(source);
    },
    sharesArgument: true,
  },
  simplify2array: {
    signature: 'x, higher:flag, except',
    result: (call) =>
      call.shape('x').kind === 'list' && isKind(itemOf(call.shape('x')), 'vector')
        ? simplify(call.shape('x'))
        : call.unknown(),
  },
};

export const listUtilityRows: Rows = {
  modifyList: {
    signature: 'x, val, keep.null:flag',
    result: (call) => modifyList(call.shape('x'), call.shape('val'), call.flag('keep.null', false)),
    strict: true,
  },
};
