/** A file that lies on disk, or that the caller gave in memory. */
import { readFileSync, statSync } from 'node:fs';

/** A member of an archive, which is unpacked only as far as it is read. */
export interface PackedFile {
  readonly length: number;
  chunks(): Generator<Uint8Array, void, undefined>;
}

/** A path on disk, or the file's bytes. */
export type DataFile = string | Buffer | PackedFile;

export const fileSize = (file: DataFile): number => (typeof file === 'string' ? statSync(file).size : file.length);

export function fileBytes(file: DataFile): Buffer {
  if (typeof file === 'string') return readFileSync(file);
  return Buffer.isBuffer(file) ? file : Buffer.concat([...file.chunks()]);
}

/** The ending that tells a file's format, in lower case: the one before any .gz, .bz2 or .xz. */
export const formatEnding = (name: string): string => /\.(\w+?)(\.(gz|bz2|xz))?$/.exec(name.toLowerCase())?.[1] ?? '';

const DATA =
  /\.(?:[ct]sv|tab|dat|rds|rda|rdata|dta|sav|por|sas7bdat|xpt|xls[xm]?|ods|parquet|feather|arrow|fst|qs|dbf|shp|gpkg|sqlite|duckdb|db|mat|nc|h5|zip|gz|bz2|xz)$/i;

/** Whether only a data file would be named so. */
export const isDataName = (path: string): boolean => DATA.test(path);
