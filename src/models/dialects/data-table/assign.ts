/** `:=` and `set()`. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  asColumn,
  constant,
  type Dataset,
  dataset,
  exactCount,
  INDEPENDENT,
  type Interval,
  join,
  lengthOf,
  list,
  listOf,
  mapOptions,
  mixtureOf,
  optionOf,
  orNull,
  type Shape,
  type Sources,
  uniteSources,
  UNREACHABLE,
  withMergedSources,
  withSomeValues,
} from '../../../../lattice/index.js';
import type { CallExpr, Expr } from '../../../flowr/syntax.js';
import { containsNode, isCallTo } from '../../../flowr/walk.js';
import { plural } from '../../../project/printable.js';
import type { Call, Code, Scope } from '../../call.js';
import { fillsRows, UnmetDemand } from '../../operations/demands.js';
import { setCells } from '../../operations/set-columns.js';
import { independent, type Table, type Traced } from '../../operations/traced.js';
import { withAnyCells, withMissingCells, withRows } from '../../shared/columns.js';
import { assumeAtomic, cellsOf, itemOf, itemsOf, recycledItem } from '../../shared/items.js';
import { subscriptOf } from '../base/subscript.js';
import { rewriteColumns } from '../base/write-dataset.js';
import { type Evaluated, isSubset, itemsOfCode, sourcesOfCode } from './computing.js';
import { columnNames } from './scope.js';
import { ANY_TABLE, withoutStrayRows } from './tables.js';

/** What a column holds after a value is assigned. Unless the value replaces it whole, it is converted to the old type. */
function assignedColumn(old: Shape | undefined, value: Shape, whole: boolean): Shape {
  const column =
    value.kind === 'unknown'
      ? ANY_COLUMN
      : mapOptions(value, (option) => (option.kind === 'matrix' ? join(option, cellsOf(option)) : option));
  // With `i` or `by`, NULL removes nothing; but `by` may itself be NULL.
  if (column.kind === 'null') return whole || !old ? column : orNull(old);
  if (whole && (!old || lengthOf(column)[0] > 1)) return column;
  // The other rows of a new column are NA, or NULL in a list.
  const cells = whole ? column : withMissingCells(column);
  if (old) return join(withAnyCells(old), cells);
  return mapOptions(cells, (option) => (option.kind === 'vector' ? withSomeValues(asColumn(option)) : option));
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

/** What one `targets := value` writes. */
export interface Update {
  /** Names or positions. */
  readonly targets: Shape;
  readonly value: Shape;
  /** The sources of each of this many columns, or one entry for all. */
  readonly sources: (count: number | undefined) => readonly Sources[];
}

/** A list must have one item or one for each column, and each of them one value or one for each row. */
export function updateFits({ targets, value }: Update, rows: Interval): UnmetDemand | undefined {
  const columns = exactCount(lengthOf(targets));
  const items = value.kind === 'list' ? itemsOf(value) : [value];
  // For a single column, a list may be the column itself.
  if (!columns || !items || (columns === 1 && value.kind === 'list')) return undefined;
  if (items.length > 1 && items.length !== columns)
    return new UnmetDemand('replacement-length', `${plural(columns, 'column')} are given ${items.length} values`);
  return items.map((item) => fillsRows(item.kind === 'vector' ? item.length : undefined, rows)).find(Boolean);
}

/** Where an update writes: `where` chooses the rows, and a `whole` column does not keep its type. */
export interface Extent {
  readonly where: readonly Traced[] | undefined;
  readonly whole: boolean;
}

function rewritten(data: Dataset, { targets, value }: Update, whole: boolean): Dataset {
  // For a single column, a table or a longer list may be the column itself.
  const given = assumeAtomic(value);
  const single =
    exactCount(lengthOf(targets)) === 1 &&
    (optionOf(given, 'dataset') ?? (optionOf(given, 'list') && exactCount(lengthOf(given)) !== 1));
  // A table without columns takes its rows from the first that it gets.
  const grown = lengthOf(data)[0] === 0 && data.rows[0] === 0 ? withRows(data, ANY_COUNT) : data;
  return rewriteColumns(grown, subscriptOf({ shape: targets }), (old, nth) =>
    assignedColumn(
      old,
      single ? join(ANY_COLUMN, optionOf(given, 'dataset') ? ANY_DATASET : UNREACHABLE) : valueFor(value, nth),
      whole,
    ),
  );
}

/** The columns that an update writes, each with the sources of its new cells. */
function writtenColumns(data: Dataset, { targets, sources }: Update): Table {
  const names = columnNames(data, targets);
  const each = sources(names?.length);
  if (!names) return { shape: ANY_TABLE, from: mixtureOf(uniteSources(each)) };
  const columns = names.map((name, nth) => [name, each[nth] ?? uniteSources(each)] as const);
  return {
    shape: dataset(names.map((name) => ({ name, shape: ANY_COLUMN }))),
    from: withMergedSources(INDEPENDENT, columns),
  };
}

export const updated = (call: Call, table: Table, update: Update, { where, whole }: Extent): Table =>
  setCells(call, {
    table,
    where,
    columns: () => columnNames(table.shape, update.targets),
    value: call.traces ? writtenColumns(table.shape, update) : independent(update.value),
    result: withoutStrayRows(rewritten(table.shape, update, whole)),
  });

export const isAssignment = (expr: Expr | undefined): expr is CallExpr => isCallTo(expr, ':=', 'let');

/** Evaluates the two sides of `a := v`, `(names) := list(...)` or `let(a = v, b = w)`. */
export function updatesOf(call: Call, { args }: CallExpr, scope: Scope, compute: (code: Code) => Evaluated): Update[] {
  const [left, right] = args;
  if (!left?.value || left.name || !right?.value) {
    return args.flatMap(({ name, value }): Update[] => {
      if (!name || !value) return [];
      const computed = compute({ expr: value, scope });
      return [
        {
          targets: constant(name),
          value: list([{ name, shape: computed.shape }]),
          sources: () => [sourcesOfCode(computed)],
        },
      ];
    });
  }
  const code = { expr: left.value, scope };
  const bare = code.expr.kind === 'name' && call.flag('with', true) ? code.expr.name : undefined;
  const targets =
    bare !== undefined ? constant(bare) : containsNode(code.expr, isSubset) ? compute(code).shape : call.evaluate(code);
  const computed = compute({ expr: right.value, scope });
  const sources = (count: number | undefined): Sources[] =>
    itemsOfCode(computed, count)?.map((item) => item.sources) ?? [sourcesOfCode(computed)];
  return [{ targets, value: computed.shape, sources }];
}
