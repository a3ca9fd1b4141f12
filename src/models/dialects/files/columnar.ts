/** Binary formats that keep the names and rows of a table. */
import {
  ANY_COLUMN,
  type Dataset,
  type DatasetDetails,
  mapFields,
  type Names,
  NULL,
  openDataset,
  optionOf,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { keepColumns } from '../../shared/columns.js';
import { reader, readShape, writtenDataset } from './files.js';
import { withPlainColumns } from './labelled-files.js';
import { storedAs, writer } from './writers.js';

/** What a reader's options leave of the whole table; `undefined` if that is not followed. */
type Narrowing = (call: Call, whole: Dataset) => Shape | undefined;

/** For options that read only a part, in a way that is not followed. */
export const unlessGiven =
  (...formals: Names): Narrowing =>
  (call, whole) =>
    formals.some((formal) => call.has(formal)) ? undefined : whole;

/** For a formal that lists the names of the columns to read, in their order. */
export const listedIn =
  (formal: string): Narrowing =>
  (call, whole) => {
    if (call.shape(formal, NULL).kind === 'null') return whole;
    const names = call.strings(formal);
    return names?.length && new Set(names).size === names.length ? keepColumns(whole, names) : undefined;
  };

/** A format that keeps names and rows. A reader of its shipped files goes beside `written`. */
export function columnarReader(
  signature: string,
  format: string,
  narrowed: Narrowing,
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
    const unseen = openDataset([], details(call));
    return narrowed(call, (data && optionOf(data, 'dataset')) ?? unseen) ?? unseen;
  });
}

export const columnarWriter = (signature: string, format: string): Model =>
  writer(signature, { stores: storedAs(format) });

/** Arrow restores the class and the groups that the written table had. */
export const ANY_FLAVOR = (): DatasetDetails => ({ classes: undefined, groups: undefined });
