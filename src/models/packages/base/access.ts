/** The rows of `[`, `[[`, `$`, `@` and their replacements. */
import {
  ANY_FORMULA,
  ATOMIC,
  constants,
  type Environment,
  type Formula,
  type Func,
  isKind,
  join,
  lengthOf,
  list,
  listWith,
  mapOptions,
  mayBeKind,
  NULL,
  OPEN_FIELDS,
  type Option,
  optionOf,
  setField,
  type Shape,
  UNREACHABLE,
  withoutNull,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { failOnDimensions, failOnFunction, tryOptions } from '../../dialects/base/failures.js';
import { readDollar, readItem, readSlot } from '../../dialects/base/read-member.js';
import { readPart } from '../../dialects/base/read-part.js';
import { ALL, type Subscript, subscriptOf } from '../../dialects/base/subscript.js';
import { writeCells, writeColumn, writeColumnAt } from '../../dialects/base/write-dataset.js';
import {
  assignMember,
  withMembers,
  writeListItem,
  writeListMember,
  writeListPart,
} from '../../dialects/base/write-list.js';
import { writeMatrix, writeVector, writeVectorItem } from '../../dialects/base/write-vector.js';
import { definePackage, type Model } from '../../model.js';
import { unshared } from '../../shared/columns.js';
import { asList, isPlain } from '../../shared/items.js';

const indicesOf = (call: Call): Subscript[] => call.dots.map(subscriptOf);

/** `[[` takes TRUE for 1. */
const itemIndicesOf = (call: Call): Subscript[] =>
  indicesOf(call).map((index) =>
    index.kind === 'bool' ? { ...index, kind: 'number', values: index.values?.map(Number) } : index,
  );

/** Applies `access` to each alternative of the object. Of an unknown object nothing becomes known. */
const onObject =
  (access: (call: Call, object: Option) => Shape) =>
  (call: Call): Shape =>
    call.shape('x').kind === 'unknown' ? call.unknown() : tryOptions(call, call.shape('x'), access);

const EMPTY_LIST = list([]);

function writeDollar(call: Call, target: Option): Shape {
  const [name, value] = [call.string('name') ?? '', call.shape('value')];
  switch (target.kind) {
    case 'null':
      return value.kind === 'null'
        ? NULL
        : join(writeListMember(EMPTY_LIST, name, withoutNull(value)), mayBeKind(value, 'null') ? NULL : UNREACHABLE);
    case 'vector':
    case 'matrix':
      return isPlain(target) ? writeListMember(asList(target), name, value) : call.unknown();
    case 'list':
      return writeListMember(target, name, value);
    case 'dataset':
      return writeColumn(call, target, name, value, true);
    case 'model':
    case 'object':
      return withMembers(target, assignMember(target.fields, name, value));
    default:
      return writeOther(call, target);
  }
}

function writeOther(call: Call, target: Func | Formula | Environment): Shape {
  return target.kind === 'function' ? failOnFunction(call) : target.kind === 'formula' ? ANY_FORMULA : target;
}

function writeItem(call: Call, target: Option): Shape {
  const [indices, value] = [itemIndicesOf(call), call.shape('value')];
  const [index = ALL, second] = indices;
  switch (target.kind) {
    case 'null':
      return value.kind === 'null'
        ? NULL
        : join(
            writeListItem(call, EMPTY_LIST, index, withoutNull(value)),
            mayBeKind(value, 'null') ? NULL : UNREACHABLE,
          );
    case 'vector':
      return second ? failOnDimensions(call, target, indices.length) : writeVectorItem(call, target, index, value);
    case 'matrix':
      return writeMatrix(call, target, indices, target.element === 'mixed' ? ATOMIC : value);
    case 'list':
      return second ? failOnDimensions(call, target, indices.length) : writeListItem(call, target, index, value);
    case 'dataset':
      return second
        ? writeCells(call, target, indices, list([{ name: '', shape: value }]))
        : writeColumnAt(call, target, index, value);
    case 'model':
    case 'object':
      return withMembers(
        target,
        second
          ? OPEN_FIELDS
          : (optionOf(writeListItem(call, listWith(target.fields), index, value), 'list')?.fields ?? OPEN_FIELDS),
      );
    default:
      return writeOther(call, target);
  }
}

/** `NULL[i] <- value` starts from an empty vector of the value's type. */
function writeIntoNull(call: Call, index: Subscript, value: Shape): Shape {
  const nothing = lengthOf(value)[0] === 0 ? NULL : UNREACHABLE;
  const listed = isKind(value, 'list', 'dataset');
  const written = listed
    ? writeListPart(EMPTY_LIST, index, value)
    : writeVector(call, constants([]), index, withoutNull(value));
  return join(written, nothing);
}

function writePart(call: Call, target: Option): Shape {
  const [indices, value] = [indicesOf(call), call.shape('value')];
  const [index = ALL, second] = indices;
  switch (target.kind) {
    case 'null':
      if (!second) return writeIntoNull(call, index, value);
      return lengthOf(value)[0] > 0
        ? call.fail('wrong-dimensions', `incorrect number of dimensions: NULL has no rows and columns to assign to`)
        : call.unknown();
    case 'vector':
      return second ? failOnDimensions(call, target, indices.length) : writeVector(call, target, index, value);
    case 'matrix':
      return writeMatrix(call, target, indices, value);
    case 'list':
      return second ? failOnDimensions(call, target, indices.length) : writeListPart(target, index, value);
    case 'dataset':
      return writeCells(call, target, indices, value);
    case 'model':
    case 'object':
      return withMembers(
        target,
        second
          ? OPEN_FIELDS
          : (optionOf(writeListPart(listWith(target.fields), index, value), 'list')?.fields ?? OPEN_FIELDS),
      );
    default:
      return writeOther(call, target);
  }
}

function writeSlot(call: Call, target: Option): Shape {
  const name = call.string('name');
  if (!('attributes' in target)) return target;
  return withMembers(target, name === undefined ? OPEN_FIELDS : setField(target.fields, name, call.shape('value')));
}

/** Runs once per alternative of the object alone: the value goes in whole, as "atomic or list" must. */
const replacement = (signature: string, write: (call: Call, target: Option) => Shape): Model => ({
  signature,
  // A list keeps the tables in it, but a table that is written to is a copy.
  result: onObject((call, target) => write(call, target.kind === 'dataset' ? unshared(target) : target)),
  wholeUnions: true,
  sharesArgument: true,
});

export default definePackage({
  rows: {
    '[': { signature: 'x, ..., drop:flag', result: onObject((call, x) => readPart(call, x, indicesOf(call))) },
    '[[': {
      signature: 'x, ..., exact:flag, drop:flag',
      result: onObject((call, x) => readItem(call, x, itemIndicesOf(call))),
      sharesArgument: true,
    },
    $: {
      signature: 'x, name',
      result: onObject((call, x) => readDollar(call, x, call.string('name'))),
      sharesArgument: true,
    },
    '@': {
      signature: 'x, name',
      result: onObject((call, x) => readSlot(call, x, call.string('name'))),
      sharesArgument: true,
    },
    '[<-': replacement('x, ..., value', writePart),
    '[[<-': replacement('x, ..., value', writeItem),
    '$<-': replacement('x, name, value', writeDollar),
    '@<-': replacement('x, name, value', writeSlot),
    getElement: {
      signature: 'object, name',
      result: (call) => mapOptions(call.shape('object'), (x) => readItem(call, x, [subscriptOf(call.arg('name'))])),
      sharesArgument: true,
      strict: true,
    },
  },
});
