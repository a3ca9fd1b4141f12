/** The rows of `[`, `[[`, `$`, `@` and their replacements. */
import {
  ANY_FORMULA,
  ATOMIC,
  constants,
  type Dataset,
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
  withSomeValues,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { BASE_R } from '../../dialects/base/dialect.js';
import { failOnDimensions, failOnFunction, tryOptions } from '../../dialects/base/failures.js';
import { partOfDataset } from '../../dialects/base/index-dataset.js';
import {
  dollarSetSources,
  dollarSources,
  itemSetSources,
  itemSources,
  type MemberSources,
  partSetSources,
  partSources,
  picksAmong,
} from '../../dialects/base/member-sources.js';
import { pickedNames } from '../../dialects/base/read-dataset.js';
import { namesByPrefix, readDollar, readItem, readSlot } from '../../dialects/base/read-member.js';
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
import { type CellTaking, recast, takeCells, takeColumn } from '../../operations/extract.js';
import { telling } from '../../operations/members.js';
import { compound, type CompoundTraits } from '../../operations/operation.js';
import { keepRows } from '../../operations/rows.js';
import { argument, given, givenDots, independent, seenAs, type Table, type Traced } from '../../operations/traced.js';
import { isClassless } from '../../shared/cells.js';
import { aboutToMove, perhapsShared, unshared } from '../../shared/columns.js';
import { asList } from '../../shared/items.js';

const indicesOf = (call: Call): Subscript[] => call.dots.map(subscriptOf);

/** `[[` takes TRUE for 1. */
const itemIndicesOf = (call: Call): Subscript[] =>
  indicesOf(call).map((index) =>
    index.kind === 'bool' ? { ...index, kind: 'number', values: index.values?.map(Number) } : index,
  );

type Other = Exclude<Option, Dataset>;

interface Access {
  readonly ofTable: (call: Call, table: Table) => Traced;
  readonly ofOther: (call: Call, object: Other) => Shape;
  readonly sources?: MemberSources;
}

function cellsAccessed(call: Call, object: Traced): Omit<CellTaking, 'result'> {
  const by = givenDots(call);
  if (call.has('value')) return { values: [object, argument(call, 'value')], by, sample: object };
  const drops = call.name === '[' && picksAmong(call);
  return { values: [object], by, sample: drops || call.dots[0]?.empty ? object : (by[0] ?? object), drops };
}

/** Applies an access to each alternative of the object. Of an unknown object nothing becomes known. */
function onObject(traits: CompoundTraits, { ofTable, ofOther, sources }: Access): Model {
  const access = (call: Call, option: Option): Traced => {
    if (option.kind === 'dataset') return ofTable(call, given(call, call.arg('x'), option));
    const result = ofOther(call, option);
    if (!call.traces || result.kind === 'unreachable') return independent(result);
    const object = given(call, call.arg('x'), option);
    const from = sources?.(call, object, result);
    return from ? { shape: result, from } : takeCells(call, { ...cellsAccessed(call, object), result });
  };
  return compound(traits, (call) =>
    call.shape('x').kind === 'unknown'
      ? telling(call, call.unknown(), () => sources?.(call, argument(call, 'x'), call.unknown()))
      : tryOptions(call, call.shape('x'), access),
  );
}

function columnByDollar(call: Call, table: Table): Traced {
  const name = call.string('name');
  const among = call.traces && name !== undefined ? namesByPrefix(table.shape, name) : undefined;
  return takeColumn(call, { table, among, result: readDollar(call, table.shape, name) });
}

/** `d[[j]]`, and `d[[i, j]]`. */
function columnByIndex(call: Call, source: Table): Traced {
  const indices = itemIndicesOf(call);
  const [index = ALL, second] = indices;
  const table = second ? keepRows(call, { table: source, dialect: BASE_R, by: givenDots(call).slice(0, 1) }) : source;
  const isPlainIndex = call.traces && (second ?? index).length[1] === 1 && call.flag('exact', true);
  const among = isPlainIndex ? pickedNames(source.shape, second ?? index) : undefined;
  return takeColumn(call, {
    table,
    among,
    result: readItem(call, second ? withSomeValues(source.shape) : source.shape, indices),
  });
}

function writeTableItem(call: Call, table: Table): Traced {
  const [indices, value] = [itemIndicesOf(call), argument(call, 'value')];
  if (indices.length > 1)
    return writeCells(call, table, indices, seenAs(value, list([{ name: '', shape: value.shape }])));
  const written = writeColumnAt(call, table, indices[0] ?? ALL, value);
  if (table.shape.flavor !== 'data.table') return written;
  if (lengthOf(written.shape)[0] > lengthOf(table.shape)[1]) return seenAs(written, aboutToMove(written.shape));
  // Unless a column is added, the copy keeps the original's vector of names, which `setnames` changes for both.
  return seenAs(
    written,
    perhapsShared({ ...written.shape, identities: optionOf(call.shape('x'), 'dataset')?.identities }),
  );
}

const EMPTY_LIST = list([]);

function writeDollar(call: Call, target: Other): Shape {
  const [name, value] = [call.string('name') ?? '', call.shape('value')];
  switch (target.kind) {
    case 'null':
      return value.kind === 'null'
        ? NULL
        : join(writeListMember(EMPTY_LIST, name, withoutNull(value)), mayBeKind(value, 'null') ? NULL : UNREACHABLE);
    case 'vector':
    case 'matrix':
      return isClassless(target) ? writeListMember(asList(target), name, value) : call.unknown();
    case 'list':
      return writeListMember(target, name, value);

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

function writeItem(call: Call, target: Other): Shape {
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

function writePart(call: Call, target: Other): Shape {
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
const replacement = (signature: string, { ofTable, ...others }: Access): Model =>
  onObject(
    { signature, wholeUnions: true, sharesArgument: true },
    // A list keeps the tables in it, but a table that is written to is a copy.
    { ofTable: (call, table) => ofTable(call, seenAs(table, unshared(table.shape))), ...others },
  );

export default definePackage({
  rows: {
    '[': onObject(
      { signature: 'x, ..., drop:flag' },
      {
        ofTable: (call, table) => partOfDataset(call, table, indicesOf(call)),
        ofOther: (call, x) => readPart(call, x, indicesOf(call)),
        sources: partSources,
      },
    ),
    '[[': onObject(
      { signature: 'x, ..., exact:flag, drop:flag', sharesArgument: true },
      { ofTable: columnByIndex, ofOther: (call, x) => readItem(call, x, itemIndicesOf(call)), sources: itemSources },
    ),
    $: onObject(
      { signature: 'x, name', sharesArgument: true },
      {
        ofTable: columnByDollar,
        ofOther: (call, x) => readDollar(call, x, call.string('name')),
        sources: dollarSources,
      },
    ),
    '@': {
      signature: 'x, name',
      sharesArgument: true,
      result: (call) =>
        call.shape('x').kind === 'unknown'
          ? call.unknown()
          : mapOptions(call.shape('x'), (x) => readSlot(call, x, call.string('name'))),
    },
    '[<-': replacement('x, ..., value', {
      ofTable: (call, table) => writeCells(call, table, indicesOf(call), argument(call, 'value')),
      ofOther: writePart,
      sources: partSetSources,
    }),
    '[[<-': replacement('x, ..., value', { ofTable: writeTableItem, ofOther: writeItem, sources: itemSetSources }),
    '$<-': replacement('x, name, value', {
      ofTable: (call, table) => writeColumn(call, table, call.string('name') ?? '', argument(call, 'value'), true),
      ofOther: writeDollar,
      sources: dollarSetSources,
    }),
    '@<-': replacement('x, name, value', {
      ofTable: (call, table) => recast(call, { table, result: table.shape }),
      ofOther: writeSlot,
    }),
    getElement: {
      signature: 'object, name',
      result: (call) => mapOptions(call.shape('object'), (x) => readItem(call, x, [subscriptOf(call.arg('name'))])),
      sharesArgument: true,
      strict: true,
    },
  },
});
