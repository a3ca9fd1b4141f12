/** A file that lies on disk, or that the caller gave in memory. */
import { readFileSync, statSync } from 'node:fs';

/** A path on disk, or the file's bytes. */
export type DataFile = string | Buffer;

export const fileSize = (file: DataFile): number => (typeof file === 'string' ? statSync(file).size : file.length);

export const fileBytes = (file: DataFile): Buffer => (typeof file === 'string' ? readFileSync(file) : file);
