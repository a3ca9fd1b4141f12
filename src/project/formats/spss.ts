/** The dictionary of an SPSS system file, .sav or .zsav, as the PSPP developers' guide describes it. */
import { ANY_COUNT, exactly } from '../../../lattice/index.js';
import type { DataFile } from '../data-file.js';
import type { ByteReader } from './bytes.js';
import { readHeader } from './compression.js';
import { corrupt, DataProblem } from './problem.js';
import {
  checkedWidth,
  decodedName,
  MAX_COLUMNS,
  type StoredColumn,
  type StoredTable,
  type StoredType,
  unpadded,
} from './table.js';

export interface SpssFile extends StoredTable {
  readonly isZipped: boolean;
  /** Strings of over 255 bytes are stored as several variables, which `columns` has as one. */
  readonly hasSplitStrings: boolean;
}

interface Variable {
  /** One character a byte, since the encoding is declared later. */
  readonly shortName: string;
  readonly width: number;
  readonly format: number;
  hasValueLabels: boolean;
}

interface Dictionary {
  /** One for every eight bytes of a case; those that continue a string are `undefined`. */
  readonly slots: (Variable | undefined)[];
  readonly extensions: Map<number, Buffer>;
}

const RECORD = { variable: 2, labels: 3, labelled: 4, document: 6, extension: 7, end: 999 };
const EXTENSION = { machine: 3, longNames: 13, longStrings: 14, encoding: 20, longStringLabels: 21 };
const SEGMENT_BYTES = 252;

/** DATE, DATETIME, ADATE, JDATE, EDATE and SDATE. */
const DATE_FORMATS = [20, 22, 23, 24, 38, 39];
const TIME_FORMATS = [21, 25, 26, 27, 28, 29, 30, 40, 41];

function typeOf({ width, format }: Variable): StoredType {
  const type = DATE_FORMATS.includes(format) ? 'date' : TIME_FORMATS.includes(format) ? 'time' : 'number';
  return width === 0 ? type : 'string';
}

function readVariable(input: ByteReader): Variable | undefined {
  const [width, hasLabel, missingValues] = [input.int32(), input.int32(), input.int32()];
  const format = (input.int32() >> 16) & 0xff;
  input.skip(4);
  const shortName = unpadded(input.bytes(8)).toString('latin1');
  if (hasLabel) input.skip(Math.ceil(input.int32() / 4) * 4);
  input.skip(Math.abs(missingValues) * 8);
  if (width < -1 || width > 255) throw corrupt('a variable has an impossible width');
  return width < 0 ? undefined : { shortName, width, format, hasValueLabels: false };
}

function readValueLabels(input: ByteReader, { slots }: Dictionary): void {
  const count = input.int32();
  for (let i = 0; i < count; i++) {
    input.skip(8);
    input.skip(input.unsigned(1) | 7);
  }
  if (input.int32() !== RECORD.labelled) throw corrupt('value labels belong to no variable');
  for (let left = input.int32(); left > 0; left--) {
    const variable = slots[input.int32() - 1];
    if (variable && count > 0) variable.hasValueLabels = true;
  }
}

function readExtension(input: ByteReader, { extensions }: Dictionary): void {
  const [kind, size] = [input.int32(), input.int32() * input.int32()];
  if (Object.values(EXTENSION).includes(kind)) extensions.set(kind, input.bytes(size));
  else input.skip(size);
}

function readDictionary(input: ByteReader): Dictionary {
  const dictionary: Dictionary = { slots: [], extensions: new Map() };
  let variables = 0;
  for (let record = input.int32(); record !== RECORD.end; record = input.int32()) {
    if (record === RECORD.variable) {
      const variable = readVariable(input);
      if (variable) checkedWidth(++variables);
      dictionary.slots.push(variable);
    } else if (record === RECORD.labels) readValueLabels(input, dictionary);
    else if (record === RECORD.document) input.skip(input.int32() * 80);
    else if (record === RECORD.extension) readExtension(input, dictionary);
    else throw corrupt('its dictionary has a record of an unknown kind');
  }
  return dictionary;
}

/** `SHORT=value`, separated by tabs. */
function byShortName(record: Buffer | undefined): Map<string, string> {
  const pairs = (record?.toString('latin1') ?? '').replaceAll('\0', '').split('\t', MAX_COLUMNS);
  return new Map(pairs.map((pair) => pair.split('=', 2)).map(([key = '', value = '']) => [key.toUpperCase(), value]));
}

/** Readers go by the code page. Where the name of the encoding says something else, neither is trusted. */
function encodingOf({ extensions }: Dictionary, littleEndian: boolean): string | undefined {
  const machine = extensions.get(EXTENSION.machine);
  if (machine?.length !== 32) return undefined;
  const page = littleEndian ? machine.readInt32LE(28) : machine.readInt32BE(28);
  const encoding = page === 65_001 ? 'utf-8' : `windows-${page}`;
  return (extensions.get(EXTENSION.encoding)?.toString().toLowerCase() ?? encoding) === encoding ? encoding : undefined;
}

function columnsOf({ slots, extensions }: Dictionary, encoding: string | undefined): StoredColumn[] {
  const longNames = byShortName(extensions.get(EXTENSION.longNames));
  const longStrings = byShortName(extensions.get(EXTENSION.longStrings));
  const variables = slots.filter((slot) => slot !== undefined);
  let segmentsLeft = 0;
  return variables.flatMap((variable): StoredColumn[] => {
    if (segmentsLeft-- > 0) return [];
    const key = variable.shortName.toUpperCase();
    segmentsLeft = Math.ceil(Number(longStrings.get(key) ?? 1) / SEGMENT_BYTES) - 1;
    const name = decodedName(Buffer.from(longNames.get(key) ?? variable.shortName, 'latin1'), encoding);
    const mayHaveLabels = variable.width > 8 && extensions.has(EXTENSION.longStringLabels);
    return [{ name, type: typeOf(variable), hasValueLabels: variable.hasValueLabels || mayHaveLabels }];
  });
}

export const readSpss = (file: DataFile): SpssFile =>
  readHeader(file, (input) => {
    const magic = input.upTo(4).toString('latin1');
    if (magic !== '$FL2' && magic !== '$FL3') throw new DataProblem('is no SPSS system file');
    input.skip(60);
    input.littleEndian = input.bytes(4)[0] !== 0;
    input.skip(12);
    const cases = input.int32();
    input.skip(92);
    const dictionary = readDictionary(input);
    return {
      columns: columnsOf(dictionary, encodingOf(dictionary, input.littleEndian)),
      // A writer that could not go back to the header leaves -1 there, or 0.
      rows: cases > 0 ? exactly(cases) : ANY_COUNT,
      isZipped: magic === '$FL3',
      hasSplitStrings: dictionary.extensions.has(EXTENSION.longStrings),
    };
  });
