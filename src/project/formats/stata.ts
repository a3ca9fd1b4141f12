/** The header of a Stata file, formats 110 to 119 (Stata 7 onwards). */
import { isAscii, isUtf8 } from 'node:buffer';
import { type DataFile, fileSize } from '../data-file.js';
import { ByteReader, fileChunks, fileStart, leadingBytes } from './bytes.js';
import { corrupt, DataProblem, truncated } from './problem.js';

export interface StataVariable {
  readonly name: string;
  readonly isString: boolean;
  /** The display format, which is all that marks a date. */
  readonly format: string;
  readonly hasValueLabels: boolean;
}

export interface StataFile {
  readonly rows: number;
  readonly variables: readonly StataVariable[];
}

interface Layout {
  readonly count: number;
  readonly nameSize: number;
  readonly formatSize: number;
  readonly sortSize: number;
}

const MAX_VARIABLES = 120_000;
const NUMBER_WIDTHS: Readonly<Record<number, number>> = { 251: 1, 252: 2, 253: 4, 254: 4, 255: 8 };
const LONG_STRING = 32_768;
const CLOSING_TAG = '</stata_dta>';

const repeat = <T>(length: number, read: () => T): T[] => Array.from({ length }, read);

function paddedField(input: ByteReader, size: number): Buffer {
  const bytes = input.bytes(size);
  return bytes.includes(0) ? bytes.subarray(0, bytes.indexOf(0)) : bytes;
}

function expect(input: ByteReader, tag: string): void {
  if (input.ascii(tag.length) !== tag) throw corrupt(`\`${tag}\` was expected`);
}

/** The four tables after the types are alike in all formats; `before` passes what stands between them. */
function readVariables(
  input: ByteReader,
  { count, nameSize, formatSize, sortSize }: Layout,
  isString: readonly boolean[],
  before: (tags: string) => void,
): StataVariable[] {
  before('</variable_types><varnames>');
  const names = repeat(count, () => paddedField(input, nameSize));
  before('</varnames><sortlist>');
  input.skip((count + 1) * sortSize);
  before('</sortlist><formats>');
  const formats = repeat(count, () => paddedField(input, formatSize).toString('latin1'));
  before('</formats><value_label_names>');
  return names.map((name, i) => {
    if (name.length === 0) throw corrupt('a variable has no name');
    if (!(nameSize > 33 ? isUtf8(name) : isAscii(name))) throw new DataProblem('has names of unknown encoding');
    const hasValueLabels = paddedField(input, nameSize).length > 0;
    return { name: name.toString(), isString: isString[i] === true, format: formats[i] ?? '', hasValueLabels };
  });
}

function readTagged(input: ByteReader): StataFile {
  expect(input, '<stata_dta><header><release>');
  const release = Number(input.ascii(3));
  if (![117, 118, 119].includes(release)) throw new DataProblem(`has Stata format ${release}, which is not supported`);
  expect(input, '</release><byteorder>');
  input.littleEndian = input.ascii(3) === 'LSF';
  expect(input, '</byteorder><K>');
  const sortSize = release === 119 ? 4 : 2;
  const count = input.unsigned(sortSize);
  if (count > MAX_VARIABLES) throw corrupt('more variables than Stata allows');
  expect(input, '</K><N>');
  const rows = input.unsigned(release === 117 ? 4 : 8);
  expect(input, '</N><label>');
  input.skip(input.unsigned(release === 117 ? 1 : 2));
  expect(input, '</label><timestamp>');
  input.skip(input.unsigned(1));
  expect(input, '</timestamp></header><map>');
  input.skip(14 * 8);
  expect(input, '</map><variable_types>');
  const isString = repeat(count, () => input.unsigned(2) <= LONG_STRING);
  const sizes = release === 117 ? { nameSize: 33, formatSize: 49 } : { nameSize: 129, formatSize: 57 };
  const variables = readVariables(input, { count, sortSize, ...sizes }, isString, (tags) => expect(input, tags));
  return { rows, variables };
}

/** Format 110 marks numbers with a letter, and strings with their width plus 127. */
const laterTypeCode = (type: number): number =>
  type > 127 ? type - 127 : 251 + 'bilfd'.indexOf(String.fromCharCode(type));

function readUntagged(input: ByteReader, fileSize: number): StataFile {
  const [release = 0, byteOrder, fileType] = input.bytes(4);
  if (release < 102 || release > 115 || fileType !== 1) throw new DataProblem('is no Stata file');
  if (release < 110) throw new DataProblem(`has Stata format ${release}, which is not supported`);
  input.littleEndian = byteOrder === 2;
  const count = input.unsigned(2);
  const rows = input.unsigned(4);
  input.skip(81 + 18);
  const types = [...input.bytes(count)].map((type) => (release === 110 ? laterTypeCode(type) : type));
  const layout = { count, nameSize: 33, formatSize: release <= 113 ? 12 : 49, sortSize: 2 };
  const isString = types.map((type) => !(type in NUMBER_WIDTHS));
  const variables = readVariables(input, layout, isString, () => undefined);
  const rowSize = types.reduce((sum, type) => sum + (NUMBER_WIDTHS[type] ?? type), 0);
  if (input.position + count * 81 + 5 + rows * rowSize > fileSize) throw truncated();
  return { rows, variables };
}

export function readStata(file: DataFile): StataFile {
  const size = fileSize(file);
  if (fileStart(file, 4) !== '<sta') return ByteReader.over(fileChunks(file), (input) => readUntagged(input, size));
  const tagged = ByteReader.over(fileChunks(file), readTagged);
  if (!leadingBytes(fileChunks(file, size - 64), 64).includes(CLOSING_TAG)) throw truncated();
  if (tagged.rows > size && tagged.variables.length > 0) throw corrupt('more rows than the file can hold');
  return tagged;
}
