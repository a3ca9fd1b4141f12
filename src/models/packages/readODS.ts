import { exactNames, sameItems, scalar, type Shape, vector } from '../../../lattice/index.js';
import { columnarReader, unlessGiven } from '../dialects/files/columnar.js';
import { opaqueReader } from '../dialects/files/files.js';
import { repairNames } from '../dialects/files/name-repair.js';
import { trimBlanks } from '../dialects/files/cells.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';

const LAYOUT_FORMALS = [
  'sheet',
  'col_names',
  'col_types',
  'skip',
  'range',
  'row_names',
  '.name_repair',
  'n_max',
  'trim_ws',
];

/** Before version 2 it gave a plain data frame. */
const readSheet = columnarReader(
  'path:resource, sheet, col_names, col_types, na, skip, formula_as_formula:flag, range, row_names:flag, ..., .name_repair, trim_ws:flag, n_max',
  'ods',
  unlessGiven(...LAYOUT_FORMALS),
  () => ({}),
);

/** The reader trims and repairs names, and takes a table without rows in a way of its own. */
function hasTidyNames(value: Shape): boolean {
  const names = value.kind === 'dataset' && value.rows[0] > 0 ? exactNames(value.fields) : undefined;
  return names !== undefined && sameItems(names, repairNames(names.map(trimBlanks), 'unique') ?? []);
}

export default definePackage({
  rows: {
    'read_ods read_fods': readSheet,
    'write_ods write_fods': writer('x:data, path:resource, ...', {
      stores: (call, value) => (call.args.length === 2 && hasTidyNames(value) ? { format: 'ods', value } : undefined),
      result: scalar('string'),
    }),
    'list_ods_sheets list_fods_sheets ods_sheets': {
      ...opaqueReader('path:resource, ...', vector('string')),
      step: undefined,
    },
  },
});
