/** Binary formats that keep the names and rows of a table. */
import { ANY_COLUMN, type DatasetDetails, mapFields, openDataset } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { reader, readShape, writtenDataset } from './files.js';
import { withPlainColumns } from './labelled-files.js';
import { storedAs, writer } from './writers.js';

/** A format that keeps names and rows. `narrowing` are the formals that read only a part. */
export function columnarReader(
  signature: string,
  format: string,
  narrowing: readonly string[],
  details: (call: Call) => DatasetDetails,
): Model {
  return reader(signature, (call, path) => {
    const data = readShape(call, path, {
      key: format,
      written(contents) {
        const written = writtenDataset(contents, format);
        const plain = written && withPlainColumns(written, details(call));
        return plain && { ...plain, fields: mapFields(plain.fields, () => ANY_COLUMN) };
      },
    });
    if (call.flag('as_data_frame', true) !== true) return call.unknown();
    return (narrowing.some((formal) => call.has(formal)) ? undefined : data) ?? openDataset([], details(call));
  });
}

export const columnarWriter = (signature: string, format: string): Model =>
  writer(signature, { stores: storedAs(format) });

/** Arrow restores the class and the groups that the written table had. */
export const ANY_FLAVOR = (): DatasetDetails => ({ classes: undefined, groups: undefined });
