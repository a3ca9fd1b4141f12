/** `[` on data frames and tibbles, and on a dataset whose flavor is not known. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_COUNT,
  anyField,
  atLeast,
  type Dataset,
  exactCount,
  exactFields,
  exactNames,
  type Fields,
  hasField,
  type Interval,
  isClosed,
  join,
  joinAll,
  lengthOf,
  listOf,
  looseFields,
  loosen,
  mapOptions,
  NULL,
  orNull,
  records,
  type Shape,
  UNREACHABLE,
  withRowCount,
  ZERO,
} from '../../../../lattice/index.js';
import { plural } from '../../../project/printable.js';
import type { Call } from '../../call.js';
import {
  failOnMissingColumn,
  keepColumns,
  subsetted,
  withFieldNames,
  withFields,
  withMissingRows,
  withRows,
} from '../../shared/columns.js';
import { asList, bareVector, cellsOf, itemOf, partOf } from '../../shared/items.js';
import { makeUnique } from '../../shared/names.js';
import { positionBeyond } from './failures.js';
import { asMatrix } from './matrices.js';
import { selectsColumns } from './select.js';
import { ALL, grownCount, mayPick, namesIn, pick, pickedCount, positionsOf, type Subscript } from './subscript.js';

function pickedFields({ fields }: Dataset, index: Subscript, count: Interval): Fields {
  if (index.kind === 'all') return fields;
  const entries = fields.exact ? pick(fields.entries, positionsOf(index, count, exactNames(fields))) : undefined;
  if (entries) return exactFields(entries);
  // Repeats get new names, except under a logical or negative index.
  const once = index.kind === 'bool' || index.values?.every((value) => Number(value) <= 0) === true;
  const candidates = loosen(fields).entries.filter(({ name }) => mayPick(index, name));
  const optional = candidates.map((entry) => ({ ...entry, optional: true }));
  return looseFields(optional, once ? loosen(fields).rest : anyField(fields));
}

/** Picking columns of a base data frame makes repeated names unique. */
export function withUniqueNames(data: Dataset): Dataset {
  const { fields, flavor } = data;
  const names = exactNames(fields);
  if (!names || new Set(names).size === names.length || flavor === 'tibble' || flavor === 'data.table') return data;
  const unique = withFieldNames(fields, makeUnique(names));
  return { ...data, fields: flavor ? unique : records.join(fields, unique) };
}

/** The columns that an index picks. */
export function selectColumns(data: Dataset, index: Subscript): Dataset {
  if (index.kind === 'all') return subsetted(data);
  const names = namesIn(index);
  const picked = names ? keepColumns(data, names).fields : pickedFields(data, index, lengthOf(data));
  let { fields } = withUniqueNames({ ...data, fields: picked });
  // A spatial table keeps its geometry column whatever is picked.
  if (data.classes?.includes('sf')) fields = addUnknownFields(fields, ANY_COLUMN);
  const grouped = data.groups?.every((name) => hasField(fields, name));
  return { ...subsetted(data), fields, groups: grouped ? data.groups : undefined };
}

/** The rows that an index picks. NA and a position past the end pick one that does not exist. */
export function selectRows(data: Dataset, index: Subscript): Dataset {
  const exist =
    index.kind === 'all' ||
    (index.kind === 'number' && index.values?.every((at) => Number(at) <= data.rows[0])) ||
    (index.kind === 'bool' && index.values !== undefined && index.values.length <= data.rows[0]);
  const picked = withRows(data, pickedCount(index, data.rows));
  return exist ? picked : withFields(picked, withMissingRows(picked.fields));
}

export function failOnColumns(call: Call, data: Dataset, index: Subscript): Shape | undefined {
  const count = lengthOf(data)[1];
  const beyond = positionBeyond(index, count);
  // Base R lets a logical index pass whose surplus is all FALSE.
  const selectsSurplus = data.flavor === 'tibble' || index.values?.slice(count).includes(true) === true;
  if (index.kind === 'bool' && index.matrix === false && index.length[0] > Math.max(count, 1)) {
    const message = `a condition of length ${index.length[0]} picks among ${plural(count, 'column')}`;
    if (selectsSurplus) return call.fail('undefined-column', message);
    if (!index.values) call.warn('undefined-column', message);
  }
  if (beyond === undefined) return failOnMissingColumn(call, data, namesIn(index) ?? []);
  return call.fail(
    'undefined-column',
    `column ${String(beyond)} is asked for, but the data has ${plural(count, 'column')}`,
  );
}

/** The cells of a table as one vector, as a matrix index picks them. */
function cellsOfTable(data: Dataset): Shape {
  const cells = asMatrix(data);
  return data.flavor === 'data.frame' ? cellsOf(cells, ANY_COUNT) : bareVector();
}

function singleIndex(call: Call, data: Dataset, index: Subscript): Shape {
  if (index.matrix) return cellsOfTable(data);
  const cells = index.matrix === undefined ? cellsOfTable(data) : UNREACHABLE;
  if (data.flavor) return failOnColumns(call, data, index) ?? join(selectColumns(data, index), cells);
  // A data.table takes a lone index for rows; a string would need a key, which is rare enough to leave out.
  const rows = index.kind === 'string' ? UNREACHABLE : withRows(selectRows(data, index), ANY_COUNT);
  return joinAll([selectColumns(data, index), rows, cells]);
}

/** A table whose columns have not been seen is taken to have more than one. */
function columnCount(data: Dataset, index: Subscript): Interval {
  const count = lengthOf(data);
  const { rest } = data.fields;
  const unseen = !isClosed(data.fields) && (count[0] > 0 || rest.kind !== 'vector' || rest.element === 'any');
  return pickedCount(index, unseen ? atLeast(Math.max(count[0], 2)) : count);
}

function rowsOfColumn(column: Shape, rows: Interval): Shape {
  return withRowCount(
    mapOptions(column, (option) =>
      option.kind === 'vector' ? partOf(option) : option.kind === 'list' ? listOf(orNull(itemOf(option))) : option,
    ),
    rows,
  );
}

/** `d[rows, columns]`. `drop` is `'default'` when it is not given, and `undefined` when it is not known. */
export function rowsAndColumns(
  call: Call,
  data: Dataset,
  [rows, columns]: readonly [Subscript, Subscript],
  drop: boolean | 'default' | undefined,
): Shape {
  const dropsByDefault = data.classes?.includes('sf') ? false : data.flavor && data.flavor === 'data.frame';
  const drops = drop === 'default' ? dropsByDefault : drop;
  const count = columnCount(data, columns);
  const single = count[0] <= 1 && count[1] >= 1;
  // Base R answers `d[1, "absent"]` with NULL, where `d[, "absent"]` is an error.
  const lenient = rows.kind !== 'all' && single && drops !== false && data.flavor !== 'tibble';
  const names = namesIn(columns);
  const absent = lenient && names?.length === 1 && hasField(data.fields, names[0] as string) === false;
  const beyond = lenient && columns.positive && columns.values?.some((value) => Number(value) >= lengthOf(data)[1] + 1);
  if (absent || beyond) return NULL;
  const failure = failOnColumns(call, data, columns);
  if (failure) return failure;

  const selected = selectColumns(data, columns);
  const picked = selectRows(selected, rows);
  const table = drops === false || !picked.groups?.length ? picked : { ...picked, groups: undefined };
  const outcomes: Shape[] = drops === true && exactCount(count) === 1 ? [] : [table];
  if (drops !== false && single) {
    const column = anyField(table.fields);
    outcomes.push(rows.kind === 'all' ? withRowCount(column, table.rows) : rowsOfColumn(column, table.rows));
    const present = names
      ? names.every((name) => hasField(data.fields, name))
      : columns.kind === 'all' || (columns.values !== undefined && grownCount(columns, ZERO)[1] <= lengthOf(data)[0]);
    if (lenient && !present) outcomes.push(NULL);
  }
  const toList = drop !== 'default' && drop !== false && count[1] > 1 && table.rows[0] <= 1;
  return toList ? joinAll([...outcomes, asList(table)]) : joinAll(outcomes);
}

export function partOfDataset(call: Call, data: Dataset, indices: readonly Subscript[]): Shape {
  const [first = ALL, second] = indices;
  if (!second) return singleIndex(call, data, first);
  const j = call.dots[1]?.code?.expr;
  if (!data.flavor && j?.kind === 'call' && !selectsColumns(j) && call.attached.includes('data.table'))
    return call.unknown('a column index that a data.table would compute');
  if (indices.length > 2) return call.unknown('a third index, which stands for `drop` or `by`');
  return rowsAndColumns(call, data, [first, second], call.has('drop') ? call.flag('drop', true) : 'default');
}
