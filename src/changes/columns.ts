/** The columns of a delimited text file, each as a digest of its cells. */
import { createHash } from 'node:crypto';
import { type DataFile, fileSize } from '../project/data-file.js';
import { attempt } from '../project/file-tree.js';
import { unpackedChunks } from '../project/formats/compression.js';
import { leadingBytes } from '../project/formats/bytes.js';
import { MEBIBYTE } from '../project/formats/problem.js';
import { csvParse } from '../project/libraries.js';

const MAX_BYTES = 128 * MEBIBYTE;
const SEPARATORS = [',', '\t', ';', '|'];
const PENDING_LENGTH = 2 ** 14;
/** Some readers take these for the start of a comment, a quote or an escape, which moves the other columns. */
const UNSETTLING = /['#\\]/;

export interface ColumnDigests {
  readonly names: readonly string[];
  readonly digests: readonly string[];
  readonly rows: number;
  /** Of the cells that not every reader takes as they stand, with their places. */
  readonly unsettling: string;
}

function digested(bytes: Buffer): ColumnDigests {
  const text = bytes.toString('latin1').replace(/^\xef\xbb\xbf/, '');
  const header = (/^.*/.exec(text)?.[0] ?? '').replace(/"[^"]*"/g, '');
  const [delimiter] = SEPARATORS.toSorted((a, b) => header.split(b).length - header.split(a).length);
  const unsettling = createHash('sha256');
  let names: string[] | undefined;
  let columns: { hash: ReturnType<typeof createHash>; pending: string }[] = [];
  let rows = 0;
  const add = (cells: string[]): null => {
    if (!names) {
      names = cells.map((cell) => Buffer.from(cell, 'latin1').toString());
      columns = cells.map(() => ({ hash: createHash('sha256'), pending: '' }));
      return null;
    }
    rows++;
    for (const [at, column] of columns.entries()) {
      const cell = cells[at] ?? '';
      if (UNSETTLING.test(cell)) unsettling.update(`${rows} ${names[at]} ${cell}\0`);
      if ((column.pending += `${cell}\0`).length < PENDING_LENGTH) continue;
      column.hash.update(column.pending);
      column.pending = '';
    }
    return null;
  };
  csvParse().parse(text.replace(/[\r\n]+$/, ''), { delimiter, record_delimiter: ['\r\n', '\n'], on_record: add });
  const digests = columns.map(({ hash, pending }) => hash.update(pending).digest('hex'));
  return { names: names ?? [], digests, rows, unsettling: unsettling.digest('hex') };
}

/** Absent unless the file is a table with a header, whose quotes are regular and whose rows are equally long. */
export const columnDigestsOf = (file: DataFile): ColumnDigests | undefined =>
  attempt(() => {
    const bytes =
      fileSize(file) > MAX_BYTES ? undefined : leadingBytes(unpackedChunks(file, MAX_BYTES + 1), MAX_BYTES + 1);
    return bytes && bytes.length <= MAX_BYTES && !bytes.includes(0) ? digested(bytes) : undefined;
  });
