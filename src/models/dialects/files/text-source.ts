/** Gives a reader of delimited text its input: a shipped file, literal text, or what a writer left in a file. */
import {
  addCounts,
  addUnknownFields,
  ANY_COUNT,
  ATOMIC,
  certainNames,
  type Dataset,
  datasetWith,
  exactly,
  type Field,
  type Interval,
  isKind,
  sameItems,
  type Shape,
  stringsOf,
} from '../../../../lattice/index.js';
import {
  DataProblem,
  readText,
  isQuoted,
  type Row,
  sampleOfText,
  type TextSample,
  UNDECODABLE,
} from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { isClassless } from '../../shared/cells.js';
import { matrixColumns } from '../base/frame-layout.js';
import { trimBlanks } from './cells.js';
import { isConnection } from './connections.js';
import { quietly, type Reading, readShape, type Written, writtenDataset } from './files.js';

export interface TextInput extends TextSample {
  /** The shipped file that the text is from. */
  readonly path?: string;
  /** The text stands for a file that the run writes: its header is real, and the cells below are placeholders. */
  readonly generated?: { readonly separator: string; readonly header: boolean; readonly records: Interval };
}

export interface TextReader {
  /** Everything that decides what `parse` gives. */
  readonly settings: object;
  readonly encoding: string;
  /** Columns are picked or named by their place, so all of them have to be known. */
  readonly positional: boolean;
  readonly unzips?: Reading<Shape>['unzips'];
  readonly parse: (input: TextInput) => Dataset | undefined;
}

/** How a writer marks row names in the header: not at all, with an empty name, or by leaving the name out. */
export type RowNames = 'none' | 'blank' | 'unnamed';

/** The columns that become one column of a file each; `all` when there are no others and their order is known. */
export function flatColumns({ fields }: Dataset): { columns: Field[]; all: boolean } {
  const columns = fields.entries.filter(({ shape, optional }) => !optional && isKind(shape, 'vector', 'list'));
  return { columns, all: fields.exact && columns.length === fields.entries.length };
}

export const withOtherColumns = (data: Dataset, shape: Shape = ATOMIC): Dataset => ({
  ...data,
  fields: addUnknownFields(data.fields, shape),
});

/** A plain matrix is written as the table of its columns. */
function writtenTable(contents: Written): Dataset | undefined {
  const { format, value } = contents;
  if (format !== 'text' || value.kind !== 'matrix' || !isClassless(value) || value.dims?.length !== 2)
    return writtenDataset(contents, 'text');
  // Writers differ on a name that is empty.
  if (value.columnNames?.includes('')) return undefined;
  return datasetWith(
    matrixColumns(value, false, (at) => `V${at}`),
    { rows: value.dims[0] },
  );
}

function parseWritten(contents: Written, reader: TextReader): Shape | undefined {
  if (contents.format === 'lines') return readLiteralText(contents.value, reader);
  const data = writtenTable(contents);
  const [separator, header, rowNames, quoting] = ['separator', 'header', 'rowNames', 'quoting'].map((name) =>
    contents.option(name),
  );
  if (!data || typeof separator !== 'string' || header === undefined || !rowNames || !quoting) return undefined;
  const { columns, all } = flatColumns(data);
  if (columns.length === 0 || (!all && (reader.positional || !header))) return undefined;
  // Without a header, only the rows tell how many columns there are.
  if (!header && (quoting === 'none' || data.rows[0] === 0)) return undefined;
  const quote = (name: string): string => (quoting === 'none' ? name : `"${name.replaceAll('"', '""')}"`);
  const names = [...(rowNames === 'blank' ? [''] : []), ...columns.map(({ name }) => name)].map(quote);
  const isNumber = ({ shape }: Field): boolean =>
    shape.kind === 'vector' && shape.element === 'number' && !shape.classes?.length;
  const countable = quoting === 'doubled' && (rowNames !== 'none' || columns.length > 1);
  const records = countable ? addCounts(data.rows, exactly(Number(header))) : ANY_COUNT;
  const rowOf = (number: string, text: string, label = text): string[] => [
    ...(rowNames === 'none' ? [] : [label]),
    ...columns.map((one) => (isNumber(one) ? number : text)),
  ];
  const parseWith = (...rows: string[][]): Dataset | undefined => {
    return reader.parse({
      text: [...(header ? [names] : []), ...rows].map((cells) => `${cells.join(separator)}\n`).join(''),
      whole: false,
      generated: { separator, header: header === true, records },
    });
  };
  const result = parseWith(rowOf('1', 'x'), rowOf('1', 'x'));
  // A reader that takes the first row for a header names its columns after cells that are not known.
  const other =
    header && (rowNames === 'none' || rowNames === 'blank')
      ? result
      : parseWith(rowOf('2', 'y'), rowOf('2', header ? '3' : 'y', 'y'));
  if (!result || !other || !sameItems(certainNames(result.fields), certainNames(other.fields))) return undefined;
  return all ? result : withOtherColumns(result);
}

/** A connection may have been read from before, or have an encoding of its own. */
export const readTextFile = (call: Call, path: Shape, reader: TextReader | undefined): Shape | undefined =>
  readShape(
    call,
    path,
    reader && !isConnection(path)
      ? {
          key: [reader.settings, reader.encoding],
          unzips: reader.unzips,
          shipped: (file, path) => reader.parse({ ...readText(file, reader.encoding), path }),
          written: (contents) => parseWritten(contents, reader),
        }
      : undefined,
  );

/** Reads a vector of lines that stands in the code. */
export function readLiteralText(lines: Shape, reader: TextReader | undefined): Shape | undefined {
  const text = stringsOf(lines)?.join('\n');
  return text === undefined ? undefined : quietly(() => reader?.parse(sampleOfText(text, true)));
}

/** The first record, as a problem for the user if there is none or its text cannot be trusted. */
export function firstRow([first]: readonly Row[], namesColumns: boolean): Row {
  if (!first) throw new DataProblem('has no first row that can be split into fields; check its quotes and `skip`');
  if (namesColumns && first.cells.some((cell) => cell.includes(UNDECODABLE))) {
    throw new DataProblem('has a header that is not valid UTF-8, and the call names no encoding that fits');
  }
  return first;
}

export interface RowRules {
  readonly separator: string;
  readonly header: boolean;
  /** `null` when it is not known; negative or infinite for none. */
  readonly limit: number | null;
}

/** The rows of the table, from the number of records with the header where that is known. */
export function rowCount({ generated }: TextInput, records: number | undefined, rules: RowRules): Interval {
  const limit = rules.limit === null || rules.limit < 0 ? Infinity : Math.floor(rules.limit);
  const written = generated?.separator === rules.separator ? generated.records : ANY_COUNT;
  const [least, most] = records === undefined ? written : exactly(records);
  const body = (count: number): number => Math.min(limit, Math.max(0, count - Number(rules.header)));
  return [rules.limit === null ? 0 : body(least), body(most)];
}

/** A file that a run writes cannot be followed past skipped lines, since its cells are not known. */
export const skipsIntoUnknown = (input: TextInput, skip: number): boolean => input.generated !== undefined && skip > 0;

export const hasOnlyReturns = ({ text }: TextInput): boolean => text.includes('\r') && !text.includes('\n');

/** readr and `fread` settle on one kind of line end, and differ on a lone carriage return among the others. */
export function withOneLineEnd(input: TextInput): TextInput {
  const { text } = input;
  const stray = text.includes('\n') ? text.search(/\r(?!\n)/) : -1;
  return stray < 0 ? input : { ...input, text: text.slice(0, text.lastIndexOf('\n', stray) + 1), whole: false };
}

/** The cells without the spaces around them, but with those inside quotes. */
export const trimmedCells = (row: Row): string[] =>
  row.cells.map((cell) => (cell === trimBlanks(cell) || isQuoted(row, cell) ? cell : trimBlanks(cell)));
