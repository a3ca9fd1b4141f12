/** Matching and set operations. */
import {
  addCounts,
  ANY_VECTOR,
  atMost,
  constant,
  type Constant,
  constants,
  type Interval,
  listOf,
  mapOptions,
  oneOf,
  orNull,
  type Shape,
  valuesOf,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, forEachOf } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import {
  BOOL,
  cellCount,
  elementOf,
  flat,
  flatOf,
  isCells,
  isClassless,
  isOpaque,
  NONE,
  type Transfer,
  withValues,
} from '../../shared/cells.js';
import { textsOf } from '../../shared/text.js';

type Pair = readonly [readonly Constant[], readonly Constant[]];

/** Both operands' constants in the type in which R compares them. */
function comparable(a: Shape, b: Shape): Pair | undefined {
  const [left, right] = [valuesOf(a), valuesOf(b)];
  if (!left || !right || [a, b].some((side) => isCells(side) && !isClassless(side))) return undefined;
  if (typeof left[0] !== 'string' && typeof right[0] !== 'string') return [left.map(Number), right.map(Number)];
  const [leftTexts, rightTexts] = [textsOf(a), textsOf(b)];
  return leftTexts && rightTexts && [leftTexts, rightTexts];
}

/** Each item's first position in the table, or 0. */
function positionsIn(x: Shape, table: Shape): number[] | undefined {
  const pair = comparable(x, table);
  if (!pair) return undefined;
  const first = new Map(pair[1].map((value, i) => [value, i + 1] as const).reverse());
  return pair[0].map((value) => first.get(value) ?? 0);
}

const membership =
  (table: string): Transfer =>
  (x, call) => {
    const among = (items: Shape): Shape =>
      withValues(
        flatOf('bool', x),
        positionsIn(x, items)?.map((position) => position > 0),
      );
    const items = call.shape(table);
    return items.kind === 'union' ? mapOptions(items, among) : among(items);
  };

function match(x: Shape, call: Call): Shape {
  const found = call.has('incomparables') ? undefined : positionsIn(x, call.shape('table'));
  return withValues(
    flatOf('number', x),
    found?.map((position) => position || call.number('nomatch')),
  );
}

function setOperation(
  pick: (x: readonly Constant[], y: ReadonlySet<Constant>) => readonly Constant[],
  size: (x: Interval, y: Interval) => Interval,
): Transfer {
  return (x, call) => {
    const y = call.shape('y');
    // dplyr's versions take datasets, and a script may rely on another one to attach it.
    if (isOpaque(x) || x.kind === 'dataset') return isCells(y) ? ANY_VECTOR : call.unknown();
    if (!isCells(x)) return x.kind === 'null' && y.kind === 'null' ? x : ANY_VECTOR;
    const length = atMost(size(cellCount(x), cellCount(y)));
    const keepsType = call.name === 'setdiff' || (isCells(y) && y.element === x.element && isClassless(y));
    const plain = keepsType && isClassless(x);
    const result = plain ? vector(elementOf(x), length) : vector('any', length);
    if (call.name !== 'setdiff' && !isCells(y))
      return y.kind === 'null' ? orNull(result) : oneOf(orNull(result), listOf());
    const [left, right] = [valuesOf(x), valuesOf(y)];
    const alike = right?.length === 0 || (isCells(y) && y.element === x.element);
    if (!plain || !left || !right || !alike) return result;
    const unnamed = x.kind === 'vector' && x.names?.length === 0;
    return {
      ...constants([...new Set(pick(left, new Set(right)))], result.element),
      names: unnamed ? NONE : undefined,
    };
  };
}

function setequal(x: Shape, call: Call): Shape {
  const [forth, back] = [positionsIn(x, call.shape('y')), positionsIn(call.shape('y'), x)];
  return forth && back ? constant(!forth.includes(0) && !back.includes(0)) : BOOL;
}

export default definePackage({
  rows: describedRows('base', {
    '%in%': forEachOf('x', { wholeUnions: true, result: membership('table') }),
    '%notin%': forEachOf('x', flat('bool')),
    'is.element': membership('set'),
    match: forEachOf('x', { roles: { nomatch: 'whole' }, wholeUnions: true, result: match }),
    'pmatch charmatch findInterval': forEachOf('x', flat('number')),
    union: setOperation((x, y) => [...x, ...y], addCounts),
    intersect: setOperation(
      (x, y) => x.filter((value) => y.has(value)),
      (x) => x,
    ),
    setdiff: setOperation(
      (x, y) => x.filter((value) => !y.has(value)),
      (x) => x,
    ),
    setequal,
  }),
});
