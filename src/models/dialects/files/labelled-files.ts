/** Files of Stata, SPSS and SAS: haven, foreign and readstata13. */
import { ATOMIC, type Dataset, openDataset, type Shape } from '../../../../lattice/index.js';
import {
  type DataFile,
  readSasDataset,
  readSpss,
  readStata,
  readTransport,
  Refusal,
  type StoredColumn,
  type StoredTable,
} from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { renameFields, withFields } from '../../shared/columns.js';
import { type Reading, UNSEEN_FRAME, writtenDataset } from './files.js';
import { datasetOf, readTable, columnAsStored, withPlainColumns } from './stored-tables.js';
import { writer } from './writers.js';

/** By the ending of a file's name. */
export const LABELLED_FORMATS = {
  dta: readStata,
  sav: readSpss,
  sas7bdat: readSasDataset,
  xpt: readTransport,
} satisfies Record<string, (file: DataFile) => StoredTable>;

export type LabelledFormat = keyof typeof LABELLED_FORMATS;

export function labelledReading(
  format: LabelledFormat,
  flavor: 'tibble' | 'data.frame',
  column = columnAsStored,
): Reading<Shape> {
  return {
    key: [format, flavor, column.name],
    shipped: (file) => datasetOf(LABELLED_FORMATS[format](file), { flavor }, column),
    written(contents) {
      const written = writtenDataset(contents, format);
      return written && withPlainColumns(written, { flavor });
    },
  };
}

/** Labels may make a factor. */
const factorColumn = (column: StoredColumn): Shape => (column.hasValueLabels ? ATOMIC : columnAsStored(column));

export const STATA_AS_FRAME = labelledReading('dta', 'data.frame', factorColumn);

const FIRST_TAGGED = { release: 117, version: 13 };
const TOO_NEW = `is a file of Stata ${FIRST_TAGGED.version} or later`;

/** foreign knows no format after that of Stata 12. */
export const OLD_STATA_AS_FRAME: Reading<Shape> = {
  key: 'old dta',
  shipped(file) {
    const table = readStata(file);
    if (table.release >= FIRST_TAGGED.release) throw new Refusal(TOO_NEW);
    return datasetOf(table, { flavor: 'data.frame' }, factorColumn);
  },
  written(contents) {
    if (contents.format === 'dta' && Number(contents.option('version')) >= FIRST_TAGGED.version)
      throw new Refusal(TOO_NEW);
    return STATA_AS_FRAME.written?.(contents);
  },
};

function convertUnderscores(call: Call, data: Dataset): Dataset {
  const convert = call.flag('convert.underscore', false);
  if (convert === undefined) return openDataset([], data, ATOMIC);
  return convert
    ? withFields(
        data,
        renameFields(data.fields, (name) => name.replaceAll('_', '.')),
      )
    : data;
}

export const readAsFrame = (call: Call, path: Shape, reading: Reading<Shape>): Shape =>
  readTable(call, path, reading, UNSEEN_FRAME, (data) =>
    convertUnderscores(call, call.flag('convert.dates', true) ? data : withPlainColumns(data, data)),
  );

/** These writers change names that Stata does not allow, each in its own way. */
export const renamingWriter = (signature: string): Model =>
  writer(signature, {
    stores(call, value) {
      const keepsNames =
        value.kind === 'dataset' && value.fields.entries.every(({ name }) => /^[a-z]\w{0,30}$/i.test(name));
      return keepsNames && !call.has('add.rownames') && !call.has('version') ? { format: 'dta', value } : undefined;
    },
  });
