/** Functions that repeat, reorder or cut the items of a vector or the rows of a table. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_VECTOR,
  atLeast,
  atMost,
  ChosenBy,
  type Constant,
  constants,
  dependenceOn,
  exactCount,
  exactFields,
  exactly,
  exactNames,
  Holding,
  type Interval,
  isKind,
  join,
  lengthOf,
  listOf,
  mapFields,
  mapOptions,
  matrix,
  MAX_LISTED,
  mayBeKind,
  multiplyCounts,
  NO_SOURCES,
  numbersOf,
  orNull,
  scalar,
  type Shape,
  stringsOf,
  uniteSources,
  UNREACHABLE,
  valuesOf,
  vector,
  withSomeValues,
} from '../../../../lattice/index.js';
import { containsNode, isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { BASE_R, onTableOr } from '../../dialects/base/dialect.js';
import { namedGroups } from '../../dialects/base/groups.js';
import { withoutNames } from '../../dialects/base/naming.js';
import { withUniqueNames } from '../../dialects/base/read-dataset.js';
import { countArgument } from '../../dialects/base/subscript.js';
import { positions, somePositions, take, upTo, withRowsOf } from '../../dialects/base/take.js';
import { variablesIn } from '../../dialects/formula/formula.js';
import { definePackage } from '../../model.js';
import { takeCells } from '../../operations/extract.js';
import { concatenatedMembers, inOrder, itemsIn, sizedBy, someMembers, telling } from '../../operations/members.js';
import { compound } from '../../operations/operation.js';
import { placeColumns } from '../../operations/pick-columns.js';
import { keepRows } from '../../operations/rows.js';
import { argument, sourcesOf, type Table, type Traced } from '../../operations/traced.js';
import { isClassless } from '../../shared/cells.js';
import { combine, type Part } from '../../shared/coerce.js';
import { rowCountOf, subsetted, unshared, withFields, withRows } from '../../shared/columns.js';
import { asList, bareVector, cellsOf, itemOf, namesOf, partOf } from '../../shared/items.js';

function reverseColumns(call: Call, table: Table): Table {
  const data = subsetted(table.shape);
  const { exact, entries } = data.fields;
  const result = exact ? withUniqueNames(withFields(data, exactFields(entries.toReversed()))) : data;
  return placeColumns(call, { table, result, origins: () => exactNames(data.fields)?.toReversed(), renames: false });
}

function reverse(call: Call): Shape {
  const source = call.shape('x');
  const count = exactCount(lengthOf(source));
  const reversed = take(
    call,
    source,
    count !== undefined && count <= MAX_LISTED ? positions(upTo(count).toReversed()) : somePositions(lengthOf(source)),
  );
  // An empty matrix is given back as it is.
  return source.kind === 'matrix' && lengthOf(source)[0] === 0 ? join(reversed, source) : reversed;
}

function reverseItems(call: Call): Shape {
  const [list, result] = [argument(call, 'x'), reverse(call)];
  return telling(call, result, () => {
    const items = itemsIn(list)?.toReversed();
    return list.shape.kind === 'list'
      ? sizedBy((items && inOrder(result, items)) ?? someMembers(list), [list])
      : undefined;
  });
}

function sort(call: Call): Shape {
  const source = call.shape('x');
  if (source.kind === 'unknown') return ANY_VECTOR;
  if (call.dots.some(({ name }) => name?.startsWith('index'))) return call.unknown();
  const [numbers, decreasing] = [numbersOf(source), call.flag('decreasing', false)];
  if (
    numbers?.length &&
    decreasing !== undefined &&
    namesOf(source)?.length === 0 &&
    call.dots.length === 0 &&
    source.kind === 'vector' &&
    isClassless(source)
  ) {
    return constants(numbers.toSorted((a, b) => (decreasing ? b - a : a - b)));
  }
  // NAs are left out.
  const sorted = take(call, source, somePositions(valuesOf(source) ? lengthOf(source) : atMost(lengthOf(source))));
  return source.kind === 'matrix' && !isClassless(source) ? join(sorted, source) : sorted;
}

const distinctCount = (count: Interval): Interval => [Math.min(count[0], 1), count[1]];

function unique(call: Call): Shape {
  const source = call.shape('x');

  if (source.kind === 'matrix') {
    const rows = call.dots.length > 0 ? matrix(source.element, null) : withRowsOf(source, atMost(rowCountOf(source)));
    return source.classes?.length ? join(rows, cellsOf(source, ANY_COUNT)) : rows;
  }
  if (source.kind !== 'vector') return take(call, source, somePositions(distinctCount(lengthOf(source))));
  if (source.values && isClassless(source) && call.args.length === 1) return constants([...new Set(source.values)]);
  return {
    ...partOf(source, distinctCount(source.length)),
    names: isClassless(source) && source.names?.length === 0 ? [] : undefined,
  };
}

function repeatedCount(call: Call, size: Interval): Interval {
  if (call.has('length.out')) return countArgument(call, 'length.out', 0);
  const stretched = multiplyCounts(size, countArgument(call, 'each', 1));
  const times = call.has('times') ? numbersOf(call.shape('times')) : [1];
  if (!times?.every((count) => count >= 0)) return ANY_COUNT;
  const total = exactly(times.reduce((sum, count) => sum + Math.trunc(count), 0));
  return times.length === 1 ? multiplyCounts(stretched, total) : size[0] > 0 ? total : atMost(total);
}

function repeatedPositions(call: Call, size: number, count: number): number[] | undefined {
  const each = call.number('each', 1);
  const times = call.has('times') && !call.has('length.out') ? numbersOf(call.shape('times')) : [1];
  if (each === undefined || each < 1 || !times || size * each > MAX_LISTED) return undefined;
  const once = upTo(size).flatMap((at) => new Array<number>(Math.trunc(each)).fill(at));
  if (times.length === 1) return upTo(count).map((at) => once[(at - 1) % once.length] as number);
  return once.flatMap((at, i) => new Array<number>(Math.trunc(times[i] ?? 0)).fill(at));
}

function repeat(call: Call): Shape {
  const given = call.shape('x');
  const count = repeatedCount(call, lengthOf(given));
  if (given.kind === 'unknown') return ANY_VECTOR;
  const source = given.kind === 'dataset' ? asList(given) : given;
  const [size, total] = [exactCount(lengthOf(source)), exactCount(count)];
  const picked = size && total !== undefined && total <= MAX_LISTED ? repeatedPositions(call, size, total) : undefined;
  const result = take(call, source, picked ? positions(picked) : somePositions(count));
  if (result.kind === 'list') {
    const items = size ? result : listOf(call.has('length.out') ? orNull(itemOf(source)) : itemOf(source), count);
    return join(call.name === 'rep' ? items : withoutNames(items), lengthOf(given)[0] === 0 ? given : UNREACHABLE);
  }
  if (result.kind !== 'vector') return result;
  const plain = (source.kind === 'vector' || source.kind === 'matrix') && isClassless(source);
  return { ...result, names: call.name === 'rep' ? result.names : undefined, classes: plain ? [] : undefined };
}

function append(call: Call): Shape {
  const [source, values] = [{ shape: call.shape('x') }, { shape: call.shape('values') }];
  const [after, size] = [call.number('after'), exactCount(lengthOf(source.shape))];
  if (!call.has('after') || (after !== undefined && after >= lengthOf(source.shape)[1] && after > 0))
    return combine([source, values]);
  if (after === 0) return combine([values, source]);
  if (
    after !== undefined &&
    size !== undefined &&
    size <= MAX_LISTED &&
    isKind(source.shape, 'vector', 'list') &&
    source.shape.kind !== 'union'
  ) {
    const side = (keep: (at: number) => boolean): Part => ({
      shape: take(call, source.shape, positions(upTo(size).filter(keep))),
    });
    return combine([side((at) => at <= after), values, side((at) => at > after)]);
  }
  const combined = join(combine([source, values]), combine([values, source]));
  return mapOptions(combined, (option) => take(call, option, somePositions(lengthOf(option))));
}

function appendItems(call: Call): Shape {
  const [result, x, values] = [append(call), call.arg('x'), call.arg('values')];
  const parts = x && values && !x.name && !values.name && !call.has('after') ? [x, values] : undefined;
  return telling(call, result, () => parts && concatenatedMembers(call, parts, result));
}

function split(call: Call): Shape {
  const source = call.shape('x');
  const groups = call.arg('f');
  // A column to group by is not all NA (assumption A27).
  const ofColumn =
    groups?.code &&
    !mayBeKind(groups.shape, 'null') &&
    containsNode(groups.code.expr, (node) => isCallTo(node, '$', '~'));
  const labelled = Boolean(ofColumn) || Boolean(valuesOf(call.shape('f'))?.length);
  const count = atLeast(labelled && rowCountOf(source)[0] > 0 ? 1 : 0);
  if (source.kind === 'dataset' && (call.has('keep.by') || call.has('flatten'))) return listOf(undefined, count);
  const piece =
    source.kind === 'dataset'
      ? unshared(withRows(withSomeValues(source)))
      : take(call, source, somePositions(atMost(lengthOf(source))));
  return namedGroups(call, source, listOf(piece, count));
}

/** Each piece of a table has its columns, in the rows that the groups choose. */
function pieces(call: Call): Traced {
  const [whole, groups, result] = [argument(call, 'x'), argument(call, 'f'), split(call)];
  const formula = groups.shape.kind === 'formula' ? call.codeOf(groups.shape) : undefined;
  const named = call.dots.find(({ name }) => name === 'by');
  const keys =
    groups.shape.kind === 'formula'
      ? formula && variablesIn(formula.expr).map(({ name }) => name)
      : named
        ? stringsOf(named.shape)
        : [];
  const isTable = whole.shape.kind === 'dataset' || (whole.shape.kind === 'unknown' && call.has('f'));
  if (!call.traces || !isTable || call.has('flatten'))
    return takeCells(call, { values: [whole], by: [groups], result });
  // The variables of a formula that are no columns come with the argument, which so stays unlisted.
  const by = uniteSources([sourcesOf(whole, keys), formula ? NO_SOURCES : sourcesOf(groups)]);
  return { shape: result, from: dependenceOn(new ChosenBy(new Holding([], [whole.from]), by)) };
}

function flagPerRow(source: Shape, call: Call): Shape {
  const flags = vector('bool', isKind(source, 'matrix') ? ANY_COUNT : rowCountOf(source));
  return source.kind === 'matrix' && (call.dots.length > 0 || (source.dims?.[1]?.[0] ?? 0) <= 1)
    ? join(flags, matrix('bool', null))
    : flags;
}

function duplicated(call: Call): Shape {
  const source = call.shape('x');
  if (source.kind !== 'vector' || !source.values || !isClassless(source) || call.args.length > 1)
    return flagPerRow(source, call);
  const seen = new Set<Constant>();
  return constants(source.values.map((value) => seen.size === seen.add(value).size));
}

function order(call: Call): Shape {
  const [first] = call.dots;
  const complete = first && call.flag('na.last', true) !== undefined && isKind(first.shape, 'vector');
  return vector('number', complete ? lengthOf(first.shape) : ANY_COUNT, { names: [] });
}

function replace(call: Call): Traced {
  const [target, index, values] = [argument(call, 'x'), argument(call, 'list'), argument(call, 'values')];
  const result = call.delegate('base::[<-', [
    { shape: target.shape },
    { shape: index.shape },
    { name: 'value', shape: values.shape },
  ]);
  return takeCells(call, { values: [target, values], by: [index], result });
}

export default definePackage({
  rows: {
    rev: onTableOr({ signature: 'x', strict: true }, reverseColumns, reverseItems),
    sort: { signature: 'x, decreasing:flag, ...', result: sort },
    unique: onTableOr(
      {
        signature: 'x, incomparables, ...',
        step: { kind: 'data-filter', anyObject: true, params: () => ({ condition: 'distinct rows' }) },
      },
      (call, table) =>
        keepRows(call, {
          table,
          dialect: BASE_R,
          by: [table],
          rows: distinctCount(table.shape.rows),
          loses: call.args.length === 1 ? 'nothing' : undefined,
        }),
      unique,
    ),
    duplicated: { signature: 'x, incomparables, ...', result: duplicated },
    anyDuplicated: { signature: 'x, *', result: scalar('number') },
    order: { signature: '...:not-null, method:flag, *', result: order },
    rep: { signature: 'x, times, length.out, each, ...', result: repeat },
    'rep.int': { signature: 'x, times', result: repeat, strict: true },
    rep_len: { signature: 'x, length.out', result: repeat, strict: true },
    append: {
      signature: 'x, after:whole, *',
      result: appendItems,
      wholeUnions: true,
      sharesArgument: true,
      strict: true,
    },
    replace: compound(
      { signature: 'x, *', wholeUnions: true, strict: true, step: { kind: 'data-mutate', anyObject: true } },
      replace,
    ),
    split: compound(
      {
        signature: 'x, f, drop:flag, ..., keep.by:flag, flatten:flag',
        step: { kind: 'data-group', anyObject: true, params: { by: 'f' } },
      },
      pieces,
    ),
    'split<-': {
      signature: 'x, *',
      result: (call) =>
        mapOptions(call.shape('x'), (target) =>
          target.kind === 'dataset'
            ? withFields(
                target,
                mapFields(target.fields, () => ANY_COLUMN),
              )
            : target.kind === 'vector'
              ? bareVector(target.length)
              : call.unknown(),
        ),
    },
    unsplit: {
      signature: 'value, *',
      result: (call) =>
        mapOptions(itemOf(call.shape('value')), (part) =>
          part.kind === 'dataset' ? withRows(part, ANY_COUNT) : take(call, part, somePositions(ANY_COUNT)),
        ),
      strict: true,
    },
  },
});
