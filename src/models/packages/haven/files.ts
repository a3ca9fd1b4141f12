import {
  ATOMIC,
  exactNames,
  type Fields,
  type Interval,
  listedNames,
  openDataset,
  sameItems,
  type Shape,
  withOtherValues,
  withSomeValues,
} from '../../../../lattice/index.js';
import type { StoredColumn } from '../../../project/formats/table.js';
import type { Call } from '../../call.js';
import { reader } from '../../dialects/files/files.js';
import { type LabelledFormat, labelledReading } from '../../dialects/files/labelled-files.js';
import { repairNames } from '../../dialects/files/name-repair.js';
import { columnAsStored, pickedColumns, readTable, withPlainColumns } from '../../dialects/files/stored-tables.js';
import { writer } from '../../dialects/files/writers.js';
import { definePackage, type Model } from '../../model.js';
import { mayBeGiven } from '../../shared/cells.js';
import { withFieldNames, withFields } from '../../shared/columns.js';
import { lineCount } from '../../dialects/files/counts.js';

const UNSEEN = openDataset([], { flavor: 'tibble' }, ATOMIC);

/** `user_na` and a catalogue of formats can label any column. */
const perhapsLabelled = (column: StoredColumn): Shape => columnAsStored({ ...column, hasValueLabels: true });

function rowsRead(call: Call, [least, most]: Interval): Interval {
  const [skip, limit] = [lineCount(call, 'skip', 0), lineCount(call, 'n_max', Infinity)];
  if (skip === undefined || limit === undefined || skip < 0) return [0, most];
  const count = (rows: number): number =>
    Math.min(limit < 0 ? Infinity : Math.floor(limit), Math.max(0, rows - Math.floor(skip)));
  // Past the end, what haven gives depends on its version.
  return skip > 0 && skip >= least ? [0, most] : [count(least), count(most)];
}

/** The selection sees names that are made unique; the chosen repair comes after it. `undefined` if that is not followed. */
function columnsRead(call: Call, stored: Fields): Fields | undefined {
  const repaired = (fields: Fields, repair: string): Fields | undefined => {
    const names = exactNames(fields);
    const changed = names && repairNames(names, repair);
    return changed ? withFieldNames(fields, changed) : repair === 'unique' ? fields : undefined;
  };
  const picked = pickedColumns(call, stored)?.fields;
  const names = listedNames(stored);
  if (picked && !sameItems(names, repairNames(names, 'unique') ?? [])) return undefined;
  // Another encoding than the file's own spells other names.
  if (mayBeGiven(call, 'encoding') && names.some((name) => /[^ -~]/.test(name))) return undefined;
  return call.has('cols_only') ? undefined : repaired(picked ?? stored, call.string('.name_repair', 'unique') ?? '');
}

function havenReader(file: string, format: LabelledFormat): Model {
  return reader(`${file}, col_select:quoted, *`, (call, path) => {
    const mayLabel = call.flag('user_na', false) !== false || mayBeGiven(call, 'catalog_file');
    const reading = labelledReading(format, 'tibble', mayLabel ? perhapsLabelled : columnAsStored);
    return readTable(call, path, { ...reading, unzips: 'first' }, UNSEEN, (stored) => {
      const cut = call.has('skip') || call.has('n_max') ? withSomeValues(stored) : stored;
      const whole = mayBeGiven(call, 'encoding') ? withOtherValues(cut) : cut;
      return {
        ...withFields(whole, columnsRead(call, whole.fields) ?? UNSEEN.fields),
        rows: rowsRead(call, whole.rows),
      };
    });
  });
}

const havenWriter = (format: string): Model =>
  writer('data:data+alias, path:resource, *', {
    // Every version of haven writes Stata 14 or later by default.
    stores: (call, value) => ({ format, value, options: { version: call.number('version', 14) } }),
    result: (_, data) => (data.kind === 'dataset' ? withPlainColumns(data, data) : data),
  });

export default definePackage({
  traits: {
    'tracks values': 'read_dta read_stata',
  },
  rows: {
    'read_dta read_stata': havenReader('file:resource', 'dta'),
    read_sav: havenReader('file:resource', 'sav'),
    read_spss: havenReader('file:resource', 'sav'),
    read_sas: havenReader('data_file:resource', 'sas7bdat'),
    read_xpt: havenReader('file:resource', 'xpt'),
    write_dta: havenWriter('dta'),
    write_sav: havenWriter('sav'),
    write_xpt: writer('data:data, path:resource, ...'),
  },
});
