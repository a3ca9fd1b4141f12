/** `cbind` and `rbind`. */
import {
  addCounts,
  addUnknownFields,
  allDiffer,
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  anyField,
  asColumn,
  atLeast,
  atMost,
  ATOMIC,
  certainNames,
  type Dataset,
  datasetWith,
  fieldShape,
  type Flavor,
  foldShape,
  hasField,
  isClosed,
  isKind,
  join,
  joinAll,
  lengthOf,
  looseFields,
  mapFields,
  mapOptions,
  MAX_LEADING_TABLES,
  mayBeKind,
  NULL,
  openDataset,
  type Option,
  optionOf,
  removeUnknownFields,
  type Shape,
  uniteDependences,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';
import { type Axis, withoutTables } from '../../dialects/base/bind-arrays.js';
import { BASE_FRAME, frameOf, frameOfList, framePlan } from '../../dialects/base/frame-layout.js';
import { isFrame, matricesConform, plainRowsOf } from '../../dialects/base/requirements.js';
import { mayKeepGeometry } from '../../dialects/tidy/geometry.js';
import { definePackage } from '../../model.js';
import { bindColumns, stackTables } from '../../operations/bind.js';
import { insistOn } from '../../operations/demands.js';
import { takeCells } from '../../operations/extract.js';
import { telling } from '../../operations/members.js';
import { compound } from '../../operations/operation.js';
import { anyOf, given, givenDots, isTakenForTable, seenAs, type Table, type Traced } from '../../operations/traced.js';
import { asDataset, makesFactors, rowCountOf, withFields } from '../../shared/columns.js';
import { assumeAtomic, cellsOf } from '../../shared/items.js';
import { stackColumn, stackRows } from '../../shared/stack.js';
import type { StepRule } from '../../step.js';

/** Where methods conflict, R before 4.0 and after differ, so mixed flavors leave the flavor open. */
function boundFlavor(tables: readonly Dataset[]): Flavor | undefined {
  const [first] = tables;
  if (tables.some((table) => !table.flavor)) return undefined;
  return first?.flavor === 'data.table'
    ? 'data.table'
    : tables.some((table) => table.flavor === 'data.table')
      ? undefined
      : 'data.frame';
}

const tablesIn = (args: readonly Arg[]): Dataset[] => args.flatMap(({ shape }) => optionOf(shape, 'dataset') ?? []);

/** readr's class has no method. Classes that are not known are taken for `sf` only where sf is loaded (assumption A16). */
const mayHaveOwnMethod = (call: Call, table: Dataset): boolean =>
  mayKeepGeometry(call, table) || (table.classes?.some((name) => name !== 'spec_tbl_df') ?? false);

function bindTableColumns(call: Call, args: readonly Arg[]): Table {
  const tables = tablesIn(args);
  const flavor = boundFlavor(tables);
  const style = { factors: makesFactors(call), checkNames: false };
  const plan = framePlan(call, args, { ...style, flavor: flavor ?? 'data.frame' });
  const bound = flavor
    ? plan.layout()
    : (join(plan.layout(), frameOf(args, { ...style, flavor: 'data.table' })) as Dataset);
  // dplyr's method for grouped tables repairs names in its own way, and sf's moves the geometry.
  const special = tables.some((table) => table.groups?.length !== 0 || mayHaveOwnMethod(call, table));
  if (!special) return bindColumns(call, { ...plan, layout: () => bound });
  const names = certainNames(bound.fields);
  const settled =
    allDiffer(names) &&
    args.every(({ name, shape }) => (name ? isKind(assumeAtomic(shape), 'vector') : shape.kind === 'dataset')) &&
    !tables.some((table) => table.classes && mayHaveOwnMethod(call, table));
  const fields = settled ? bound.fields : addUnknownFields(removeUnknownFields(bound.fields), ANY_COLUMN);
  // dplyr's method recycles one value to no rows.
  const rows = tables.some((table) => table.rows[0] === 0) ? atMost(bound.rows) : bound.rows;
  const layout = (): Dataset => ({ ...bound, fields, rows, flavor: undefined, groups: undefined, classes: undefined });
  return bindColumns(call, { ...plan, keepsNames: settled, layout });
}

/** A column after rows of another argument are added; `rbind` keeps the first table's factors. */
function extendedColumn(old: Shape, added: Shape, surely: boolean): Shape {
  if (old.kind === 'vector' && old.element === 'factor' && isKind(added, 'vector'))
    return vector('factor', ANY_COUNT, { classes: old.classes });
  return added.kind === 'vector'
    ? join(stackColumn(old, asColumn(added)), surely ? UNREACHABLE : old)
    : joinAll([old, ANY_COLUMN, added.kind === 'unknown' ? UNREACHABLE : asColumn(added)]);
}

function appendRows(top: Dataset, shape: Shape, fill: boolean | undefined): Dataset {
  if (shape.kind === 'union') return joinAll(shape.options.map((option) => appendRows(top, option, fill))) as Dataset;
  if (shape.kind === 'null') return top;
  if (shape.kind === 'dataset' && fill !== false) return stackRows(top, [shape], true);
  if (fill !== false)
    return {
      ...top,
      fields: addUnknownFields(
        mapFields(top.fields, () => ANY_COLUMN),
        ANY_COLUMN,
      ),
      rows: atLeast(top.rows[0]),
    };
  const columnFor = (name: string | undefined): Shape => {
    if (shape.kind === 'dataset' && name !== undefined && hasField(shape.fields, name))
      return fieldShape(shape.fields, name);
    if (shape.kind === 'dataset' || shape.kind === 'list') return anyField(shape.fields);
    return shape.kind === 'matrix' ? cellsOf(shape) : shape.kind === 'vector' ? shape : ANY_COLUMN;
  };
  const surely = rowCountOf(shape)[0] > 0;
  const fields = mapFields(top.fields, (old, name) => extendedColumn(old, columnFor(name), surely));
  const rows =
    shape.kind === 'dataset' || shape.kind === 'matrix'
      ? rowCountOf(shape)
      : shape.kind === 'vector'
        ? ([Math.min(shape.length[0], 1), 1] as const)
        : ANY_COUNT;
  return {
    ...top,
    fields,
    rows: addCounts(top.rows, rows),
  };
}

/** The first table that is not empty gives the columns; any before it may be dropped. */
function stackedTable(call: Call, parts: readonly Arg[]): Dataset {
  // A table without columns adds no rows.
  const counted = (option: Option): Shape =>
    option.kind === 'dataset' && lengthOf(option)[0] === 0 ? { ...option, rows: atMost(option.rows) } : option;
  const args = parts.map((arg) => ({ ...arg, shape: mapOptions(arg.shape, counted) }));
  const fill = call.flag('fill', false);
  const outcomes: Shape[] = [];
  for (const [at, { shape }] of args.entries()) {
    const table = optionOf(shape, 'dataset');
    if (!table && shape.kind !== 'unknown' && !optionOf(shape, 'matrix')) continue;
    const byPosition = args.some((other) => !isKind(other.shape, 'dataset', 'null'));
    if (table && isClosed(table.fields) && lengthOf(table)[0] === 0 && byPosition)
      outcomes.push(openDataset([], { flavor: table.flavor }));
    if (table && lengthOf(table)[1] === 0) continue;
    const others = args.filter((_, i) => i !== at);
    const start = table ?? ANY_DATASET;
    const stacked = foldShape(others, start, (top, other) => appendRows(top, other.shape, fill));

    // An empty table is dropped, and takes its names with it unless the others must have the same.
    // One of unbounded size is not empty (assumption A21).
    const mayDrop =
      table?.rows[0] === 0 &&
      table.rows[1] < Infinity &&
      table.flavor !== 'data.table' &&
      others.some((other) => other.shape.kind !== 'null');
    const dropped = mayDrop && table.rows[1] === 0;
    outcomes.push(stacked);
    if (mayDrop && byPosition) outcomes.push(withFields(stacked, looseFields([], ANY_COLUMN)));
    if (shape.kind === 'dataset' && !dropped && (!isClosed(shape.fields) || lengthOf(shape)[0] > 0)) break;
    if (outcomes.length > MAX_LEADING_TABLES) return ANY_DATASET;
  }
  const onlyEmpty = args.every(({ shape }) => isKind(shape, 'dataset', 'null'));
  const result =
    outcomes.length > 0 ? asDataset(joinAll(outcomes)) : onlyEmpty ? (tablesIn(args)[0] as Dataset) : openDataset();
  const tables = tablesIn(args);
  const alike = tables.every(
    (table) =>
      table.flavor === tables[0]?.flavor ||
      (tables[0]?.flavor === result.flavor && lengthOf(tables[0] as Dataset)[0] > 0),
  );
  // Without any column, base R's method starts from a plain data frame.
  const mayBePlain = result.flavor === 'tibble' && lengthOf(result)[0] === 0 && isClosed(result.fields);
  const bound = { ...result, flavor: alike && !mayBePlain ? result.flavor : undefined };
  return call.has('idcol') ? withFields(bound, addUnknownFields(bound.fields, ATOMIC)) : bound;
}

const bindStep = (axis: string): StepRule => ({
  kind: 'data-bind',
  subject: '...',
  anyObject: true,
  params: () => ({ axis }),
});

/** Base R's method passes over tables without rows; those of other packages may fill in what is missing. */
function alikeTables(parts: readonly Traced[]): Table[] {
  const tables = parts.flatMap((part) => (part.shape.kind === 'dataset' ? seenAs(part, part.shape) : []));
  if (tables.length === parts.length && tables.every(({ shape }) => shape.flavor === 'data.table')) return tables;
  if (!parts.every(({ shape }) => plainRowsOf(shape))) return [];
  const filled = parts.flatMap((part) =>
    isFrame(part.shape) && part.shape.rows[0] > 0 ? seenAs(part, part.shape) : [],
  );
  return filled[0]?.arg === parts[0]?.arg ? filled : [];
}

/** Without a table, the first list that has rows gives the columns. */
function stackedRecords(call: Call, args: readonly Arg[]): Dataset {
  const first = args[0]?.shape;
  if (first?.kind !== 'list' || !first.fields.exact) return openDataset();
  const { entries } = first.fields;
  const isRecord =
    entries.length > 0 &&
    entries.every(({ name, shape }) => name !== '' && shape.kind === 'vector' && shape.length[0] > 0);
  if (!isRecord) return openDataset();
  const { fields } = frameOfList(first, { ...BASE_FRAME, factors: makesFactors(call), checkNames: true });
  return datasetWith(
    mapFields(fields, () => ANY_COLUMN),
    BASE_FRAME,
  );
}

function bindTableRows(call: Call, args: readonly Arg[]): Traced {
  const parts = args.map((arg) => given(call, arg, arg.shape));
  return stackTables(call, {
    parts,
    byName: call.flag('use.names', true),
    alike: call.args.some(({ name }) => name === 'fill') ? [] : alikeTables(parts),
    layout: () => (tablesIn(args).length > 0 ? stackedTable : stackedRecords)(call, args),
  });
}

/** Base R's method takes data.table's options for further rows. */
const bindsOptionAsRow = (call: Call): boolean =>
  (call.has('use.names') || call.has('idcol') || call.flag('fill', true) === false) &&
  call.dots.some(({ shape }) => shape.kind === 'dataset') &&
  call.dots.every(({ shape }) => isKind(shape, 'vector', 'null') || isFrame(shape));

/** Where no argument has a row, the method for tables gives back the first that has members, even a list. */
const mayGiveRecordBack = (args: readonly Arg[]): boolean =>
  args.some(({ shape }) => optionOf(shape, 'dataset')) &&
  args.some(({ shape }) => {
    const first = shape.kind === 'list' && shape.fields.exact ? shape.fields.entries[0] : undefined;
    return first && lengthOf(first.shape)[1] === 0;
  });

function bind(call: Call, axis: Axis): Traced | Shape {
  const isDirect = call.name.endsWith('.data.frame');
  // Only the methods for tables have options. Without a table, `stringsAsFactors = FALSE` is one more column.
  const isBare = !isDirect && call.dots.every(({ shape }) => isKind(shape, 'vector', 'matrix', 'list', 'null'));
  const operands = isBare ? call.args.filter((arg) => arg !== call.arg('deparse.level')) : call.dots;
  const args = operands.filter((arg) => !arg.empty && arg.shape.kind !== 'null');
  if (args.length === 0) return NULL;
  if (bindsOptionAsRow(call) || (axis === 0 && mayGiveRecordBack(args))) return call.unknown();
  // A single name or number makes that column the row names.
  if (!isBare && call.has('row.names') && lengthOf(call.shape('row.names'))[1] === 1) return call.unknown();
  const asTable = (): Traced => (axis === 0 ? bindTableRows(call, args) : bindTableColumns(call, args));
  if (isDirect || args.some(({ shape }) => shape.kind === 'dataset')) return asTable();
  if (args.some(({ shape }) => mayBeKind(shape, 'object', 'model'))) {
    const parts = givenDots(call).filter(({ shape }) => shape.kind !== 'null');
    const areTables = axis === 0 && parts.every(isTakenForTable);
    return telling(call, call.unknown(), () =>
      areTables ? uniteDependences(parts.map(({ from }) => from)) : undefined,
    );
  }
  insistOn(matricesConform(call, axis === 0 ? 1 : 0));
  const cells = takeCells(call, { values: givenDots(call), by: [], result: withoutTables(call, args, axis) });
  return tablesIn(args).length > 0 ? anyOf(call, [asTable(), cells]) : cells;
}

export default definePackage({
  rows: {
    'cbind cbind.data.frame': compound(
      {
        signature: '..., deparse.level:flag, stringsAsFactors:flag, row.names',
        wholeUnions: true,
        step: bindStep('columns'),
      },
      (call) => bind(call, 1),
    ),
    'rbind rbind.data.frame': compound(
      {
        signature:
          '..., deparse.level:flag, stringsAsFactors:flag, make.row.names:flag, fill:flag, use.names:flag, idcol',
        wholeUnions: true,
        stacksRows: true,
        step: bindStep('rows'),
      },
      (call) => bind(call, 0),
    ),
  },
});
