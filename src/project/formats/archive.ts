/** The members of a zip archive. */
import { type DataFile, fileBytes, fileSize, type PackedFile } from '../data-file.js';
import { fflate } from '../libraries.js';
import { bytesAt, type Chunks, chunksBetween, fileChunks } from './bytes.js';
import { inflated } from './compression.js';
import { DataProblem, decoding, MEBIBYTE, pastLimit } from './problem.js';
import { inThread, type ZipEntry } from './thread.js';

const MAX_ARCHIVE_BYTES = 64 * MEBIBYTE;
const MAX_MEMBER_BYTES = 64 * MEBIBYTE;

const METHOD = { stored: 0, deflated: 8 };
const LOCAL_HEADER_SIZE = 30;

const zipEntries = (file: DataFile): ZipEntry[] =>
  decoding('zip', () => inThread('zipEntries', typeof file === 'string' ? file : fileBytes(file)));

/** The files in an archive, of which none is unpacked. */
export const zipMembers = (file: DataFile): string[] =>
  zipEntries(file).flatMap(({ name }) => (name.endsWith('/') ? [] : name));

/** A member by its name, or the entry that a reader takes when it is given just the archive. */
export type MemberChoice = { readonly name: string } | 'first' | 'only';

export function packedMember(file: DataFile, choice: MemberChoice): PackedFile {
  const entries = zipEntries(file);
  if (choice === 'only' && entries.length > 1) throw new DataProblem('holds more than one file');
  const entry = typeof choice === 'string' ? entries[0] : entries.find(({ name }) => name === choice.name);
  if (!entry || entry.size === 0) {
    throw new DataProblem(
      typeof choice === 'string' ? 'does not start with a file' : `holds no data under the name ${choice.name}`,
    );
  }
  if (entry.isEncrypted) throw new DataProblem('is encrypted');
  if (!Object.values(METHOD).includes(entry.method))
    throw new DataProblem('is packed by a method that is not supported');
  const header = bytesAt(file, entry.offset, LOCAL_HEADER_SIZE);
  const start = entry.offset + LOCAL_HEADER_SIZE + header.readUint16LE(26) + header.readUint16LE(28);
  const packed = (): Chunks => chunksBetween(fileChunks(file, start), 0, entry.packedSize);
  return {
    length: entry.size,
    chunks: () => chunksBetween(entry.method === METHOD.stored ? packed() : inflated(packed(), 'zip'), 0, entry.size),
  };
}

/** Unpacks the member of that name, if there is one. */
export function zipMember(file: DataFile, name: string): Buffer | undefined {
  if (fileSize(file) > MAX_ARCHIVE_BYTES) throw pastLimit('workbooks', MAX_ARCHIVE_BYTES);
  const packed = fileBytes(file);
  let found = false;
  const filter = (member: { name: string; originalSize: number }): boolean => {
    if (found || member.name.toLowerCase() !== name.toLowerCase()) return false;
    if (member.originalSize > MAX_MEMBER_BYTES) throw pastLimit('one unpacked part of a workbook', MAX_MEMBER_BYTES);
    return (found = true);
  };
  const [bytes] = Object.values(decoding('zip', () => fflate().unzipSync(packed, { filter })));
  return bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
