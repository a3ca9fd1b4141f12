/** Making vectors and lists, and converting between them. */
import {
  ANY_VECTOR,
  constants,
  dependenceOn,
  type Element,
  exactCount,
  Holding,
  isKind,
  join,
  lengthOf,
  list,
  listOf,
  matrix,
  MAX_LISTED_SLOTS,
  model,
  NULL,
  object,
  oneOf,
  optionOf,
  orNull,
  type Shape,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { BASIC_TYPES } from '../../dialects/base/attributes.js';
import { withoutNames } from '../../dialects/base/naming.js';
import { countArgument } from '../../dialects/base/subscript.js';
import { definePackage } from '../../model.js';
import { concatenatedMembers, handingBack, telling } from '../../operations/members.js';
import { isClassless } from '../../shared/cells.js';
import { combine, flatten, storedElement } from '../../shared/coerce.js';
import { asList, bareVector, itemOf, listOfItems } from '../../shared/items.js';
import { simplify } from '../../shared/simplify.js';

const MODES: Readonly<Record<string, Element>> = {
  ...BASIC_TYPES,
  complex: 'any',
  raw: 'any',
};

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
  const result = keepingNames(combine(parts), call.flag('use.names', true));
  return telling(call, result, () => (call.has('use.names') ? undefined : concatenatedMembers(call, parts, result)));
}

function makeList(call: Call): Shape {
  const result = list(call.dots.map(({ name, shape }) => ({ name: name ?? '', shape })));
  return telling(call, result, () =>
    dependenceOn(new Holding(call.dots.map((arg) => ({ name: arg.name, value: arg })))),
  );
}

function keepingNames(shape: Shape, keep: boolean | undefined): Shape {
  return keep ? shape : join(withoutNames(shape), keep === undefined ? shape : UNREACHABLE);
}

function unlist(call: Call): Shape {
  const source = call.shape('x');
  // What is no list comes back as it is.
  if (source.kind === 'unknown') return join(ANY_VECTOR, matrix('any', null));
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
    return source.kind === 'null' || source.kind === 'list' || (source.kind === 'vector' && isClassless(source))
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
  if (source.kind === 'vector' && source.values && isClassless(source)) return constants(source.values);
  return vector(source.element === 'factor' ? 'string' : storedElement(source.element), lengthOf(source), {
    names: [],
    classes: [],
  });
}

export default definePackage({
  rows: {
    c: {
      signature: '..., recursive:flag, use.names:flag',
      result: concatenate,
      wholeUnions: true,
      sharesArgument: true,
    },
    list: {
      signature: '...',
      result: makeList,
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
      signature: 'x, *',
      result: unlist,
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
        if (isKind(source, 'list', 'dataset')) return handingBack(call, call.arg('x'), asList(source));
        return cells?.element === 'mixed' ? join(asList(source), cells) : asList(source);
      },
      sharesArgument: true,
    },
    simplify2array: {
      signature: 'x, *',
      result: (call) =>
        call.shape('x').kind === 'list' && isKind(itemOf(call.shape('x')), 'vector')
          ? simplify(call.shape('x'))
          : call.unknown(),
    },
  },
});
