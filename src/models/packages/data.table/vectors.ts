/** data.table's functions on vectors. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  atLeast,
  ATOMIC,
  constant,
  dataset,
  type Element,
  type Interval,
  isKind,
  join,
  joinAll,
  lengthOf,
  listOf,
  mapOptions,
  multiplyCounts,
  NULL,
  ONE,
  openDataset,
  type Option,
  optionOf,
  orNull,
  resized,
  scalar,
  type Shape,
  UNREACHABLE,
  type Vector,
  vector,
  type VectorDetails,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { DATA_TABLE } from '../../dialects/data-table/tables.js';
import { definePackage } from '../../model.js';
import { withRows } from '../../shared/columns.js';
import { assumeAtomic, bareVector, itemOf, partOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';

/** `frollapply` has spelt its formals in capitals since 1.18. */
const subjectOf = (call: Call): string => (call.has('X') ? 'X' : 'x');

/** An `adaptive` window has a size for each cell, so that only a list holds several. */
function windowCount(call: Call): Interval {
  const sizes = call.arg('N')?.shape ?? call.shape('n', constant(1));
  const adaptive = call.flag('adaptive', false);
  if (adaptive === false || sizes.kind === 'list') return lengthOf(sizes);
  return adaptive && sizes.kind === 'vector' ? ONE : ANY_COUNT;
}

/** A vector stays one, unless several windows are asked for; columns give a list. */
function perColumn(change: (column: Vector) => Shape) {
  const onOption = (call: Call, source: Option): Shape => {
    const windows = windowCount(call);

    if (source.kind !== 'vector') {
      const each = change(optionOf(itemOf(source), 'vector') ?? ATOMIC);
      return source.kind === 'matrix' || lengthOf(source)[1] === 0
        ? call.unknown()
        : listOf(isKind(itemOf(source), 'vector') ? each : ANY_COLUMN, multiplyCounts(lengthOf(source), windows));
    }
    return join(
      windows[0] <= 1 ? change(source) : UNREACHABLE,
      windows[1] > 1 ? listOf(change(source), windows) : UNREACHABLE,
    );
  };
  return (call: Call): Shape =>
    call.shape(subjectOf(call)).kind === 'unknown'
      ? bareVector()
      : mapOptions(assumeAtomic(call.shape(subjectOf(call))), (option) => onOption(call, option));
}

const rolled = perColumn((column) => vector('any', column.length));

/** Since 1.18, the function may give any value, and only single ones make a vector. */
function rollingFunction(call: Call): Shape {
  if (call.has('by.column') || call.has('simplify')) return call.unknown();
  const window = vector(optionOf(call.shape(subjectOf(call)), 'vector')?.element ?? 'any', atLeast(1), {
    classes: undefined,
  });
  const answer = call.repeatedly(() => call.invoke(call.shape('FUN'), [{ shape: window }, ...call.dots]));
  return isKind(answer, 'list', 'dataset') || lengthOf(answer)[0] > 1 ? call.unknown() : rolled(call);
}

/** All the values have one type, but for NA, which is logical. */
function oneOfValues(values: readonly Shape[], length: Interval): Shape {
  const vectors = allKnown(
    values.map((value) => (assumeAtomic(value).kind === 'vector' ? optionOf(value, 'vector') : undefined)),
  );
  if (!vectors?.length) return bareVector(length);
  const typed = vectors.filter(({ element }) => element !== 'bool');
  return joinAll(
    (typed.length > 0 ? typed : vectors).map(({ element, classes }) => vector(element, length, { classes })),
  );
}

function firstOrLast(call: Call): Shape {
  const source = call.shape('x');
  if (call.args.length > 1) return call.delegate(call.name === 'first' ? 'utils::head' : 'utils::tail', call.args);
  if (source.kind === 'dataset') return withRows(source, [Math.min(source.rows[0], 1), 1]);
  if (source.kind === 'vector') return partOf(source, [Math.min(source.length[0], 1), 1]);
  return source.kind === 'list' ? join(itemOf(source), source.length[0] === 0 ? source : UNREACHABLE) : call.unknown();
}

const sameLength =
  (element: Element, details?: VectorDetails) =>
  (call: Call): Shape => {
    const source = call.args[0]?.shape ?? NULL;
    return vector(element, source.kind === 'vector' ? source.length : ANY_COUNT, details);
  };

function transposeList(call: Call): Shape {
  const source = call.shape('l');
  if (source.kind === 'dataset')
    return openDataset([], { flavor: source.flavor === 'data.table' ? source.flavor : undefined });
  return source.kind === 'list' ? listOf(ANY_COLUMN) : call.unknown();
}

export default definePackage({
  rows: {
    shift: {
      signature: 'x, type:flag, *',
      result: perColumn((column) => resized(column, column.length)),
      wholeUnions: true,
    },
    nafill: {
      signature: 'x, type:flag, *',
      result: perColumn((column) => resized(column, column.length)),
      wholeUnions: true,
    },
    'frollmean frollsum frollmax frollmin frollprod frollmedian frollvar frollsd': {
      signature: '*',
      // An empty vector comes back as it is.
      result: perColumn((column) => vector(column.length[1] === 0 ? 'any' : 'number', column.length)),
      wholeUnions: true,
    },
    frollapply: {
      signature: 'X, N, FUN:callee, ..., by.column:flag, fill, align, adaptive:flag, simplify, x, n',
      result: rollingFunction,
      wholeUnions: true,
    },
    fifelse: {
      signature: 'test, *',
      result: (call) => oneOfValues([call.shape('yes'), call.shape('no')], lengthOf(call.shape('test'))),
      wholeUnions: true,
    },
    fcase: {
      signature: '..., default',
      result: (call) =>
        oneOfValues(
          call.dots.filter((_, i) => i % 2 === 1).map(({ shape }) => shape),
          lengthOf(call.dots[0]?.shape ?? NULL),
        ),
      wholeUnions: true,
    },
    fcoalesce: {
      signature: '...:not-null',
      result: (call) =>
        oneOfValues(
          call.dots.slice(0, 1).map(({ shape }) => shape),
          ANY_COUNT,
        ),
      wholeUnions: true,
    },
    'first last': { signature: 'x, *', result: firstOrLast },
    uniqueN: { signature: 'x, *', result: scalar('number') },
    'rleid rowid': {
      signature: '..., prefix',
      // The prefix stands even before no number.
      result: (call) =>
        call.has('prefix') ? join(sameLength('any')(call), vector('any', ONE)) : sameLength('number')(call),
    },
    'rleidv rowidv frank frankv': { signature: 'x, ...:masked', result: vector('number') },
    chmatch: { signature: 'x, *', result: sameLength('number') },
    '%chin% %notin% %like% %ilike% %flike% %plike% like inrange %inrange%': {
      signature: '*',
      result: sameLength('bool'),
    },
    'between %between%': { signature: 'x, ...:masked', result: vector('bool') },
    'year month mday yday wday week isoweek isoyear yearmon yearqtr quarter hour minute second': {
      signature: 'x',
      result: sameLength('number'),
    },
    'as.IDate': { signature: 'x, ...', result: sameLength('date', { classes: ['IDate', 'Date'] }) },
    'as.ITime': { signature: 'x, ...', result: sameLength('number', { classes: ['ITime'] }) },
    'fctr fdroplevels': { signature: '*', result: sameLength('factor', { classes: undefined }) },
    frev: { signature: '*', result: (call) => call.delegate('base::rev', call.args.slice(0, 1)) },
    chorder: { signature: 'x', result: sameLength('number') },
    truelength: { signature: 'x:shape', result: scalar('number') },
    'address timetaken': { signature: '*', result: scalar('string'), effects: ['non-deterministic'] },
    IDateTime: { signature: '*', result: dataset({ idate: ATOMIC, itime: ATOMIC }, DATA_TABLE) },
    tstrsplit: { signature: 'x, ...', result: listOf(ATOMIC) },
    transpose: { signature: 'l, ...', result: transposeList },
    key: { signature: 'x:shape', result: orNull(vector('string')) },
    indices: { signature: 'x:shape', result: orNull(vector('string')) },
    'haskey fsetequal': { signature: 'x, ...', result: scalar('bool') },
    'getDTthreads setDTthreads': { signature: '...', result: scalar('number'), effects: ['configures'] },
  },
});
