/** Gives a reader of delimited text its input: a shipped file, literal text, or what a writer left in a file. */
import {
  addCounts,
  addUnknownFields,
  ANY_COUNT,
  ATOMIC,
  certainNames,
  type Dataset,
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
  type Records,
  sampleOfText,
  type TextSample,
  UNDECODABLE,
} from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { isConnection, quietly, type Reading, readShape, type Written, writtenDataset } from './files.js';

export interface TextInput extends TextSample {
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

function parseWritten(contents: Written, reader: TextReader): Shape | undefined {
  const data = writtenDataset(contents, 'text');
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
  const parseWith = (number: string, text: string): Dataset | undefined => {
    const row = [...(rowNames === 'none' ? [] : [text]), ...columns.map((one) => (isNumber(one) ? number : text))];
    return reader.parse({
      text: [...(header ? [names] : []), row, row].map((cells) => `${cells.join(separator)}\n`).join(''),
      whole: false,
      generated: { separator, header: header === true, records },
    });
  };
  const result = parseWith('1', 'x');
  // A reader that takes the first row for a header names its columns after cells that are not known.
  const other = header ? result : parseWith('2', 'y');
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
          shipped: (file) => reader.parse(readText(file, reader.encoding)),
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
export function firstRecord({ rows }: Records, namesColumns: boolean): readonly string[] {
  const [first] = rows;
  if (!first) throw new DataProblem('has no first row that can be split into fields; check its quotes and `skip`');
  if (namesColumns && first.some((cell) => cell.includes(UNDECODABLE))) {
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

/** Every record has one field per column, and the whole file was seen. */
export const isRegular = ({ rows, whole }: Records, header: boolean, width: number): boolean =>
  whole && rows.every((row, i) => (header && i === 0) || row.length === width);

export function rowCount(input: TextInput, records: Records, width: number, rules: RowRules): Interval {
  const limit = rules.limit === null || rules.limit < 0 ? Infinity : Math.floor(rules.limit);
  let counted = input.generated?.separator === rules.separator ? input.generated.records : ANY_COUNT;
  // In a single column, readers differ on whether a line of white space is a row.
  const unclear = width === 1 && (records.rows.some(([cell]) => cell?.trim() === '') || input.text.includes('\n\n'));
  if (isRegular(records, rules.header, width) && !unclear) counted = exactly(records.rows.length);
  const body = (count: number): number => Math.min(limit, Math.max(0, count - Number(rules.header)));
  return [rules.limit === null ? 0 : body(counted[0]), body(counted[1])];
}

/** A file that a run writes cannot be followed past skipped lines, since its cells are not known. */
export const skipsIntoUnknown = (input: TextInput, skip: number): boolean => input.generated !== undefined && skip > 0;

export const trimBlanks = (text: string): string => text.replace(/^[ \t]+|[ \t]+$/g, '');

/** The first record with the white space around fields removed, but not that inside quotes. */
export function trimmedHeader(first: readonly string[], { firstLine }: Records): string[] {
  const quoted = new Set(firstLine.split('"').slice(1, -1));
  return first.map((cell) => (firstLine === '' || cell === cell.trim() || quoted.has(cell) ? cell : trimBlanks(cell)));
}
