/** Whether two files hold the same, without keeping either in memory. */
import { createHash } from 'node:crypto';
import { type DataFile, fileSize } from '../../project/data-file.js';
import { attempt } from '../../project/file-tree.js';
import { fileChunks, fileStart } from '../../project/formats/bytes.js';

const MAX_POINTER_BYTES = 1024;
const POINTER = /^version https:\/\/git-lfs[^]*?^oid sha256:([0-9a-f]{64})\r?$/m;

/** The digest of the file for which a pointer of Git LFS stands. */
export const pointerIn = (file: DataFile): string | undefined =>
  attempt(() =>
    fileSize(file) > MAX_POINTER_BYTES ? undefined : POINTER.exec(fileStart(file, MAX_POINTER_BYTES))?.[1],
  );

/** As Git LFS computes it. Absent for a file that cannot be read. */
export const digestOf = (file: DataFile): string | undefined =>
  attempt(() => {
    const hash = createHash('sha256');
    for (const chunk of fileChunks(file, 0, 2 ** 20)) hash.update(chunk);
    return hash.digest('hex');
  });

export function holdSame(a: DataFile, b: DataFile): boolean {
  if (a === b) return true;
  const [left, right] = [pointerIn(a), pointerIn(b)];
  if (!left && !right && attempt(() => fileSize(a) === fileSize(b)) !== true) return false;
  const digest = left ?? digestOf(a);
  return digest !== undefined && digest === (right ?? digestOf(b));
}
