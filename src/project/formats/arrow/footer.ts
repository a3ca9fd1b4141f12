/** Parquet and Feather files end alike: a description, its size, and the mark of the format. */
import { type DataFile, fileSize } from '../../data-file.js';
import { bytesAt } from '../bytes.js';
import { MEBIBYTE, pastLimit, truncated } from '../problem.js';

export const MAX_DESCRIPTION_BYTES = 32 * MEBIBYTE;

/** A copy of all three. */
export function readFooter(file: DataFile, mark: string): Buffer {
  const [size, tailSize] = [fileSize(file), 4 + mark.length];
  const tail = bytesAt(file, size - tailSize, tailSize);
  const length = tail.readUint32LE() + tailSize;
  if (tail.toString('latin1', 4) !== mark || length > size) throw truncated();
  if (length > MAX_DESCRIPTION_BYTES) throw pastLimit('the description of a table', MAX_DESCRIPTION_BYTES);
  return bytesAt(file, size - length, length);
}
