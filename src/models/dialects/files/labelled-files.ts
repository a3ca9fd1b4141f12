/** Files of Stata, SPSS and SAS: haven, foreign and readstata13. */
import {
  ATOMIC,
  dataset,
  type Dataset,
  type DatasetDetails,
  exactly,
  type Field,
  openDataset,
  optionOf,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import { type DataFile, readStata, type StataVariable } from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { renameFields, withFields } from '../../shared/columns.js';
import { NUMBERS, STRINGS } from './cells.js';
import { readShape, writtenDataset } from './files.js';
import { flatColumns, withOtherColumns } from './text-source.js';
import { writer } from './writers.js';

/** Packages differ in which formats they take for dates. */
const isPlainNumber = ({ format }: StataVariable): boolean => !/%-?[td]/.test(format);

export function labelledColumn(variable: StataVariable): Shape {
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

export const unknownRows = (data: Dataset): Dataset => ({ ...data, rows: [0, data.rows[1]] });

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

export function readAsFrame(call: Call, path: Shape): Dataset {
  const data = readLabelled(call, path, 'dta', 'data.frame');
  return convertUnderscores(call, call.flag('convert.dates', true) ? data : withPlainColumns(data, data));
}

/** These writers change names that Stata does not allow, each in its own way. */
export const renamingWriter = (signature: string): Model =>
  writer(signature, {
    stores(call, value) {
      const keepsNames =
        value.kind === 'dataset' && value.fields.entries.every(({ name }) => /^[a-z]\w{0,30}$/i.test(name));
      return keepsNames && !call.has('add.rownames') && !call.has('version') ? { format: 'dta', value } : undefined;
    },
  });
