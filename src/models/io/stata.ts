/** Files of Stata, SPSS and SAS: haven, foreign and readstata13. */
import {
  ATOMIC,
  certainNames,
  dataset,
  type Dataset,
  type DatasetDetails,
  exactFields,
  exactly,
  type Field,
  listOf,
  NULL,
  oneOf,
  openDataset,
  optionOf,
  type Shape,
  vector,
} from '../../../lattice/index.js';
import { type DataFile, readStata, type StataVariable } from '../../project/data/index.js';
import type { Call } from '../call.js';
import type { Model, Rows } from '../model.js';
import { renameFields, withFields } from '../shared/columns.js';
import { NUMBERS, STRINGS } from './cells.js';
import {
  opaqueReader,
  opaqueWriter,
  reader,
  readShape,
  writeContents,
  writer,
  writtenDataset,
} from '../dialects/files/files.js';
import { selectColumns } from './readr.js';
import { flatColumns, withOtherColumns } from './text-source.js';

/** Packages differ in which formats they take for dates. */
const isPlainNumber = ({ format }: StataVariable): boolean => !/%-?[td]/.test(format);

function labelledColumn(variable: StataVariable): Shape {
  if (variable.isString) return variable.hasValueLabels ? ATOMIC : STRINGS;
  if (!isPlainNumber(variable))
    return /^%t[dcC]/.test(variable.format) && !variable.hasValueLabels ? vector('date') : ATOMIC;
  return variable.hasValueLabels ? vector('number', undefined, { classes: undefined }) : NUMBERS;
}

const factorColumn = (variable: StataVariable): Shape => (variable.hasValueLabels ? ATOMIC : labelledColumn(variable));

/** What is left of a dataset in a format that keeps its names and rows but has types of its own. */
export function withPlainColumns(data: Dataset, details: DatasetDetails): Dataset {
  const { columns, all } = flatColumns(data);
  const result = dataset(
    columns.map(({ name }) => ({ name, shape: ATOMIC })),
    { rows: data.rows, ...details },
  );
  return all ? result : withOtherColumns(result);
}

export function readLabelled(
  call: Call,
  path: Shape,
  format: string,
  flavor: 'tibble' | 'data.frame',
  column = factorColumn,
): Dataset {
  const shipped = (file: DataFile): Shape => {
    const { rows, variables } = readStata(file);
    const columns = variables.map((variable): Field => ({ name: variable.name, shape: column(variable) }));
    return dataset(columns, { flavor, rows: exactly(rows) });
  };
  const data = readShape(call, path, {
    key: [format, flavor, column.name],
    shipped: format === 'dta' ? shipped : undefined,
    written(contents) {
      const written = writtenDataset(contents, format);
      return written && withPlainColumns(written, { flavor });
    },
  });
  return (data && optionOf(data, 'dataset')) ?? openDataset([], { flavor }, ATOMIC);
}

const unknownRows = (data: Dataset): Dataset => ({ ...data, rows: [0, data.rows[1]] });

function havenReader(formals: string, format: string): Model {
  return reader(`${formals}, col_select:quoted, skip, n_max, .name_repair, ...`, (call, path) => {
    const whole = readLabelled(call, path, format, 'tibble', labelledColumn);
    const data = call.has('skip') || call.has('n_max') ? unknownRows(whole) : whole;
    const unseen = openDataset([], { flavor: 'tibble', rows: data.rows }, ATOMIC);
    if (call.string('.name_repair', 'unique') !== 'unique') return unseen;
    if (!call.has('col_select')) return data;
    // The columns come in the file's order, whatever order the selection has.
    const selected = optionOf(selectColumns(call, data), 'dataset');
    const names = new Set(selected && certainNames(selected.fields));
    if (!selected?.fields.exact || !data.fields.exact)
      return openDataset(
        [...names].map((name) => ({ name, shape: ATOMIC })),
        unseen,
        ATOMIC,
      );
    return withFields(data, exactFields(data.fields.entries.filter(({ name }) => names.has(name))));
  });
}

function havenWriter(format: string): Model {
  return writer('data:data, path:resource, ...', (call, path) => {
    const data = call.shape('data');
    writeContents(call, path, format, data);
    return data.kind === 'dataset' ? withPlainColumns(data, data) : data;
  });
}

export const havenRows: Rows = {
  'read_dta read_stata': havenReader('file:resource, encoding', 'dta'),
  read_sav: havenReader('file:resource, encoding, user_na:flag', 'sav'),
  read_spss: havenReader('file:resource, user_na:flag', 'sav'),
  read_sas: havenReader('data_file:resource, catalog_file, encoding, catalog_encoding', 'sas'),
  read_xpt: havenReader('file:resource', 'xpt'),
  write_dta: havenWriter('dta'),
  write_sav: havenWriter('sav'),
  write_xpt: opaqueWriter('data:data, path:resource, ...', (call) => call.unknown()),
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

function readAsFrame(call: Call, path: Shape): Dataset {
  const data = readLabelled(call, path, 'dta', 'data.frame');
  return convertUnderscores(call, call.flag('convert.dates', true) ? data : withPlainColumns(data, data));
}

/** These writers change names that Stata does not allow, each in its own way. */
function renamingWriter(signature: string, formal: string): Model {
  return writer(signature, (call, path) => {
    const data = call.shape(formal);
    const keepsNames =
      data.kind === 'dataset' && data.fields.entries.every(({ name }) => /^[a-z]\w{0,30}$/i.test(name));
    writeContents(call, path, keepsNames && !call.has('add.rownames') && !call.has('version') ? 'dta' : 'other', data);
    return call.unknown();
  });
}

const FRAME = openDataset([], { flavor: 'data.frame' }, ATOMIC);

export const foreignRows: Rows = {
  'read.dta': reader(
    'file:resource, convert.dates:flag, convert.factors:flag, missing.type:flag, convert.underscore:flag, warn.missing.labels:flag',
    readAsFrame,
  ),
  'read.spss': opaqueReader('file:resource, use.value.labels:flag, to.data.frame:flag, ...', (call) => {
    const asFrame = call.flag('to.data.frame', false);
    return asFrame ? FRAME : asFrame === false ? listOf(ATOMIC) : oneOf(FRAME, listOf(ATOMIC));
  }),
  'read.dbf read.arff': opaqueReader('file:resource, ...', FRAME),
  'write.dta': renamingWriter(
    'dataframe:data, file:resource, version, convert.dates:flag, tz, convert.factors',
    'dataframe',
  ),
  'write.dbf': opaqueWriter('dataframe:data, file:resource, ...', () => NULL),
};

export const readstata13Rows: Rows = {
  'read.dta13': reader(
    `file:resource, convert.factors:flag, generate.factors:flag, encoding, fromEncoding, convert.underscore:flag,
     missing.type:flag, convert.dates:flag, replace.strl:flag, add.rownames:flag, nonint.factors:flag, select.rows,
     select.cols, ...`,
    (call, path) => {
      const data = readAsFrame(call, path);
      if (['select.cols', 'add.rownames', 'replace.strl'].some((formal) => call.has(formal))) return FRAME;
      return call.has('select.rows') ? unknownRows(data) : data;
    },
  ),
  'save.dta13': renamingWriter('data:data, file:resource, data.label, ..., version, add.rownames:flag', 'data'),
};

/** These mask haven's, and turn labelled columns into factors. */
export const sjlabelledRows: Rows = {
  'read_spss read_stata read_sas': opaqueReader('path:resource, ...', openDataset([], {}, ATOMIC)),
};
