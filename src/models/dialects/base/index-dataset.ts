/** `[` on data frames and tibbles, and on a dataset whose flavor is not known. */
import {
  ANY_COUNT,
  anyField,
  atLeast,
  type Dataset,
  exactCount,
  hasField,
  type Interval,
  isClosed,
  joinAll,
  lengthOf,
  listOf,
  mapOptions,
  NULL,
  orNull,
  sameItems,
  type Shape,
  withRowCount,
  ZERO,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { isOrdering } from '../../operations/conditions.js';
import { insistOn } from '../../operations/demands.js';
import { takeCells, takeColumn } from '../../operations/extract.js';
import { placeColumns } from '../../operations/pick-columns.js';
import { keepRows } from '../../operations/rows.js';
import { anyOf, givenDots, seenAs, type Table, type Traced } from '../../operations/traced.js';
import { withFields, withRows } from '../../shared/columns.js';
import { asList, bareVector, cellsOf, itemOf, partOf } from '../../shared/items.js';
import { BASE_R } from './dialect.js';
import { asMatrix } from './matrices.js';
import { LEFT_UNNAMED } from './naming.js';
import { pickedNames, picksColumns, selectColumns, selectRows } from './read-dataset.js';
import { selectsColumns } from './select.js';
import { ALL, grownCount, namesIn, pickedCount, type Subscript } from './subscript.js';

const indexColumns = (call: Call, table: Table, index: Subscript): Table =>
  placeColumns(call, {
    table,
    result: selectColumns(table.shape, index),
    origins: () => pickedNames(table.shape, index),
    renames: false,
  });

/** The first index in the dots decides. */
function indexRows(call: Call, table: Table, index: Subscript): Table {
  const { fields, rows } = selectRows(table.shape, index);
  const by = index.kind === 'all' ? [] : givenDots(call).slice(0, 1);
  const sorts = isOrdering(call.dots[0]?.code?.expr, index.length, table.shape);
  return keepRows(call, {
    table: seenAs(table, withFields(table.shape, fields)),
    dialect: BASE_R,
    by,
    rows,
    all: index.kind === 'all',
    loses: sorts ? 'order' : undefined,
  });
}

/** The cells of a table as one vector, as a matrix index picks them. */
function cellsOfTable(call: Call, table: Table): Traced {
  const result = table.shape.flavor === 'data.frame' ? cellsOf(asMatrix(table.shape), ANY_COUNT) : bareVector();
  return takeCells(call, { values: [table], by: givenDots(call), result });
}

function singleIndex(call: Call, table: Table, index: Subscript): Traced {
  if (index.matrix) return cellsOfTable(call, table);
  const { flavor } = table.shape;
  if (flavor) insistOn(picksColumns(call, table.shape, index));
  const outcomes: Traced[] = [indexColumns(call, table, index)];
  // A data.table takes a lone index for rows; a string would need a key, which is rare enough to leave out.
  if (!flavor && index.kind !== 'string') {
    const rows = indexRows(call, table, index);
    outcomes.push(seenAs(rows, withRows(rows.shape, ANY_COUNT)));
  }
  if (index.matrix === undefined) outcomes.push(cellsOfTable(call, table));
  return anyOf(call, outcomes);
}

/** A table whose columns have not been seen is taken to have more than one, unless it was given one name (assumption A19). */
function columnCount(data: Dataset, index: Subscript): Interval {
  const count = lengthOf(data);
  const { rest, otherNames } = data.fields;
  const isOpen = !isClosed(data.fields) && !(otherNames && sameItems(otherNames, LEFT_UNNAMED));
  const unseen = isOpen && (count[0] > 0 || rest.kind !== 'vector' || rest.element === 'any');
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
  source: Table,
  [rows, columns]: readonly [Subscript, Subscript],
  drop: boolean | 'default' | undefined,
): Traced {
  const data = source.shape;
  const dropsByDefault = data.classes?.includes('sf') ? false : data.flavor && data.flavor === 'data.frame';
  const drops = drop === 'default' ? dropsByDefault : drop;
  const count = columnCount(data, columns);
  const single = count[0] <= 1 && count[1] >= 1;
  // Base R answers `d[1, "absent"]` with NULL, where `d[, "absent"]` is an error.
  const lenient = rows.kind !== 'all' && single && drops !== false && data.flavor !== 'tibble';
  const names = namesIn(columns);
  const absent = lenient && names?.length === 1 && hasField(data.fields, names[0] as string) === false;
  const beyond = lenient && columns.positive && columns.values?.some((value) => Number(value) >= lengthOf(data)[1] + 1);
  if (absent || beyond) return takeColumn(call, { table: source, among: [], result: NULL });
  insistOn(picksColumns(call, data, columns));

  const picked = indexRows(call, indexColumns(call, source, columns), rows);
  const table =
    drops === false || !picked.shape.groups?.length ? picked : seenAs(picked, { ...picked.shape, groups: undefined });
  const { shape } = table;
  const dropped: Shape[] = [];
  if (drops !== false && single) {
    const column = anyField(shape.fields);
    dropped.push(rows.kind === 'all' ? withRowCount(column, shape.rows) : rowsOfColumn(column, shape.rows));
    const present = names
      ? names.every((name) => hasField(data.fields, name))
      : columns.kind === 'all' || (columns.values !== undefined && grownCount(columns, ZERO)[1] <= lengthOf(data)[0]);
    if (lenient && !present) dropped.push(NULL);
  }
  if (drop !== 'default' && drop !== false && count[1] > 1 && shape.rows[0] <= 1) dropped.push(asList(shape));
  if (dropped.length === 0) return table;
  const taken = takeColumn(call, { table, among: undefined, result: joinAll(dropped) });
  return drops === true && exactCount(count) === 1 ? taken : anyOf(call, [table, taken]);
}

export function partOfDataset(call: Call, table: Table, indices: readonly Subscript[]): Traced {
  const [first = ALL, second] = indices;
  if (!second) return singleIndex(call, table, first);
  const lost = (why: string): Traced =>
    takeCells(call, { values: [table, ...givenDots(call)], by: [], result: call.unknown(why) });
  const j = call.dots[1]?.code?.expr;
  if (!table.shape.flavor && j?.kind === 'call' && !selectsColumns(j) && call.attached.includes('data.table'))
    return lost('a column index that a data.table would compute');
  if (indices.length > 2) return lost('a third index, which stands for `drop` or `by`');
  return rowsAndColumns(call, table, [first, second], call.has('drop') ? call.flag('drop', true) : 'default');
}
