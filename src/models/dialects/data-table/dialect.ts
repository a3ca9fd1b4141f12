/** How data.table spells the operations. */
import {
  type Dataset,
  type Dependence,
  isKind,
  type Names,
  stringsOf,
  uniteDependences,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { hasColumns, insistOn } from '../../operations/demands.js';
import type { Dialect } from '../../operations/dialect.js';
import { inspect, recast } from '../../operations/extract.js';
import { placeColumns } from '../../operations/pick-columns.js';
import { sortRows } from '../../operations/rows.js';
import { given, independent, isTakenForTable, seenAs, type Table, type Traced } from '../../operations/traced.js';
import { keepColumns, withFields } from '../../shared/columns.js';
import { BASE_R } from '../base/dialect.js';
import { asTable, commaSeparated, converted, withoutStrayRows } from './tables.js';

export const DATA_TABLE_DIALECT: Dialect = {
  ...BASE_R,
  rebuilt: (data, fields, rows) =>
    rows ? withoutStrayRows(BASE_R.rebuilt(data, fields, rows)) : withFields(data, fields),
};

/** The data.table in a formal, for a call that only completes on one. */
export const dataTableIn = (call: Call, formal: string): Table =>
  given(call, call.arg(formal), asTable(call.shape(formal)));

/** Ends the call unless the table may have these columns. */
export function demandColumns(table: Table, names: Names | undefined): void {
  insistOn(hasColumns(table, names));
}

/** Some of the table's columns, under their names. */
export const withChosenColumns = (call: Call, table: Table, result: Dataset): Table =>
  placeColumns(call, { table, result, origins: () => undefined, renames: false });

/**
 * Changes the table of an argument by reference. `change` sees every table that may be the same one, so it must demand
 * nothing of them.
 */
export function changedInPlace(call: Call, table: Traced, change: (alias: Traced) => Traced): Traced {
  if (!table.arg) return independent(call.unknown());
  const outcomes: Dependence[] = [];
  const shape = call.changeInPlace(table.arg, (alias) => {
    const changed = change(seenAs(table, alias));
    outcomes.push(changed.from);
    return changed.shape;
  });
  return { shape, from: call.traces ? uniteDependences(outcomes) : table.from };
}

/** The table that a `key` argument has sorted. */
export function sortedByKey(call: Call, table: Traced): Traced {
  const key = call.arg('key')?.shape ?? call.dots.find(({ name }) => name === 'key')?.shape;
  if (!key || key.kind === 'null' || table.shape.kind !== 'dataset') return table;
  const keys = commaSeparated(stringsOf(key));
  return sortRows(call, {
    table: seenAs(table, table.shape),
    dialect: DATA_TABLE_DIALECT,
    by: [keys ? seenAs(table, keepColumns(table.shape, keys)) : table],
  });
}

/** What `as.data.table` and `setDT` make of a value. Only a table is sure to keep its cells under their names. */
export function asDataTable(call: Call, table: Traced): Traced {
  const result = converted(call, table.shape);
  const keepsNames = (isKind(table.shape, 'dataset') || isTakenForTable(table)) && !call.has('check.names');
  return sortedByKey(
    call,
    keepsNames ? recast(call, { table, result }) : inspect(call, { table, cells: undefined, result }),
  );
}
