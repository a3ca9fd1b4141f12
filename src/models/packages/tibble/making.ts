/** Making tibbles, and the helpers of the tibble package. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  anyField,
  atLeast,
  constant,
  type Dataset,
  datasetWith,
  exactCount,
  exactly,
  groupBy,
  isKind,
  join,
  lengthOf,
  list,
  listOf,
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
  withRowCount,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { commonType, toColumn } from '../../dialects/tidy/columns.js';
import { commonSize } from '../../dialects/tidy/eval/definitions.js';
import { automaticName, dynamicDots, nameOf, plainValue, subcode } from '../../dialects/tidy/eval/injection.js';
import { inserted } from '../../dialects/tidy/layout.js';
import { joinedColumn } from '../../dialects/tidy/natural-join.js';
import { madeFields, newColumns, repaired } from '../../dialects/tidy/new-columns.js';
import { selectValue } from '../../dialects/tidy/select/evaluate.js';
import { binding, CREATE, MUTATE, onColumns } from '../../dialects/tidy/steps.js';
import { rebuilt, TIBBLE, verb } from '../../dialects/tidy/tables.js';
import { definePackage, type Model } from '../../model.js';
import { unselectedFields } from '../../operations/selection.js';
import { rowCountOf } from '../../shared/columns.js';
import { cellsOf } from '../../shared/items.js';
import { numberedNames } from '../../shared/names.js';
import { allKnown } from '../../shared/text.js';
import { columnNamed, columnsNamed, fieldsFrom, sideBySide, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';

function tibble(call: Call): Dataset {
  const columns = newColumns(call);
  const { sizes } = columns;
  const fixed = new Set(
    sizes.map((size) => size && exactCount(size)).filter((size) => size !== undefined && size !== 1),
  );
  if (fixed.size > 1) {
    call.fail('non-conformable', `the columns have differing sizes: ${[...fixed].join(', ')}`);
  }
  const rows = call.has('.rows') ? ANY_COUNT : sizes.length === 0 ? exactly(0) : commonSize(sizes);
  return datasetWith(madeFields(call, columns), { ...TIBBLE, rows });
}

function tribble(call: Call): Shape {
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
    return { name, shape: areScalars ? own.reduce(commonType, UNREACHABLE) : ANY_COLUMN };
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

function asTibble(call: Call): Shape {
  const { fields, rows } = tableFrom(call, call.shape('x'));
  const rowNames = call.shape('rownames', NULL);
  // NA keeps the row names as they are.
  const addsColumn = rowNames.kind !== 'null' && !(rowNames.kind === 'vector' && rowNames.element === 'bool');
  const own = repaired(call, fields);
  const columns = addsColumn ? sideBySide(columnNamed(stringOf(rowNames), vector('string')), own) : own;
  return datasetWith(columns, { ...TIBBLE, rows: call.has('.rows') ? ANY_COUNT : rows });
}

function enframe(call: Call): Shape {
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

function addColumn(call: Call, data: Dataset): Shape {
  const { fields } = data;
  const added = madeFields(call, newColumns(call));
  const side = ['.before', '.after'].find((formal) => call.has(formal));
  if (side === undefined) return rebuilt(data, sideBySide(fields, added));
  const name = call.string(side);
  const place = name === undefined ? call.number(side) : positionOfField(fields, name) + 1;
  const position = place === undefined || place < 1 ? undefined : side === '.before' ? place - 1 : place;
  return rebuilt(data, call.has('.name_repair') ? UNKNOWN_COLUMNS : inserted(fields, position, added, []));
}

function addRow(call: Call, data: Dataset): Shape {
  const { defined } = newColumns(call);
  // The new row can bring no new column.
  const fields = mapFields(data.fields, (column, name) =>
    name === undefined ? join(column, ANY_COLUMN) : joinedColumn({ name, shape: column }, defined).shape,
  );
  return rebuilt(data, fields, atLeast(data.rows[0]));
}

const withFirstColumn = (name: string, column: Shape): Model =>
  verb('.data:data, var', onColumns('data-mutate', 'var'), (call, data) =>
    rebuilt(data, sideBySide(columnNamed(call.string('var', name), column), data.fields)),
  );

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
  reexports: { dplyr: ['glimpse'], rlang: ['has_name'] },
  rows: {
    'tibble data_frame': { signature: '...:lazy, .rows, .name_repair:flag', step: CREATE, result: tibble },
    tibble_row: {
      signature: '...:lazy, .name_repair:flag',
      step: CREATE,
      result: (call) => {
        const fields = mapFields(tibble(call).fields, (column) =>
          isKind(column, 'vector', 'list') ? column : ANY_COLUMN,
        );
        return datasetWith(fields, { ...TIBBLE, rows: ONE });
      },
    },
    tribble: { signature: '...:lazy', step: { kind: 'data-create' }, result: tribble },
    'as_tibble as.tibble as_data_frame': {
      signature: 'x, ..., .rows, .name_repair:flag, rownames',
      step: { kind: (site) => (isKind(site.shape('x'), 'matrix', 'list', 'vector') ? 'data-create' : undefined) },
      result: asTibble,
    },
    as_tibble_row: {
      signature: 'x, .name_repair:flag',
      result: datasetWith(UNKNOWN_COLUMNS, { ...TIBBLE, rows: ONE }),
    },
    as_tibble_col: {
      signature: 'x, column_name',
      result: (call) =>
        datasetWith(columnNamed(call.string('column_name', 'value'), toColumn(call.shape('x'))), TIBBLE),
    },
    enframe: { signature: 'x, name, value', step: { kind: 'data-create' }, result: enframe },
    deframe: verb('x:data', undefined, (_, { fields, rows }) =>
      withRowCount(
        (fields.exact ? (fields.entries[1] ?? fields.entries[0])?.shape : undefined) ?? anyField(fields),
        rows,
      ),
    ),
    lst: { signature: '...:lazy', result: namedList },
    add_column: verb('.data:data, ...:lazy, .before, .after, .name_repair:flag', MUTATE, addColumn),
    'add_row add_case': verb('.data:data, ...:lazy, .before, .after', binding('rows', '.data'), addRow),
    rownames_to_column: withFirstColumn('rowname', vector('string')),
    rowid_to_column: withFirstColumn('rowid', vector('number')),
    column_to_rownames: verb('.data:data, var', onColumns('data-select', 'var'), (call, data) => {
      const { fields, selection } = selectValue(call, data.fields, call.shape('var', constant('rowname')));
      return datasetWith(unselectedFields(fields, selection), { rows: data.rows, flavor: 'data.frame' });
    }),
    remove_rownames: verb('.data:data', undefined, (_, data) => rebuilt(data, data.fields)),
    has_rownames: { signature: '.data:shape', result: scalar('bool') },
    is_tibble: { signature: 'x:shape', result: scalar('bool') },
    view: { signature: 'x:alias, title, ..., n', effects: ['invisible'], result: (call) => call.shape('x') },
  },
});
