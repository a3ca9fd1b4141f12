/** The container of an .xls workbook: a compound file, as in Microsoft's [MS-CFB]. */
import { type DataFile, fileBytes, fileSize } from '../../data-file.js';
import { cfb } from '../../libraries.js';
import { corrupt, decoding, MEBIBYTE, pastLimit, truncated } from '../problem.js';

const MAX_FILE_BYTES = 64 * MEBIBYTE;
/** The library copies a chain once for each link that leads backwards. */
const MAX_COPIED_BYTES = 2048 * MEBIBYTE;
const MAX_ENTRIES = 4096;

const HEADER = { sectorShift: 30, firstDirectory: 48, firstIndex: 68, index: 76, size: 512 };
const ENTRY = { links: [68, 72, 76], size: 128 };

const integers = (bytes: Buffer): number[] =>
  Array.from({ length: bytes.length >> 2 }, (_, i) => bytes.readInt32LE(4 * i));

/** Throws unless the links form chains or trees: nothing is linked twice, and nothing to itself through others. */
function checkLinks(links: readonly (readonly number[])[]): void {
  const targets = links.flat().filter((target) => target >= 0);
  const linked = new Set(targets);
  const reached = [...links.keys()].filter((node) => !linked.has(node));
  if (linked.size < targets.length) throw corrupt('its parts overlap');
  for (const node of reached) reached.push(...(links[node] ?? []).filter((next) => next >= 0 && next < links.length));
  if (reached.length < links.length) throw corrupt('its parts form a loop');
}

/** The library follows links and sizes without a bound, so that a damaged file would exhaust the memory. */
function checkBounds(bytes: Buffer): void {
  const size = 2 ** bytes.readUint16LE(HEADER.sectorShift);
  const count = Math.ceil(bytes.length / size) - 1;
  const sector = (id: number): Buffer => {
    if (id < 0 || id >= count) throw truncated();
    return bytes.subarray((id + 1) * size, (id + 2) * size);
  };
  const index = integers(bytes.subarray(HEADER.index, HEADER.size));
  for (let next = bytes.readInt32LE(HEADER.firstIndex); next >= 0 && index.length < count;) {
    index.push(...integers(sector(next)));
    next = index.pop() ?? -1;
  }
  const needed = index.slice(0, Math.ceil((4 * count) / size)).filter((id) => id >= 0);
  const table = needed.flatMap((id) => integers(sector(id))).slice(0, count);
  if (table.some((next) => next >= count)) throw truncated();
  checkLinks(table.map((next) => [next]));
  if (table.filter((next, id) => next >= 0 && next < id).length * bytes.length > MAX_COPIED_BYTES) {
    throw pastLimit('putting a scattered workbook together', MAX_COPIED_BYTES);
  }
  const entries: Buffer[] = [];
  for (let id = bytes.readInt32LE(HEADER.firstDirectory); id >= 0; id = table[id] ?? -1) {
    for (let at = 0; at < size; at += ENTRY.size) entries.push(sector(id).subarray(at, at + ENTRY.size));
    if (entries.length > MAX_ENTRIES) throw corrupt('it has too many parts');
  }
  // Some writers leave zeros in unused entries, which are links to the root.
  checkLinks(entries.map((entry) => ENTRY.links.map((at) => entry.readInt32LE(at) || -1)));
}

/** The first of these streams that the file has. */
export function compoundStream(file: DataFile, names: readonly string[]): Buffer | undefined {
  if (fileSize(file) > MAX_FILE_BYTES) throw pastLimit('workbooks', MAX_FILE_BYTES);
  const bytes = fileBytes(file);
  if (bytes.length < HEADER.size) throw truncated();
  if (![9, 12].includes(bytes.readUint16LE(HEADER.sectorShift))) throw corrupt('an impossible size of sectors');
  return decoding('compound file', () => {
    checkBounds(bytes);
    const container = cfb().parse(bytes);
    const entry = names.map((name) => cfb().find(container, `/${name}`)).find(Boolean);
    if (entry && entry.content.length < entry.size) throw truncated();
    return entry ? Buffer.from(entry.content) : undefined;
  });
}
