/** Methods of base R's generics that take the names of columns. */
import { type Interval, type Names, NULL, OPEN_FIELDS, records } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { DATA_TABLE_DIALECT, dataTableIn, withChosenColumns } from '../../dialects/data-table/dialect.js';
import { columnNames } from '../../dialects/data-table/scope.js';
import { distinctRows } from '../../dialects/tidy/tables.js';
import { definePackage } from '../../model.js';
import { compound } from '../../operations/operation.js';
import { keepRows } from '../../operations/rows.js';
import { seenAs, type Table, type Traced } from '../../operations/traced.js';
import { mayBeGiven } from '../../shared/cells.js';
import { keepColumns, perhapsShared, unshared, withFields } from '../../shared/columns.js';

/** The columns that a formal names; `undefined` for all, and when they are not known. */
function columnsIn(call: Call, formal: string, { shape }: Table): Names | undefined {
  const value = call.shape(formal, NULL);
  return value.kind === 'null' ? undefined : columnNames(shape, value);
}

function keptBy(call: Call, table: Table, keys: Names | undefined, rows?: Interval): Table {
  return keepRows(call, { table, dialect: DATA_TABLE_DIALECT, keys, by: keys?.length ? [] : [table], rows });
}

/** With `cols`, only those stay beside `by`. Versions before 1.15 pass it over. */
function distinct(call: Call, table: Table): Table {
  const keys = columnsIn(call, 'by', table);
  const kept = keptBy(call, table, keys, distinctRows(table.shape.rows));
  if (!mayBeGiven(call, 'cols')) return kept;
  const others = columnsIn(call, 'cols', table);
  const fields = keys && others && keepColumns(kept.shape, [...keys, ...others]).fields;
  return withChosenColumns(
    call,
    kept,
    withFields(kept.shape, fields ? records.join(fields, kept.shape.fields) : OPEN_FIELDS),
  );
}

/** Versions before 1.15 give a table of at most one row back as it is. */
function unique(call: Call): Traced {
  const table = dataTableIn(call, 'x');
  const kept = distinct(call, table);
  const mayBeSame = table.shape.rows[0] <= 1 && !mayBeGiven(call, 'cols');
  return seenAs(kept, mayBeSame ? perhapsShared(kept.shape) : unshared(kept.shape));
}

/** A table without a missing value is given back as it is. */
function omitMissing(call: Call): Traced {
  const table = dataTableIn(call, 'object');
  const kept = keptBy(call, table, columnsIn(call, 'cols', table));
  return seenAs(kept, perhapsShared(kept.shape));
}

export default definePackage({
  rows: {
    'unique.data.table': compound({ signature: 'x:data, *', sharesArgument: true }, unique),
    'na.omit.data.table': compound({ signature: 'object:data, *', sharesArgument: true }, omitMissing),
  },
});
