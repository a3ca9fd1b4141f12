import { ATOMIC, object, openDataset, orNull } from '../../../lattice/index.js';
import { opaqueReader } from '../dialects/files/files.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';

/** An empty sheet gives NULL. */
const readsSheet = opaqueReader(
  'file:resource, sheet, ...',
  orNull(openDataset([], { flavor: 'data.frame', classes: undefined }, ATOMIC)),
);

export default definePackage({
  secondary: true,
  rows: {
    'read_xlsx wb_read wb_to_df': readsSheet,
    write_xlsx: writer('x:data, file:resource, as_table:flag, ...', { result: object() }),
    wb_load: { ...opaqueReader('file:resource, sheet, data_only:flag, ...', object()), step: undefined },
    wb_workbook: { signature: '...', result: object() },
    wb_save: writer('wb:handle, file:resource, overwrite:flag, path:resource, flush:flag', { result: object() }),
  },
});
