/** purrr's functions that filter, fold and combine lists, and its adverbs. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_VECTOR,
  atMost,
  ATOMIC,
  type Dataset,
  dependenceOn,
  exactFields,
  isAmong,
  isKind,
  join,
  lengthOf,
  list,
  listOf,
  listWith,
  mayBeKind,
  NULL,
  removeUnknownFields,
  scalar,
  type Shape,
  stringsOf,
  truthOf,
  vector,
  withoutNull,
} from '../../../../lattice/index.js';
import { type Arg, type Call } from '../../call.js';
import { mixture } from '../../dialects/tidy/columns.js';
import { dynamicDots, plainValue } from '../../dialects/tidy/eval/injection.js';
import { applyMapper } from '../../dialects/tidy/mapping.js';
import { pluckPath } from '../../dialects/tidy/pluck.js';
import { bindByColumn, bindByRow, columnParts, partsOfList, withSourceColumn } from '../../dialects/tidy/stacking.js';
import { GATHERING } from '../../dialects/tidy/steps.js';
import { rebuilt } from '../../dialects/tidy/tables.js';
import { definePackage, type Model, resultOf } from '../../model.js';
import { bindColumns, stackTables } from '../../operations/bind.js';
import { eachItem, Fold, passing } from '../../operations/each-item.js';
import { itemAt, sizedBy, someMembers, telling } from '../../operations/members.js';
import { row } from '../../operations/operation.js';
import { argument } from '../../operations/traced.js';
import { itemOf, itemsOf, leftOf, namesOf, partOf } from '../../shared/items.js';
import { words } from '../../shared/text.js';
import { UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';

function keep(call: Call): Shape {
  const list = argument(call, '.x');
  if (!call.has('.p')) {
    const result = keptItems(call, list.shape, undefined);
    return telling(call, result, () =>
      list.shape.kind === 'list'
        ? sizedBy(someMembers(list), [list, { shape: NULL, from: dependenceOn(itemAt(list)) }])
        : undefined,
    );
  }
  const tests = eachItem(call, [list], (item) => applyMapper(call, call.shape('.p'), item));
  return passing(
    call,
    list,
    tests,
    keptItems(
      call,
      list.shape,
      tests.answers?.map((answer) => truthOf(answer)),
    ),
  );
}

/** `passes` is the predicate's answer for each item, where they can be told apart. */
function keptItems(call: Call, x: Shape, passes: readonly (boolean | undefined)[] | undefined): Shape {
  if (x.kind === 'vector') return partOf(x, atMost(x.length));
  if (x.kind !== 'list' && x.kind !== 'dataset') return call.unknown();
  const isDecided = ['keep', 'discard'].includes(call.name) && x.fields.exact && passes && !passes.includes(undefined);
  const kept = x.fields.entries.filter((_, index) => passes?.[index] === (call.name === 'keep'));
  if (x.kind === 'dataset') {
    return x.flavor === 'data.table'
      ? call.unknown()
      : rebuilt(x, isDecided ? exactFields(kept) : removeUnknownFields(x.fields));
  }
  if (isDecided) return list(kept);
  return call.name === 'compact'
    ? listOf(withoutNull(itemOf(x)), atMost(x.length))
    : listWith(removeUnknownFields(x.fields), atMost(x.length));
}

/** By name, in the order of the list. */
function keepAt(call: Call): Shape {
  const [x, at] = [call.shape('x'), call.shape('at')];
  if (mayBeKind(at, 'function', 'formula'))
    call.invoke(isKind(at, 'function', 'formula') ? at : call.unknown(), [{ shape: vector('string') }]);
  if (x.kind === 'vector') return partOf(x);
  const names = stringsOf(at);
  if (x.kind !== 'list') return call.unknown();
  if (!names || !x.fields.exact) return listOf(itemOf(x));
  return leftOf(x, list(x.fields.entries.filter(({ name }) => isAmong(names, name) === (call.name === 'keep_at'))));
}

/** Every value that the fold goes through, and the last one. */
function fold(call: Call, tracing?: Fold): { readonly seen: Shape; readonly last: Shape } {
  const x = call.shape('.x');
  const backward = call.string('.dir', 'forward') !== 'forward';
  const combine = (soFar: Arg, item: Arg): Shape => {
    const pair: Arg[] = backward ? [{ shape: call.unknown() }, { shape: call.unknown() }] : [soFar, item];
    if (call.has('.y')) pair.push({ shape: itemOf(call.shape('.y')) });
    return applyMapper(call, call.shape('.f'), pair);
  };
  const step = (soFar: Shape, item: Shape, position?: number): Shape =>
    tracing?.step(soFar, item, position, combine) ?? combine({ shape: soFar }, { shape: item });
  const given = backward ? undefined : itemsOf(x);
  const [first, ...others] = given && call.has('.init') ? [call.shape('.init'), ...given] : (given ?? []);
  let last = first ?? NULL;
  const steps = first && call.unroll(others, (item, at) => (last = step(last, item, call.has('.init') ? at : at + 1)));
  // A step that is not known may have ended the fold with `done()`.
  if (steps) return { seen: steps.reduce(join, first), last: steps.find(({ kind }) => kind === 'unknown') ?? last };
  const start = call.shape('.init', itemOf(x));
  const later = call.repeatedly((soFar) => step(join(start, soFar), itemOf(x)));
  const runs = lengthOf(x)[0] >= (call.has('.init') ? 1 : 2);
  return { seen: join(start, later), last: runs ? later : join(start, later) };
}

function reduce(call: Call): Shape {
  const tracing = new Fold(call, argument(call, '.x'), call.arg('.init'), !call.has('.dir'));
  return telling(call, fold(call, tracing).last, () => tracing.dependence);
}

const testing = (formal: string, result: Shape | ((call: Call) => Shape)): Model => ({
  signature: `.x, ${formal}:callee, ...:lazy, .dir:flag, .default`,
  result(call) {
    call.repeatedly(() => applyMapper(call, call.shape(formal), [{ shape: itemOf(call.shape('.x')) }]));
    return resultOf(result, call);
  },
});

const path = (call: Call): Shape[] | undefined => {
  const dots = dynamicDots(call);
  return dots.some((dot) => dot.open) ? undefined : dots.map((dot) => plainValue(call, dot.operand));
};

function rowsOfList(call: Call): Shape {
  const parts = partsOfList(call.has('ptype') ? call.unknown() : call.shape('x'));
  const bound = bindByRow(parts);
  const groups = bound.groups?.length ? undefined : bound.groups;
  return withSourceColumn(call, parts, { ...bound, flavor: undefined, groups }, 'names_to', ATOMIC);
}

function columnsOfList(call: Call): Dataset {
  const x = call.shape('x');
  // A named table becomes one column.
  const isUnnamed = x.kind === 'list' && namesOf(x)?.length === 0;
  return {
    ...bindByColumn(columnParts(undefined, isUnnamed ? x : call.unknown()), !call.has('name_repair')),
    flavor: undefined,
  };
}

export default definePackage({
  reexports: { rlang: words('set_names exec %||% is_empty is_null is_character is_list is_function') },
  rows: {
    'keep discard compact head_while tail_while': { signature: '.x, .p:callee, ...:lazy', result: keep },
    'every some none': testing('.p', scalar('bool')),
    detect: testing('.f', (call) => join(itemOf(call.shape('.x')), call.shape('.default', NULL))),
    detect_index: testing('.f', scalar('number')),
    reduce: {
      signature: '.x, .f:callee, ...:lazy, .init, .dir:flag',
      wholeUnions: true,
      result: reduce,
    },
    reduce2: { signature: '.f:callee, ...:lazy, *', wholeUnions: true, result: (call) => fold(call).last },
    accumulate: {
      signature: '.x, .f:callee, ...:lazy, .dir:flag, .simplify:flag, *',
      wholeUnions: true,
      result(call) {
        const { seen } = fold(call);
        // Values of size one are simplified, tables of one row too.
        return isKind(seen, 'vector') ? ANY_COLUMN : call.unknown();
      },
    },
    pluck: {
      signature: '.x, ...:lazy, .default',
      result: (call) => pluckPath(call, call.shape('.x'), path(call), call.shape('.default', NULL)),
    },
    chuck: { signature: '.x, ...:lazy', result: (call) => pluckPath(call, call.shape('.x'), path(call), NULL) },
    list_rbind: row(stackTables, { signature: 'x, *', step: GATHERING }, (call) => ({
      parts: [argument(call, 'x')],
      byName: true,
      layout: () => rowsOfList(call),
    })),
    list_cbind: row(bindColumns, { signature: 'x, name_repair:flag, *', step: false }, (call) => ({
      blocks: [{ value: argument(call, 'x'), fields: UNKNOWN_COLUMNS }],
      layout: () => columnsOfList(call),
    })),
    list_c: {
      signature: 'x, *',
      result(call) {
        const x = call.shape('x');
        const isAtomic = x.kind === 'list' && x.length[0] > 0 && itemOf(x).kind === 'vector' && !call.has('ptype');
        return isAtomic ? mixture(call, [itemOf(x)], ANY_COUNT) : call.unknown();
      },
    },
    cross2: { signature: '.x, ...', result: listOf() },
    cross: { signature: '.l:list, ...', result: listOf() },
    list_transpose: { signature: 'x, ...', result: listOf() },
    'keep_at discard_at': { signature: 'x, at:callee', result: keepAt },
    pluck_exists: { signature: '.x, ...:lazy', result: scalar('bool') },
    pluck_depth: { signature: '*', result: scalar('number') },
    flatten_chr: { signature: '.x', result: vector('string') },
    flatten_lgl: { signature: '.x', result: vector('bool') },
    'flatten_dbl flatten_int': { signature: '.x', result: vector('number') },
    as_vector: { signature: '.x, .type', result: ANY_VECTOR },
    has_element: { signature: '.x, .y', result: scalar('bool') },
  },
});
