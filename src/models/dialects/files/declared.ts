/** What a reader makes of a file whose columns the configuration declares. */
import {
  ANY_COUNT,
  ATOMIC,
  type Dataset,
  dataset,
  type Element,
  exactFields,
  join,
  type Shape,
  vector,
  withOtherValues,
} from '../../../../lattice/index.js';
import { type DataFile, formatEnding } from '../../../project/data-file.js';
import type { DeclaredColumns } from '../../../project/declared-data.js';

/** The reader, given a file's bytes or a table that was written in some format. */
export interface DeclaredReader {
  readonly ofBytes: (file: DataFile) => Shape | undefined;
  readonly ofTable: (format: string, table: Dataset) => Shape | undefined;
  /** The call says how columns are typed. */
  readonly setsTypes: boolean;
}

const SEPARATORS = [',', ';', '\t', '|', ' '];
const CELLS: Readonly<Record<Element, string | undefined>> = {
  number: '1',
  string: 'x',
  factor: 'x',
  bool: 'TRUE',
  date: '2001-02-03',
  any: undefined,
};

const widthOf = (shape: Shape | undefined): number => (shape?.kind === 'dataset' ? shape.fields.entries.length : 0);

/** The reader names and types the columns of a made-up file. Its separator is the one that gives the most. */
function asText(columns: DeclaredColumns, { ofBytes }: DeclaredReader): Shape | undefined {
  const header = columns.map(([name]) => `"${name.replaceAll('"', '""')}"`);
  const parse = (separator: string, untyped: string): Shape | undefined => {
    const row = columns.map(([, type]) => CELLS[type] ?? untyped);
    return ofBytes(Buffer.from([header, row, row].map((cells) => `${cells.join(separator)}\n`).join('')));
  };
  const widths = SEPARATORS.map((separator) => widthOf(parse(separator, 'x')));
  const separator = SEPARATORS[widths.indexOf(Math.max(...widths))] ?? '';
  const [one, other] = [parse(separator, 'x'), parse(separator, '1')];
  const table = one && other && join(one, other);
  return table?.kind === 'dataset' ? { ...withOtherValues(table), rows: ANY_COUNT } : undefined;
}

const columnOfType = (type: Element): Shape =>
  type === 'any' ? ATOMIC : vector(type, undefined, { classes: undefined });

/** By ending: the format's name, and the types that all of its readers keep. */
const FORMATS: readonly (readonly [endings: RegExp, format: string, kept: readonly Element[]])[] = [
  [/^xls[xm]?$/, 'xlsx', ['number', 'string', 'bool']],
  [/^z?sav$/, 'sav', ['number', 'string', 'date']],
  [/^(parquet|pq)$/, 'parquet', ['number', 'string', 'bool', 'date']],
  [/^(feather|arrow|ipc)$/, 'feather', ['number', 'string', 'bool', 'factor', 'date']],
];

const TEXT = /^(csv|tsv|tab|txt|dat|psv|zip|)$/;

/** `undefined` where it is not known what the reader does. */
export function readDeclared(path: string, columns: DeclaredColumns, reader: DeclaredReader): Shape | undefined {
  const ending = formatEnding(path);
  if (TEXT.test(ending)) return asText(columns, reader);
  const [, format = ending, kept] = FORMATS.find(([endings]) => endings.test(ending)) ?? [];
  const entries = columns.map(([name, type]) => ({ name, shape: columnOfType(type) }));
  const table = reader.ofTable(format, dataset(entries, { classes: undefined, groups: undefined }));
  if (table?.kind !== 'dataset' || reader.setsTypes || widthOf(table) !== columns.length) return table;
  // Readers that give a plain data frame may turn labelled values and text into factors.
  if (!table.fields.exact || (table.flavor === 'data.frame' && format !== 'xlsx')) return table;
  const typed = table.fields.entries.map((entry, at) => {
    const type = columns[at]?.[1] ?? 'any';
    return !kept || kept.includes(type) ? { name: entry.name, shape: columnOfType(type) } : entry;
  });
  return { ...table, fields: exactFields(typed) };
}
