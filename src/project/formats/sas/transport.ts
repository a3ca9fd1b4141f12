/** SAS transport files (.xpt) of versions 5 and 8, by SAS's technical paper TS-140 and its sequel. */
import { ANY_COUNT, type Interval } from '../../../../lattice/index.js';
import type { DataFile } from '../../data-file.js';
import type { ByteReader } from '../bytes.js';
import { readHeader } from '../compression.js';
import { corrupt, DataProblem, MEBIBYTE } from '../problem.js';
import { decodedName, repeat, type StoredTable, unpadded } from '../table.js';
import { sasType } from './column-type.js';

/** The first table of the file. */
export interface TransportFile extends StoredTable {
  readonly version: 5 | 8;
  /** False also for a file that is too large to tell. */
  readonly isOnlyTable: boolean;
}

interface Variable {
  readonly isString: boolean;
  readonly width: number;
  name: Buffer;
  format: Buffer;
}

const CARD = 80;
const HEADER = 'HEADER RECORD*******';
/** Nothing says how many rows or tables follow, so they are counted. */
const MAX_COUNTED_BYTES = 64 * MEBIBYTE;

function readCard(input: ByteReader, ...kinds: string[]): { kind: string; numbers: string } {
  const card = input.ascii(CARD);
  const kind = card.slice(20, 28).trim();
  if (!card.startsWith(HEADER) || !kinds.includes(kind)) throw corrupt(`the record ${kinds[0] ?? ''} was expected`);
  return { kind, numbers: card.slice(48) };
}

const skipToCard = (input: ByteReader): void => input.skip((CARD - (input.position % CARD)) % CARD);

function variableIn(record: Buffer, version: 5 | 8): Variable {
  return {
    isString: record.readUint16BE(0) === 2,
    width: record.readUint16BE(4),
    name: version === 5 ? record.subarray(8, 16) : record.subarray(88, 120),
    format: record.subarray(56, 64),
  };
}

/** Version 8 adds what did not fit into a variable's record: its name and label, and perhaps two formats. */
function readLongTexts(input: ByteReader, variables: readonly Variable[], count: number, texts: number): void {
  for (let i = 0; i < count; i++) {
    const variable = variables[input.unsigned(2) - 1];
    if (!variable) throw corrupt('a label belongs to no variable');
    const [name, , format] = repeat(texts, () => input.unsigned(2)).map((size) => input.bytes(size));
    variable.name = name ?? variable.name;
    variable.format = format ?? variable.format;
  }
  skipToCard(input);
  readCard(input, 'OBSV8');
}

/** Blanks fill the last card. They could also be rows, if all columns are strings. */
function countRows(input: ByteReader, variables: readonly Variable[]): Interval | undefined {
  let [size, filled] = [0, 0];
  for (let piece = input.upTo(CARD * 1024); piece.length > 0; piece = input.upTo(CARD * 1024)) {
    if (size > MAX_COUNTED_BYTES || piece.includes(`${HEADER}MEMB`)) return undefined;
    const last = piece.findLastIndex((byte) => byte !== 0x20);
    if (last >= 0) filled = size + last + 1;
    size += piece.length;
  }
  const width = variables.reduce((sum, variable) => sum + variable.width, 0);
  const [least, most] = [Math.ceil(filled / width), Math.floor(size / width)];
  if (size % CARD !== 0 || !(least <= most)) return ANY_COUNT;
  return [least, variables.every(({ isString }) => isString) ? most : least];
}

export const readTransport = (file: DataFile): TransportFile =>
  readHeader(file, (input) => {
    const library = input.upTo(CARD).toString('latin1');
    if (!library.startsWith(`${HEADER}LIB`)) throw new DataProblem('is no SAS transport file');
    const version = library.startsWith(`${HEADER}LIBV8`) ? 8 : 5;
    input.skip(2 * CARD);
    const recordSize = readCard(input, 'MEMBER', 'MEMBV8').numbers.slice(27, 30) === '136' ? 136 : 140;
    input.skip(3 * CARD);
    const count = Number(readCard(input, 'NAMESTR', 'NAMSTV8').numbers.slice(5, 10));
    if (!(count > 0)) throw corrupt('it has no variables');
    const variables = repeat(count, () => variableIn(input.bytes(recordSize), version));
    skipToCard(input);
    const { kind, numbers } = readCard(input, 'OBS', 'OBSV8', 'LABELV8', 'LABELV9');
    if (kind.startsWith('LABEL'))
      readLongTexts(input, variables, parseInt(numbers.trim().slice(0, 5)), kind === 'LABELV8' ? 2 : 4);
    const rows = countRows(input, variables);
    const columns = variables.map(({ name, isString, format }) => ({
      name: decodedName(unpadded(name), 'utf-8'),
      type: sasType(isString, unpadded(format).toString('latin1')),
    }));
    return { columns, rows: rows ?? ANY_COUNT, version, isOnlyTable: rows !== undefined };
  });
