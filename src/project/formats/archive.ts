/** The members of a zip archive. */
import { type DataFile, fileBytes, fileSize } from '../data-file.js';
import { fflate } from '../libraries.js';
import { decoding, MEBIBYTE, pastLimit } from './problem.js';

const MAX_ARCHIVE_BYTES = 64 * MEBIBYTE;
const MAX_MEMBER_BYTES = 64 * MEBIBYTE;

/** The files in an archive, of which none is unpacked. */
export function zipMembers(file: DataFile): string[] {
  if (fileSize(file) > MAX_ARCHIVE_BYTES) throw pastLimit('archives', MAX_ARCHIVE_BYTES);
  const names: string[] = [];
  const filter = ({ name }: { name: string }): boolean => (names.push(name), false);
  decoding('zip', () => fflate().unzipSync(fileBytes(file), { filter }));
  return names.filter((name) => !name.endsWith('/'));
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
