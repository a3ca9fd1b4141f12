/** The description of a SAS data set (.sas7bdat). SAS publishes none; the layout is the one that ReadStat reads. */
import { ANY_COUNT, type Interval } from '../../../../lattice/index.js';
import type { DataFile } from '../../data-file.js';
import type { ByteReader } from '../bytes.js';
import { readHeader } from '../compression.js';
import { corrupt, DataProblem, decoding, MEBIBYTE } from '../problem.js';
import { checkedWidth, decodedName, repeat, type StoredTable, unpadded } from '../table.js';
import { sasType } from './column-type.js';

interface Layout {
  /** The size of an offset or a count. */
  readonly word: 4 | 8;
  readonly number: (bytes: Buffer, at: number, size: 2 | 4 | 8) => number;
  readonly encoding: string | undefined;
  readonly headerSize: number;
  readonly pageSize: number;
  readonly pageCount: number;
}

/** A place in one of the blocks of text. */
type TextPlace = readonly [block: number, offset: number, length: number];

interface Description {
  rows?: Interval;
  count?: number;
  readonly texts: Buffer[];
  readonly names: TextPlace[];
  readonly formats: TextPlace[];
  readonly areStrings: boolean[];
}

const MAGIC = Buffer.from('000000000000000000000000c2ea8160b31411cfbd92080009c7318c181f1011', 'hex');
const WIDE = 0x33;
const ENCODINGS: Readonly<Record<number, string>> = {
  ...{ 20: 'utf-8', 29: 'latin1', 30: 'latin2', 40: 'latin9', 60: 'cp1250', 61: 'cp1251', 62: 'cp1252' },
  ...{ 118: 'cp950', 125: 'gb18030', 126: 'cp936', 134: 'euc-jp', 138: 'cp932', 140: 'euc-kr' },
};
/** Hebrew and Vietnamese, where iconv holds each letter back in case an accent follows. R then garbles even ASCII. */
const DELAYING_ENCODINGS = [65, 68];
const PART = {
  rows: 0xf7f7f7f7,
  count: 0xf6f6f6f6,
  text: 0xfffffffd,
  names: 0xffffffff,
  types: 0xfffffffc,
  format: 0xfffffbfe,
};
const PAGE = { kinds: 0x0f00, data: 0x0100, compressed: 0x9000 };
/** The description is on the first pages, and what was changed later is on the last. So much is searched at each end. */
const MAX_SEARCHED_BYTES = 16 * MEBIBYTE;

function readLayout(input: ByteReader): Layout {
  if (!input.upTo(MAGIC.length).equals(MAGIC)) throw new DataProblem('is no SAS data set');
  const flags = input.bytes(164 - MAGIC.length);
  const littleEndian = (input.littleEndian = flags[5] === 1);
  if (DELAYING_ENCODINGS.includes(flags.readUint8(38))) throw new DataProblem('has an encoding that R may misread');
  const word = flags[0] === WIDE ? 8 : 4;
  input.skip(flags[3] === WIDE ? 36 : 32);
  const [headerSize, pageSize, pageCount] = [input.unsigned(4), input.unsigned(4), input.unsigned(word)];
  if (headerSize < 1024 || pageSize < 1024 || pageSize > MAX_SEARCHED_BYTES) throw corrupt('an impossible page size');
  const number: Layout['number'] = (bytes, at, size) => {
    if (size === 8) return Number(littleEndian ? bytes.readBigUint64LE(at) : bytes.readBigUint64BE(at));
    return littleEndian ? bytes.readUintLE(at, size) : bytes.readUintBE(at, size);
  };
  return { word, number, encoding: ENCODINGS[flags.readUint8(38)], headerSize, pageSize, pageCount };
}

/** Readers differ on whether they leave out the rows that are marked as deleted. */
const rowsIn = (all: number, deleted: number): Interval => [Math.max(0, all - deleted), all];

function notePart(part: Buffer, { word, number }: Layout, found: Description): void {
  const place = (at: number): TextPlace => [number(part, at, 2), number(part, at + 2, 2), number(part, at + 4, 2)];
  const eachEntry = (size: number, note: (at: number) => unknown): void => {
    const count = checkedWidth(Math.floor((part.length - 12 - 2 * word) / size));
    for (let i = 0; i < count; i++) note(word + 8 + i * size);
  };
  // Where the high bytes come first, a wide signature starts with four that all have in common.
  const isPadded = word === 8 && number(part, 0, 4) === PART.names;
  const signature = number(part, isPadded ? 4 : 0, 4);
  if (signature === PART.rows) found.rows ??= rowsIn(number(part, 6 * word, word), number(part, 8 * word, word));
  else if (signature === PART.count) found.count ??= checkedWidth(number(part, word, word));
  else if (signature === PART.text) found.texts.push(part.subarray(word));
  else if (signature === PART.format) found.formats.push(place(22 + 3 * word));
  else if (signature === PART.names) eachEntry(8, (at) => checkedWidth(found.names.push(place(at))));
  else if (signature === PART.types)
    eachEntry(word + 8, (at) => checkedWidth(found.areStrings.push(part[at + word + 6] === 2)));
}

function notePage(page: Buffer, layout: Layout, found: Description): void {
  const { word, number } = layout;
  const start = 4 * word + 8;
  const kind = number(page, start - 8, 2);
  if ((kind & PAGE.kinds) === PAGE.data || kind & PAGE.compressed) return;
  for (let i = 0, count = number(page, start - 4, 2); i < count; i++) {
    const pointer = start + i * 3 * word;
    const [offset, length] = [number(page, pointer, word), number(page, pointer + word, word)];
    const part = page.subarray(offset, offset + length);
    const isPlain = length >= word && page[pointer + 2 * word] === 0;
    // A compressed file keeps rows among these parts, marked as texts and names are. Rows come after the description.
    if (isPlain && !(page[pointer + 2 * word + 1] === 1 && isComplete(found))) notePart(part, layout, found);
  }
}

function isComplete({ rows, count, texts, names, formats, areStrings }: Description): boolean {
  if (rows === undefined || count === undefined) return false;
  if ([names, formats, areStrings].some(({ length }) => length < count)) return false;
  return [names, formats].every((places) => places.every(([block]) => block < texts.length));
}

function describe(file: DataFile, layout: Layout): Description {
  const { headerSize, pageSize, pageCount } = layout;
  const found: Description = { texts: [], names: [], formats: [], areStrings: [] };
  const searched = Math.min(pageCount, Math.floor(MAX_SEARCHED_BYTES / pageSize));
  for (const first of [0, Math.max(searched, pageCount - searched)]) {
    const search = (input: ByteReader): void => {
      for (let i = first; i < Math.min(first + searched, pageCount) && !isComplete(found); i++) {
        const page = input.bytes(pageSize);
        decoding('SAS', () => notePage(page, layout, found));
      }
    };
    readHeader(file, search, headerSize + first * pageSize);
    if (isComplete(found)) return found;
  }
  throw corrupt('its columns are not all described');
}

export function readSasDataset(file: DataFile): StoredTable {
  const layout = readHeader(file, readLayout);
  const { rows = ANY_COUNT, count = 0, texts, names, formats, areStrings } = describe(file, layout);
  const text = ([block, offset, length]: TextPlace = [0, 0, 0]): Buffer => {
    const bytes = texts[block]?.subarray(offset, offset + length);
    if (bytes?.length !== length) throw corrupt('a name lies outside its block');
    return unpadded(bytes);
  };
  const columns = repeat(count, (i) => ({
    name: decodedName(text(names[i]), layout.encoding),
    type: sasType(areStrings[i] === true, text(formats[i]).toString('latin1')),
  }));
  return { columns, rows };
}
