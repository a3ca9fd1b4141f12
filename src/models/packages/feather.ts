import { type Dataset, loosen, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { ANY_FLAVOR, columnarReader, columnarWriter, FEATHER_BY_ARROW, listedIn } from '../dialects/files/columnar.js';
import { definePackage } from '../model.js';
import { withFields } from '../shared/columns.js';

/** Versions differ on whether the columns come in the order of the file. */
function inAnyOrder(call: Call, whole: Dataset): Shape | undefined {
  const listed = listedIn('columns')(call, whole);
  return listed?.kind === 'dataset' && listed !== whole ? withFields(listed, loosen(listed.fields)) : listed;
}

export default definePackage({
  secondary: true,
  rows: {
    read_feather: columnarReader('path:resource, columns', 'feather', inAnyOrder, ANY_FLAVOR, FEATHER_BY_ARROW),
    write_feather: columnarWriter('x:data+alias, path:resource', 'feather'),
  },
});
