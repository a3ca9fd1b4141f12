/** `lapply` and its kin, which call a function once per item. */
import {
  addCounts,
  ANY_COUNT,
  ANY_FUNCTION,
  ANY_VECTOR,
  atMost,
  constants,
  join,
  joinAll,
  lengthOf,
  listOf,
  listWith,
  mapOptions,
  mayBeKind,
  NULL,
  ONE,
  removeUnknownFields,
  scalar,
  type Shape,
  truthOf,
  UNREACHABLE,
  vector,
  ZERO,
} from '../../../../lattice/index.js';
import { type Arg, type Call } from '../../call.js';
import {
  BASE,
  LAPPLY,
  lapply,
  mapInStep,
  mapper,
  MAPPLY,
  mapply,
  REPLICATE,
  replicate,
  SAPPLY,
  sapply,
  VAPPLY,
  vapply,
} from '../../dialects/base/apply.js';
import { requiring, takesFunction } from '../../dialects/base/requirements.js';
import { definePackage } from '../../model.js';
import { type Answers, eachItem, Fold, passing } from '../../operations/each-item.js';
import { telling } from '../../operations/members.js';
import { argument } from '../../operations/traced.js';
import { withFields, withRows } from '../../shared/columns.js';
import { built } from '../../shared/factories.js';
import { itemOf, itemsOf } from '../../shared/items.js';
import { simplify } from '../../shared/simplify.js';
import { allKnown } from '../../shared/text.js';

function reduce(call: Call): Shape {
  const source = call.shape('x');
  const [right, accumulate] = [call.flag('right', false), call.flag('accumulate', false)];
  const fold = new Fold(call, argument(call, 'x'), call.arg('init'), right === false);
  const order = (first: Arg, second: Arg): Shape => call.invoke(call.shape('f'), [first, second]);
  const step = (soFar: Shape, next: Shape, position?: number): Shape =>
    fold.step(soFar, next, position, (state, item) =>
      join(right === true ? UNREACHABLE : order(state, item), right === false ? UNREACHABLE : order(item, state)),
    );
  const init = call.arg('init')?.shape;
  const items = right === undefined ? undefined : itemsOf(source);
  const [first = NULL, ...others] = [...(init ? [init] : []), ...((right ? items?.toReversed() : items) ?? [])];
  let state = first;
  const states = items && call.unroll(others, (item, at) => (state = step(state, item, init ? at : at + 1)));
  if (states && accumulate === false) return telling(call, state, () => fold.dependence);
  const item = itemOf(source);
  const start = init ?? item;
  const later = states
    ? joinAll(states)
    : item.kind === 'unreachable'
      ? item
      : call.repeatedly((soFar) => step(join(start, soFar), item));
  const count = addCounts(lengthOf(source), init ? ONE : ZERO);
  const last = joinAll([later, count[0] < 2 ? start : UNREACHABLE, count[0] === 0 ? NULL : UNREACHABLE]);
  if (accumulate === false) return telling(call, last, () => fold.dependence);
  const seen = join(start, later);
  const all = listOf(seen, mayBeKind(seen, 'null') ? atMost(count) : count);
  const flattened = mapOptions(simplify(all), (option) => (option.kind === 'matrix' ? all : option));
  return join(
    call.has('simplify') ? join(all, flattened) : flattened,
    !accumulate ? last : all.length[0] === 0 ? NULL : UNREACHABLE,
  );
}

function filter(call: Call): Shape {
  const list = argument(call, 'x');
  const tests = eachItem(call, [list], (item) => call.invoke(call.shape('f'), item));
  return passing(
    call,
    list,
    tests,
    call.aside(() => passed(call, list.shape, tests)),
  );
}

function passed(call: Call, source: Shape, { answers }: Answers): Shape {
  // R puts all answers in one row, so that a longer one shifts the others.
  if (answers?.some((answer) => lengthOf(answer)[0] > 1)) return call.unknown();
  const verdicts = answers?.map((answer) => truthOf(answer));
  const known = verdicts && allKnown(verdicts);
  if (source.kind === 'list' && !known) return listWith(removeUnknownFields(source.fields), atMost(source.length));
  if (source.kind === 'dataset' && source.flavor !== 'data.frame' && source.flavor !== 'tibble')
    return withRows(withFields(source, removeUnknownFields(source.fields)), ANY_COUNT);
  const kept = known ? constants(known, 'bool') : vector('bool', lengthOf(source));
  return call.delegate('base::[', [{ shape: source }, { shape: kept }]);
}

/** The search stops at the first match, so any of the calls may not happen. */
function search(call: Call, found: Shape, otherwise: Shape): Shape {
  const item = itemOf(call.shape('x'));
  if (item.kind !== 'unreachable') call.repeatedly(() => call.invoke(call.shape('f'), [{ shape: item }]));
  return join(found, call.shape('nomatch', otherwise));
}

function rapply(call: Call): Shape {
  call.repeatedly(() => call.invoke(call.shape('f'), [{ shape: call.unknown() }, ...call.dots]));
  const how = call.string('how', 'unlist');
  return how === 'unlist'
    ? ANY_VECTOR
    : how === 'list' || (call.shape('object').kind === 'list' && how)
      ? listOf()
      : call.unknown();
}

function negation(call: Call): Shape {
  const f = call.shape('f');
  return f.kind === 'function' ? built(call, '{ test <- f; !test(...) }', { f }) : ANY_FUNCTION;
}

export default definePackage({
  rows: {
    lapply: requiring([takesFunction], { signature: LAPPLY, wholeUnions: true }, lapply(BASE)),
    sapply: requiring([takesFunction], { signature: SAPPLY, wholeUnions: true }, sapply),
    vapply: mapper(VAPPLY, vapply),
    mapply: mapper(MAPPLY, mapply),
    Map: mapper('f:callee, ..., MoreArgs, USE.NAMES:flag', (call) => mapInStep(call, 'f')),
    replicate: { signature: REPLICATE, result: replicate, strict: true },
    Reduce: mapper('f:lazy+callee, *', reduce),
    Filter: { signature: 'f:callee, x', result: filter, strict: true },
    Find: mapper('f:callee, *', (call) => search(call, itemOf(call.shape('x')), NULL)),
    Position: mapper('f:callee, *', (call) => search(call, scalar('number'), scalar('number'))),
    rapply: mapper('object, f:callee, how:flag, ...:lazy, *', rapply),
    Vectorize: { signature: 'FUN:object, *', result: ANY_FUNCTION, strict: true },
    Negate: { signature: 'f:callee', result: negation, strict: true },
  },
});
