/** The header of a Stata file, formats 105 to 119 (Stata 5 onwards). */
import { type Distinct, exactly } from '../../../lattice/index.js';
import { type DataFile, fileSize } from '../data-file.js';
import { type ByteReader, fileChunks, leadingBytes } from './bytes.js';
import { isPlainFile, readHeader } from './compression.js';
import { corrupt, DataProblem, truncated } from './problem.js';
import { type StataType, stataValues } from './stata-cells.js';
import {
  checkedWidth,
  decodedName,
  repeat,
  type StoredColumn,
  type StoredTable,
  type StoredType,
  untilNul,
} from './table.js';

export interface StataFile extends StoredTable {
  readonly release: number;
}

interface Layout {
  readonly count: number;
  readonly nameSize: number;
  readonly formatSize: number;
  readonly sortSize: number;
}

const NUMBER_WIDTHS: Readonly<Record<number, number>> = { 251: 1, 252: 2, 253: 4, 254: 4, 255: 8 };
const NUMBER_TYPES: readonly StataType[] = ['byte', 'int', 'long', 'float', 'double'];
/** The codes of `byte`, from which the others count up in the untagged formats, and down in the tagged ones. */
const BYTE = { untagged: 251, tagged: 65_530 };
/** The place of the rows in a tagged file's map. */
const DATA_SECTION = 9;
const LONG_STRING = 32_768;
const CLOSING_TAG = '</stata_dta>';

const paddedField = (input: ByteReader, size: number): Buffer => untilNul(input.bytes(size));

/** The display format is all that marks a date. Packages differ in which they take for one. */
const numberType = (format: string): StoredType =>
  /^%t[dcC]/.test(format) ? 'date' : /%-?[td]/.test(format) ? 'time' : 'number';

function expect(input: ByteReader, tag: string): void {
  if (input.ascii(tag.length) !== tag) throw corrupt(`\`${tag}\` was expected`);
}

/** The four tables after the types are alike in all formats; `before` passes what stands between them. */
function readVariables(
  input: ByteReader,
  { count, nameSize, formatSize, sortSize }: Layout,
  isString: readonly boolean[],
  before: (tags: string) => void,
): StoredColumn[] {
  before('</variable_types><varnames>');
  const names = repeat(count, () => paddedField(input, nameSize));
  before('</varnames><sortlist>');
  input.skip((count + 1) * sortSize);
  before('</sortlist><formats>');
  const formats = repeat(count, () => paddedField(input, formatSize).toString('latin1'));
  before('</formats><value_label_names>');
  return names.map((name, i) => ({
    name: decodedName(name, nameSize > 33 ? 'utf-8' : undefined),
    type: isString[i] ? 'string' : numberType(formats[i] ?? ''),
    hasValueLabels: paddedField(input, nameSize).length > 0,
  }));
}

const withValues = (columns: readonly StoredColumn[], values: readonly (Distinct | undefined)[]): StoredColumn[] =>
  columns.map((column, i) => (values[i] ? { ...column, distinct: values[i] } : column));

function readTagged(input: ByteReader, fileSize: number): StataFile {
  expect(input, 'ata_dta><header><release>');
  const release = Number(input.ascii(3));
  if (![117, 118, 119].includes(release)) throw new DataProblem(`has Stata format ${release}, which is not supported`);
  expect(input, '</release><byteorder>');
  input.littleEndian = input.ascii(3) === 'LSF';
  expect(input, '</byteorder><K>');
  const sortSize = release === 119 ? 4 : 2;
  const count = checkedWidth(input.unsigned(sortSize));
  expect(input, '</K><N>');
  const rows = input.unsigned(release === 117 ? 4 : 8);
  expect(input, '</N><label>');
  input.skip(input.unsigned(release === 117 ? 1 : 2));
  expect(input, '</label><timestamp>');
  input.skip(input.unsigned(1));
  expect(input, '</timestamp></header><map>');
  const sections = repeat(14, () => input.unsigned(8));
  expect(input, '</map><variable_types>');
  const codes = repeat(count, () => input.unsigned(2));
  const isString = codes.map((code) => code <= LONG_STRING);
  const sizes = release === 117 ? { nameSize: 33, formatSize: 49 } : { nameSize: 129, formatSize: 57 };
  const columns = readVariables(input, { count, sortSize, ...sizes }, isString, (tags) => expect(input, tags));
  if (rows > fileSize && count > 0) throw corrupt('more rows than the file can hold');
  const types = codes.map(
    (code) => NUMBER_TYPES[BYTE.tagged - code] ?? (code < LONG_STRING ? { width: code } : 'long text'),
  );
  const values = stataValues(input, { types, count: rows, isUnicode: release > 117 }, () => {
    input.skip((sections[DATA_SECTION] ?? 0) - input.position);
    expect(input, '<data>');
  });
  return { columns: withValues(columns, values), rows: exactly(rows), release };
}

/** Up to format 110, a file marks numbers with a letter, and strings with their width plus 127. */
const laterTypeCode = (type: number): number =>
  type > 127 ? type - 127 : 251 + 'bilfd'.indexOf(String.fromCharCode(type));

function readUntagged(input: ByteReader, start: Buffer, fileSize: number): StataFile {
  const [release = 0, byteOrder, fileType] = start;
  if (release < 102 || release > 115 || fileType !== 1) throw new DataProblem('is no Stata file');
  if (release < 105) throw new DataProblem(`has Stata format ${release}, which is not supported`);
  input.littleEndian = byteOrder === 2;
  input.skip(1);
  const count = input.unsigned(2);
  const rows = input.unsigned(4);
  const labelSize = release < 108 ? 32 : 81;
  input.skip(labelSize + 18);
  const types = [...input.bytes(count)].map((type) => (release <= 110 ? laterTypeCode(type) : type));
  const layout = { count, nameSize: release < 110 ? 9 : 33, formatSize: release <= 113 ? 12 : 49, sortSize: 2 };
  const isString = types.map((type) => !(type in NUMBER_WIDTHS));
  const columns = readVariables(input, layout, isString, () => undefined);
  const rowSize = types.reduce((sum, type) => sum + (NUMBER_WIDTHS[type] ?? type), 0);
  if (input.position + count * labelSize + 3 + rows * rowSize > fileSize) throw truncated();
  // Older formats have other codes for missing values.
  const cells = release < 113 ? [] : types.map((code) => NUMBER_TYPES[code - BYTE.untagged] ?? { width: code });
  const values = stataValues(input, { types: cells, count: rows, isUnicode: false }, () => {
    input.skip(count * labelSize);
    while (input.unsigned(1) !== 0) input.skip(input.unsigned(4));
    input.skip(4);
  });
  return { columns: withValues(columns, values), rows: exactly(rows), release };
}

export function readStata(file: DataFile): StataFile {
  // To see whether a packed file is whole, all of it would have to be unpacked.
  const size = isPlainFile(file) ? fileSize(file) : Infinity;
  return readHeader(file, (input) => {
    const start = input.upTo(3);
    if (start.toString('latin1') !== '<st') return readUntagged(input, start, size);
    const tagged = readTagged(input, size);
    if (size < Infinity && !leadingBytes(fileChunks(file, size - 64), 64).includes(CLOSING_TAG)) throw truncated();
    return tagged;
  });
}
