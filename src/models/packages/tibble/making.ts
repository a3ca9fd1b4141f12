/** Making tibbles, and the helpers of the tibble package. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  anyField,
  atLeast,
  certainNames,
  concatenated,
  constant,
  type Dataset,
  datasetWith,
  distinctOf,
  exactCount,
  exactly,
  exactNames,
  type Fields,
  groupBy,
  isKind,
  join,
  lengthOf,
  list,
  listOf,
  loosen,
  mapFields,
  MAX_LISTED,
  mayBeKind,
  NULL,
  ONE,
  positionOfField,
  scalar,
  type Shape,
  stringOf,
  UNREACHABLE,
  vector,
  withDistinct,
  withRowCount,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { commonType, toColumn } from '../../dialects/tidy/columns.js';
import { commonSize } from '../../dialects/tidy/eval/definitions.js';
import { automaticName, dynamicDots, nameOf, plainValue, subcode } from '../../dialects/tidy/eval/injection.js';
import { inserted } from '../../dialects/tidy/layout.js';
import { joinedColumn } from '../../dialects/tidy/natural-join.js';
import { madeFields, madeTable, newColumns, repaired } from '../../dialects/tidy/new-columns.js';
import { selectValue } from '../../dialects/tidy/select/evaluate.js';
import { binding, CREATE, MUTATE, onColumns } from '../../dialects/tidy/steps.js';
import { rebuilt, TIBBLE } from '../../dialects/tidy/tables.js';
import { compoundVerb, deriving, mixedFrom, TIDY, verbOf, wholeArguments } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import {
  bindColumns,
  differingSizes,
  makeTable,
  type SideBySide,
  type Stacking,
  stackTables,
} from '../../operations/bind.js';
import { areDistinct, insistOn, requireColumns } from '../../operations/demands.js';
import { type ColumnTaking, inspect, recast, takeColumn } from '../../operations/extract.js';
import { compound, row, type RowTraits } from '../../operations/operation.js';
import { sortRows } from '../../operations/rows.js';
import { candidateNames, unselectedFields } from '../../operations/selection.js';
import { argument, isTakenForTable, seenAs, type Table } from '../../operations/traced.js';
import { rowCountOf } from '../../shared/columns.js';
import { cellsOf, namesOf } from '../../shared/items.js';
import { numberedNames } from '../../shared/names.js';
import { allKnown } from '../../shared/text.js';
import { columnNamed, columnsNamed, fieldsFrom, sideBySide, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';

function tibble(call: Call): Table {
  const columns = newColumns(call);
  const { sizes } = columns;
  const fixed = sizes.flatMap((size) => (size && exactCount(size)) ?? []).filter((size) => size !== 1);
  if (new Set(fixed).size > 1) throw differingSizes(call, 'row', fixed);
  const names = call.has('.name_repair') ? [] : call.dots.flatMap(({ name }) => name ?? []);
  insistOn(areDistinct(names, 'give one of them another name'));
  const rows = call.has('.rows') ? ANY_COUNT : sizes.length === 0 ? exactly(0) : commonSize(sizes);
  return madeTable(call, columns, datasetWith(madeFields(call, columns), { ...TIBBLE, rows }));
}

/** Each value is one cell, however long it is. */
function tibbleRow(call: Call): Table {
  const columns = newColumns(call);
  const fields = mapFields(madeFields(call, columns), (column) =>
    isKind(column, 'vector', 'list') ? column : ANY_COLUMN,
  );
  return madeTable(call, columns, datasetWith(fields, { ...TIBBLE, rows: ONE }));
}

function tribble(call: Call): Dataset {
  const dots = dynamicDots(call);
  const headers = dots.map(({ operand: { code } }) => {
    const name = code && isCallTo(code.expr, '~') ? code.expr.args[0]?.value : undefined;
    return code && name && nameOf(call, { code: subcode(code, name) });
  });
  const width = headers.includes(undefined) ? headers.indexOf(undefined) : headers.length;
  const cells = dots.slice(width).map((dot) => plainValue(call, dot.operand));
  const [first] = cells;
  if (
    width === 0 ||
    (first && mayBeKind(first, 'formula') && first.kind !== 'unknown') ||
    dots.some((dot) => dot.open)
  ) {
    return datasetWith(UNKNOWN_COLUMNS, TIBBLE);
  }
  const cellsByColumn = groupBy(cells.entries(), ([at]) => at % width);
  const entries = headers.slice(0, width).map((name = '', index) => {
    const own = cellsByColumn.get(index)?.map(([, cell]) => cell) ?? [];
    const areScalars = own.length > 0 && own.every((cell) => cell.kind === 'vector' && exactCount(cell.length) === 1);
    const values = allKnown(own.map(distinctOf));
    const type = areScalars ? own.reduce(commonType, UNREACHABLE) : ANY_COLUMN;
    return { name, shape: withDistinct(type, values && concatenated(values)) };
  });
  return datasetWith(fieldsFrom(entries), { ...TIBBLE, rows: exactly(Math.floor(cells.length / width)) });
}

function tableFrom(call: Call, x: Shape): Pick<Dataset, 'fields' | 'rows'> {
  if (x.kind === 'dataset')
    return { fields: fieldsFrom(x.fields.entries, x.fields.exact, x.fields.rest), rows: x.rows };
  if (
    x.kind === 'list' &&
    x.fields.exact &&
    !x.fields.entries.some(({ shape }) => shape.kind !== 'unknown' && mayBeKind(shape, 'null'))
  ) {
    const sizes = x.fields.entries.map(({ shape }) => rowCountOf(shape));
    return {
      fields: mapFields(fieldsFrom(x.fields.entries), toColumn),
      rows: sizes.length > 0 ? commonSize(sizes) : ANY_COUNT,
    };
  }
  if (x.kind === 'vector' && x.classes?.length === 0) return { fields: columnNamed('value', x), rows: x.length };
  if (x.kind !== 'matrix' || x.classes?.length !== 0 || x.dims?.length !== 2)
    return { fields: UNKNOWN_COLUMNS, rows: ANY_COUNT };
  const [rows = ANY_COUNT, width = ANY_COUNT] = x.dims;
  const count = exactCount(width);
  const numbered =
    count !== undefined && count <= MAX_LISTED && !call.has('.name_repair') ? numberedNames('V', count) : undefined;
  return { fields: columnsNamed(x.columnNames?.length === 0 ? numbered : x.columnNames, toColumn(cellsOf(x))), rows };
}

function asTibble(call: Call): Table {
  const x = argument(call, 'x');
  const { fields, rows } = tableFrom(call, x.shape);
  const rowNames = call.shape('rownames', NULL);
  // NA keeps the row names as they are.
  const addsColumn = rowNames.kind !== 'null' && !(rowNames.kind === 'vector' && rowNames.element === 'bool');
  const own = repaired(call, fields);
  const first = columnNamed(stringOf(rowNames), vector('string'));
  const columns = addsColumn ? sideBySide(first, own) : own;
  const result = datasetWith(columns, { ...TIBBLE, rows: call.has('.rows') ? ANY_COUNT : rows });
  if (isTakenForTable(x) && call.args.length === 1) return seenAs(x, result);
  if (x.shape.kind !== 'dataset' || own !== fields) return mixedFrom(call, x, result);
  return addsColumn ? deriving(call, seenAs(x, x.shape), [], first, result) : seenAs(x, result);
}

function asRow(call: Call): Dataset {
  const x = call.shape('x');
  const names = isKind(x, 'vector', 'list') && !call.has('.name_repair') ? namesOf(x) : undefined;
  const column = x.kind === 'vector' ? toColumn(x) : ANY_COLUMN;
  return datasetWith(names?.length ? columnsNamed(names, column) : UNKNOWN_COLUMNS, { ...TIBBLE, rows: ONE });
}

function enframe(call: Call): Dataset {
  const x = call.shape('x');
  const names =
    call.has('name') && call.shape('name').kind === 'null'
      ? columnsNamed([], NULL)
      : columnNamed(call.string('name', 'name'), vector('any'));
  const values = columnNamed(call.string('value', 'value'), isKind(x, 'vector', 'list') ? toColumn(x) : ANY_COLUMN);
  return datasetWith(sideBySide(names, values), {
    ...TIBBLE,
    rows: isKind(x, 'vector', 'list') ? lengthOf(x) : ANY_COUNT,
  });
}

function addColumn(call: Call, table: Table): SideBySide {
  const { fields } = table.shape;
  const columns = newColumns(call);
  const added = madeFields(call, columns);
  const side = ['.before', '.after'].find((formal) => call.has(formal));
  const name = side && call.string(side);
  const place = name === undefined ? side && call.number(side) : positionOfField(fields, name) + 1;
  const position = typeof place !== 'number' || place < 1 ? undefined : side === '.before' ? place - 1 : place;
  const placed = (): Fields => (call.has('.name_repair') ? UNKNOWN_COLUMNS : inserted(fields, position, added, []));
  const result = rebuilt(table.shape, side === undefined ? sideBySide(fields, added) : placed());
  const blocks = [
    { value: table, fields },
    { value: columns.table, fields: loosen(columns.defined) },
  ];
  return { blocks, keepsNames: !call.has('.name_repair'), layout: () => result };
}

function addRow(call: Call, table: Table): Stacking {
  const data = table.shape;
  const { table: added, defined } = newColumns(call);
  // The new row can bring no new column.
  requireColumns(data.fields, certainNames(defined));
  const fields = mapFields(data.fields, (column, name) =>
    name === undefined ? join(column, ANY_COLUMN) : joinedColumn({ name, shape: column }, defined).shape,
  );
  return { parts: [table, added], byName: true, layout: () => rebuilt(data, fields, atLeast(data.rows[0])) };
}

function withFirstColumn(otherwise: string, column: Shape): Model {
  return compoundVerb('.data:data, var', onColumns('data-mutate', 'var'), (call, table) => {
    const added = columnNamed(call.string('var', otherwise), column);
    return deriving(call, table, [], added, rebuilt(table.shape, sideBySide(added, table.shape.fields)));
  });
}

/** The row names are no column, so what they were made of counts for the rows. */
function columnToRowNames(call: Call, table: Table): Table {
  const { fields, selection } = selectValue(call, table.shape.fields, call.shape('var', constant('rowname')));
  const result = datasetWith(unselectedFields(fields, selection), { rows: table.shape.rows, flavor: 'data.frame' });
  const by = [inspect(call, { table, cells: candidateNames(selection), result })];
  return seenAs(sortRows(call, { table, dialect: TIDY, by }), result);
}

function deframe(_: Call, table: Table): ColumnTaking {
  const { fields, rows } = table.shape;
  const column = (fields.exact ? (fields.entries[1] ?? fields.entries[0])?.shape : undefined) ?? anyField(fields);
  return { table, among: exactNames(fields)?.slice(0, 2), result: withRowCount(column, rows) };
}

/** A row that makes a table, of which any part may come from any argument. */
const making = (traits: RowTraits, layout: (call: Call) => Dataset): Model =>
  row(makeTable, traits, (call) => ({
    blocks: wholeArguments(call).map((value) => ({ value, fields: UNKNOWN_COLUMNS })),
    layout: () => layout(call),
  }));

function namedList(call: Call): Shape {
  const dots = dynamicDots(call);
  const names = allKnown(dots.map((dot) => (dot.open ? undefined : (dot.name ?? automaticName(call, dot.operand)))));
  const variables: Record<string, Shape> = {};
  const values = dots.map(({ name, operand: { code, value } }) => {
    const shape = code ? call.evaluate(code, { variables }) : value;
    if (name !== undefined) variables[name] = shape;
    return shape;
  });
  return names ? list(values.map((shape, index) => ({ name: names[index] ?? '', shape }))) : listOf();
}

export default definePackage({
  traits: {
    'labels by code': 'tibble lst',
    'tracks values': 'tibble tribble as_tibble add_column rownames_to_column rowid_to_column',
  },
  reexports: { dplyr: ['glimpse'], rlang: ['has_name'] },
  rows: {
    data_frame: compound({ signature: '...:lazy', step: CREATE }, tibble),
    tibble: compound({ signature: '...:lazy, .rows, .name_repair:flag', step: CREATE }, tibble),
    tibble_row: compound({ signature: '...:lazy, .name_repair:flag', step: CREATE }, tibbleRow),
    'tribble frame_data': making({ signature: '...:lazy' }, tribble),
    'as_tibble as.tibble as_data_frame': compound(
      {
        signature: 'x, ..., .rows, .name_repair:flag, rownames',
        step: { kind: (site) => (isKind(site.shape('x'), 'matrix', 'list', 'vector') ? 'data-create' : undefined) },
      },
      asTibble,
    ),
    as_tibble_row: making({ signature: 'x, .name_repair:flag', step: false }, asRow),
    as_tibble_col: making({ signature: 'x, column_name', step: false }, (call) =>
      datasetWith(columnNamed(call.string('column_name', 'value'), toColumn(call.shape('x'))), TIBBLE),
    ),
    enframe: making({ signature: 'x, *' }, enframe),
    deframe: verbOf(takeColumn, 'x:data', false, deframe),
    lst: { signature: '...:lazy', result: namedList },
    add_column: verbOf(bindColumns, '.data:data, ...:lazy, .name_repair:flag, *', MUTATE, addColumn),
    'add_row add_case': verbOf(stackTables, '.data:data, ...:lazy, *', binding('rows', '.data'), addRow),
    rownames_to_column: withFirstColumn('rowname', vector('string')),
    rowid_to_column: withFirstColumn('rowid', vector('number')),
    column_to_rownames: compoundVerb('.data:data, var', onColumns('data-select', 'var'), columnToRowNames),
    remove_rownames: verbOf(recast, '.data:data', false, (_, table) => ({
      table,
      result: rebuilt(table.shape, table.shape.fields),
    })),
    has_rownames: { signature: '.data:shape', result: scalar('bool') },
    'is_tibble is.tibble': { signature: 'x:shape', result: scalar('bool') },
    view: { signature: 'x:alias, *', effects: ['invisible'], result: (call) => call.shape('x') },
  },
});
