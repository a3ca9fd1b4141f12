/** Making data.tables, and stacking them. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_COUNT,
  ATOMIC,
  dataset,
  type Dataset,
  datasetWith,
  exactFields,
  exactNames,
  join,
  joinAll,
  lengthOf,
  mapFields,
  mayBeKind,
  mixtureOf,
  NO_SOURCES,
  NULL,
  optionOf,
  optionsOf,
  sameItems,
  type Shape,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { frameOfList, framePlan, type FrameStyle, tableFrom } from '../../dialects/base/frame-layout.js';
import { CONVERT_STEP, CREATE_STEP } from '../../dialects/base/steps.js';
import { asDataTable, DATA_TABLE_DIALECT, sortedByKey } from '../../dialects/data-table/dialect.js';
import { ANY_TABLE, DATA_TABLE, EMPTY_TABLE } from '../../dialects/data-table/tables.js';
import { definePackage } from '../../model.js';
import { makeTable, stackTables } from '../../operations/bind.js';
import { recast } from '../../operations/extract.js';
import { compound, row } from '../../operations/operation.js';
import { sortRows } from '../../operations/rows.js';
import { argument, given, givenDots, seenAs, sourcesOfAll, type Table, type Traced } from '../../operations/traced.js';
import { mayBeGiven } from '../../shared/cells.js';
import { concatFields, withFields, withRows } from '../../shared/columns.js';
import { itemOf, itemsOf } from '../../shared/items.js';
import { stackRows } from '../../shared/stack.js';

const styleOf = (call: Call): FrameStyle => ({
  flavor: 'data.table',
  factors: call.flag('stringsAsFactors', false),
  checkNames: call.flag('check.names', false),
});

function dataTable(call: Call): Traced {
  const table = makeTable(call, framePlan(call, call.dots, styleOf(call)));
  if (!call.has('keep.rownames')) return sortedByKey(call, table);
  return sortedByKey(call, seenAs(table, withFields(table.shape, addUnknownFields(table.shape.fields, ATOMIC))));
}

/** Each argument is one column, under its own name or that of its variable. Its values are sorted, and so decide the rows. */
function sortedColumns(call: Call): Table {
  const blocks = call.dots.map((arg, i) => {
    const { name, shape, code } = arg;
    const written = code?.expr.kind === 'name' ? code.expr.name : `V${i + 1}`;
    const fields = exactFields([{ name: name ?? written, shape: optionOf(shape, 'vector') ?? ANY_COLUMN }]);
    return { value: given(call, arg, shape), fields };
  });
  const table = makeTable(call, {
    blocks,
    layout: () => datasetWith(concatFields(blocks.map(({ fields }) => fields)), DATA_TABLE),
  });
  return sortRows(call, { table, dialect: DATA_TABLE_DIALECT, by: [table] });
}

/** The names come first, without values, and then the cells row by row. */
function byRows(call: Call): Table {
  const columns = call.args.flatMap(({ name, empty }) => (name && empty ? { name, shape: ANY_COLUMN } : []));
  const cells = call.traces ? sourcesOfAll(givenDots(call)) : NO_SOURCES;
  return tableFrom(
    call,
    { shape: NULL, from: mixtureOf(cells) },
    columns.length > 0 ? dataset(columns, DATA_TABLE) : ANY_TABLE,
  );
}

/** The items of a list as tables; NULL and lists without members are skipped. */
function stackable(item: Shape): Dataset | undefined {
  if (item.kind === 'unknown') return ANY_TABLE;
  const tables = optionsOf(item).map((option) => {
    if (option.kind === 'dataset') return datasetWith(option.fields, { ...DATA_TABLE, rows: option.rows });
    return option.kind === 'list' && !option.fields.entries.some(({ shape }) => shape.kind === 'null')
      ? frameOfList(option, { flavor: 'data.table', factors: false, checkNames: false })
      : option.kind === 'null'
        ? UNREACHABLE
        : ANY_TABLE;
  });
  const table = optionOf(joinAll(tables), 'dataset');
  return table && lengthOf(table)[1] > 0 ? table : undefined;
}

function stackList(source: Shape, fill: boolean | undefined): Dataset {
  const items = itemsOf(source);
  const certain = items?.every((item) => item.kind === 'null' || !mayBeKind(item, 'null'));
  if (items && certain) {
    const [first, ...others] = items.flatMap((item) => stackable(item) ?? []);
    if (!first) return EMPTY_TABLE;
    // By position, any column may be put under any other.
    const aligned = others.every(({ fields }) => sameItems(exactNames(fields) ?? [], exactNames(first.fields) ?? ['']));
    const stacked = stackRows(first, others, fill === true);
    if (aligned || fill) return stacked;
    const mixed = mapFields(stacked.fields, () => ANY_COLUMN);
    return withFields(stacked, fill === false ? mixed : addUnknownFields(mixed, ANY_COLUMN));
  }
  const each = stackable(itemOf(source));
  if (!each) return EMPTY_TABLE;
  const stacked = withRows(
    each.fields.exact || fill
      ? each
      : withFields(
          each,
          mapFields(each.fields, () => ANY_COLUMN),
        ),
    ANY_COUNT,
  );
  return lengthOf(source)[0] > 0 && !mayBeKind(itemOf(source), 'null')
    ? stacked
    : (join(stacked, EMPTY_TABLE) as Dataset);
}

function stackedTable(call: Call): Dataset {
  const table = stackList(call.shape('l'), call.flag('fill', false));
  const id = mayBeGiven(call, 'idcol') ? (call.string('idcol') ?? call.flag('idcol', false)) : false;
  if (id === false) return table;
  if (id === undefined || lengthOf(table)[0] === 0) return withFields(table, addUnknownFields(table.fields, ATOMIC));
  return withFields(
    table,
    concatFields([exactFields([{ name: id === true ? '.id' : id, shape: ATOMIC }]), table.fields]),
  );
}

export default definePackage({
  rows: {
    'data.table': compound(
      {
        signature: '..., *',
        wholeUnions: true,
        step: CREATE_STEP,
      },
      dataTable,
    ),
    'as.data.table': compound({ signature: 'x, keep.rownames, ...', step: CONVERT_STEP }, (call) =>
      asDataTable(call, argument(call, 'x')),
    ),
    CJ: compound({ signature: '...:cells, *', wholeUnions: true, step: CREATE_STEP }, sortedColumns),
    rowwiseDT: compound({ signature: '...', step: { kind: 'data-create' } }, byRows),
    copy: row(recast, { signature: 'x', wholeUnions: true, strict: true }, (call) => ({
      table: argument(call, 'x'),
      result: call.shape('x'),
    })),
    rbindlist: row(
      stackTables,
      {
        signature: 'l, use.names:flag, *',
        step: { params: () => ({ axis: 'rows' }) },
      },
      (call) => {
        const list = argument(call, 'l');
        const items = call.flag('fill', false) === false && list.shape.kind === 'list' ? itemsOf(list.shape) : [];
        const alike = items?.flatMap((shape) => (shape.kind === 'dataset' ? seenAs(list, shape) : []));
        return {
          parts: [list],
          byName: undefined,
          fills: call.flag('fill', false),
          alike,
          layout: () => stackedTable(call),
        };
      },
    ),
  },
});
