/** Databases. A driver decides the spelling of a result's names and its classes, so only the kind is claimed. */
import { ANY_COLUMN, object, openDataset, scalar, unknown, vector } from '../../../lattice/index.js';
import { definePackage, type Model } from '../model.js';
import { row } from '../operations/operation.js';
import { type Load, read } from '../operations/read.js';

const DATABASE = { path: unknown('a database'), renamed: true };

/** A query may filter and join by any column. */
const fetching = (signature: string): Model =>
  row(read, { signature, effects: ['database', 'reads'] }, (call): Load => ({
    file: DATABASE,
    result: openDataset([], { classes: undefined }, ANY_COLUMN),
    sortedBy: call.name === 'dbReadTable' ? [] : 'any',
  }));

export default definePackage({
  rows: {
    dbConnect: { signature: 'drv, ...', result: object(), effects: ['database'] },
    dbDisconnect: { signature: 'conn:handle, ...', effects: ['database', 'invisible'] },
    dbGetQuery: fetching('conn:handle, statement:injectable, ...'),
    dbReadTable: fetching('conn:handle, name:resource, ...'),
    dbFetch: fetching('res:handle, *'),
    dbSendQuery: {
      signature: 'conn:handle, statement:injectable, ...',
      result: object(),
      effects: ['database', 'reads'],
    },
    dbSendStatement: {
      signature: 'conn:handle, statement:injectable, ...',
      result: object(),
      effects: ['database', 'writes'],
    },
    dbExecute: {
      signature: 'conn:handle, statement:injectable, ...',
      result: vector('any'),
      effects: ['database', 'writes'],
    },
    dbClearResult: { signature: 'res:handle, ...', effects: ['database', 'invisible'] },
    'dbWriteTable dbAppendTable': {
      signature: 'conn:handle, name:resource, value, ...',
      effects: ['database', 'writes'],
    },
    dbRemoveTable: { signature: 'conn:handle, name:resource, ...', effects: ['database', 'writes', 'invisible'] },
    'dbListTables dbListFields': {
      signature: 'conn:handle, *',
      result: vector('string'),
      effects: ['database', 'reads'],
    },
    dbExistsTable: {
      signature: 'conn:handle, name:resource, ...',
      result: scalar('bool'),
      effects: ['database', 'reads'],
    },
  },
});
