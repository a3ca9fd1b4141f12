/** `:=` and `set()`. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  constant,
  type Dataset,
  exactCount,
  foldShape,
  join,
  lengthOf,
  list,
  listOf,
  mapOptions,
  optionOf,
  type Shape,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import type { CallExpr, Expr } from '../../../flowr/syntax.js';
import { containsNode, isCallTo } from '../../../flowr/walk.js';
import type { Call, Code, Scope } from '../../call.js';
import { withRows } from '../../shared/columns.js';
import { assumeAtomic, cellsOf, itemOf, recycledItem } from '../../shared/items.js';
import { subscriptOf } from '../base/subscript.js';
import { rewriteColumns } from '../base/write-dataset.js';
import { withoutStrayRows } from './tables.js';

/** What a column holds after a value is assigned. Unless the value replaces it whole, it is converted to the old type. */
function assignedColumn(old: Shape | undefined, value: Shape, whole: boolean): Shape {
  const column =
    value.kind === 'unknown'
      ? ANY_COLUMN
      : mapOptions(value, (option) => (option.kind === 'matrix' ? join(option, cellsOf(option)) : option));
  if (!old || column.kind === 'null' || (whole && lengthOf(column)[0] > 1)) return column;
  return join(old, column);
}

/** A list on the right holds one value per column; anything else goes into each. */
function valueFor(value: Shape, nth: number | undefined): Shape {
  return mapOptions(assumeAtomic(value), (option) => {
    if (option.kind !== 'list' && option.kind !== 'dataset') return option;
    const item = (nth === undefined ? undefined : recycledItem(option, nth)) ?? itemOf(option);
    // For a single column, a longer list is the column itself.
    return nth === undefined && lengthOf(option)[1] > 1 ? join(item, listOf()) : item;
  });
}

export function assignColumns(data: Dataset, targets: Shape, value: Shape, whole: boolean): Dataset {
  // For a single column, a table or a longer list may be the column itself.
  const given = assumeAtomic(value);
  const single =
    exactCount(lengthOf(targets)) === 1 &&
    (optionOf(given, 'dataset') ?? (optionOf(given, 'list') && exactCount(lengthOf(given)) !== 1));
  const index = subscriptOf({ shape: targets });
  const grown = lengthOf(data)[0] === 0 && data.rows[0] === 0 ? withRows(data, ANY_COUNT) : data;
  const written = rewriteColumns(grown, index, (old, nth) =>
    assignedColumn(
      old,
      single ? join(ANY_COLUMN, optionOf(given, 'dataset') ? ANY_DATASET : UNREACHABLE) : valueFor(value, nth),
      whole,
    ),
  );
  return withoutStrayRows(written);
}

export const isAssignment = (expr: Expr | undefined): expr is CallExpr => isCallTo(expr, ':=', 'let');

/** Evaluates the two sides of `a := v`, `(names) := list(...)` or `` `:=`(a = v, b = w) ``, and gives the change. */
export function assignmentOf(
  call: Call,
  node: CallExpr,
  scope: Scope,
  evaluate: (code: Code) => Shape,
  whole: boolean,
): (table: Dataset) => Dataset {
  const [left, right] = node.args;
  const valueOf = (expr: Expr | undefined): Shape => (expr ? evaluate({ expr, scope }) : call.unknown());
  if (left?.value && !left.name) {
    const bare = left.value.kind === 'name' && call.flag('with', true) ? left.value.name : undefined;
    const usesSubset = containsNode(left.value, (part) => part.kind === 'name' && part.name === '.SD');
    const targets =
      bare !== undefined
        ? constant(bare)
        : usesSubset
          ? valueOf(left.value)
          : call.evaluate({ expr: left.value, scope });
    const value = valueOf(right?.value);
    return (table) => assignColumns(table, targets, value, whole);
  }
  const pairs = node.args.flatMap(({ name, value }) =>
    name ? [{ name, shape: list([{ name, shape: valueOf(value) }]) }] : [],
  );
  return (table) =>
    foldShape(pairs, table, (sofar, { name, shape }) => assignColumns(sofar, constant(name), shape, whole));
}
