/** The columns of a table that is made from its arguments. */
import { dataset, type Dataset, type Fields } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { makeTable } from '../../operations/bind.js';
import { independent, type Table } from '../../operations/traced.js';
import { UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';
import { defineColumns, type Definitions } from './eval/definitions.js';
import { dynamicDots } from './eval/injection.js';
import { TIBBLE } from './tables.js';

export const newColumns = (call: Call): Definitions =>
  defineColumns(call, independent(dataset([], TIBBLE)), dynamicDots(call), { ownSizes: true, fromScratch: true });

/** Repair leaves names alone that are distinct and syntactic, unless it is a function. */
export function repaired(call: Call, fields: Fields): Fields {
  const repair = call.string('.name_repair', 'check_unique');
  const isTidy = fields.entries.every(({ name }) => /^[A-Za-z][\w.]*$/.test(name) && !name.includes('...'));
  return repair === 'check_unique' || (repair !== undefined && isTidy && fields.exact) ? fields : UNKNOWN_COLUMNS;
}

/** Without repair, a repeated name is an error; with it, the columns are no longer those that were assigned. */
export function madeFields(call: Call, { defined, sizes }: Definitions): Fields {
  return call.has('.name_repair') && sizes.length !== defined.entries.length
    ? UNKNOWN_COLUMNS
    : repaired(call, defined);
}

/** The table that has these columns and no others. */
export function madeTable(call: Call, { table, defined }: Definitions, result: Dataset): Table {
  const keepsNames = !call.has('.name_repair');
  return makeTable(call, { blocks: [{ value: table, fields: defined }], keepsNames, layout: () => result });
}
