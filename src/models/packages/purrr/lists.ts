/** purrr's functions that filter, fold and combine lists, and its adverbs. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_VECTOR,
  atMost,
  ATOMIC,
  type Dataset,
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
import type { Call } from '../../call.js';
import { mixture } from '../../dialects/tidy/columns.js';
import { dynamicDots, plainValue } from '../../dialects/tidy/eval/injection.js';
import { applyMapper } from '../../dialects/tidy/mapping.js';
import { pluckPath } from '../../dialects/tidy/pluck.js';
import { bindByColumn, bindByRow, columnParts, partsOfList, withSourceColumn } from '../../dialects/tidy/stacking.js';
import { GATHERING } from '../../dialects/tidy/steps.js';
import { rebuilt } from '../../dialects/tidy/tables.js';
import { definePackage, type Model } from '../../model.js';
import { bindColumns, stackTables } from '../../operations/bind.js';
import { row } from '../../operations/operation.js';
import { argument } from '../../operations/traced.js';
import { itemOf, itemsOf, leftOf, namesOf, partOf } from '../../shared/items.js';
import { mapItems } from '../../shared/mapping.js';
import { words } from '../../shared/text.js';
import { UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';

/** The predicate's answer for each item, where they can be told apart. */
function verdicts(call: Call, formal: string): readonly (boolean | undefined)[] | undefined {
  if (!call.has(formal)) return undefined;
  const { answers } = mapItems(call, [call.shape('.x')], ([shape = NULL]) =>
    applyMapper(call, call.shape(formal), [{ shape }]),
  );
  return answers?.map((answer) => truthOf(answer));
}

function keep(call: Call): Shape {
  const x = call.shape('.x');
  const passes = verdicts(call, '.p');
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
function fold(call: Call): { readonly seen: Shape; readonly last: Shape } {
  const x = call.shape('.x');
  const backward = call.string('.dir', 'forward') !== 'forward';
  const step = (soFar: Shape, item: Shape): Shape => {
    const pair = backward ? [call.unknown(), call.unknown()] : [soFar, item];
    if (call.has('.y')) pair.push(itemOf(call.shape('.y')));
    return applyMapper(
      call,
      call.shape('.f'),
      pair.map((shape) => ({ shape })),
    );
  };
  const given = backward ? undefined : itemsOf(x);
  const [first, ...others] = given && call.has('.init') ? [call.shape('.init'), ...given] : (given ?? []);
  let last = first ?? NULL;
  const steps = first && call.unroll(others, (item) => (last = step(last, item)));
  // A step that is not known may have ended the fold with `done()`.
  if (steps) return { seen: steps.reduce(join, first), last: steps.find(({ kind }) => kind === 'unknown') ?? last };
  const start = call.shape('.init', itemOf(x));
  const later = call.repeatedly((soFar) => step(join(start, soFar), itemOf(x)));
  const runs = lengthOf(x)[0] >= (call.has('.init') ? 1 : 2);
  return { seen: join(start, later), last: runs ? later : join(start, later) };
}

const testing = (formal: string, result: Shape | ((call: Call) => Shape)): Model => ({
  signature: `.x, ${formal}:callee, ...:lazy, .dir:flag, .default`,
  result(call) {
    call.repeatedly(() => applyMapper(call, call.shape(formal), [{ shape: itemOf(call.shape('.x')) }]));
    return typeof result === 'function' ? result(call) : result;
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
      result: (call) => fold(call).last,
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
    cross: { signature: '.l, ...', result: listOf() },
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
