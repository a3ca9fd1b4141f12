/** Reads the schemas of data files, each once per analysis. */
import { statSync } from 'node:fs';
import { type DataFile, fileSize } from '../data-file.js';
import { causeOf } from '../errors.js';
import type { Workspace } from '../workspace.js';
import { fileStart } from './bytes.js';
import { DataProblem } from './problem.js';

export type { DataFile };
export { type MemberChoice, packedMember, zipMembers } from './archive.js';
export { readFeather } from './arrow/feather.js';
export { readParquet } from './arrow/parquet.js';
export type { ArrowTable } from './arrow/schema.js';
export { readDbase } from './dbase.js';
export { readGeoJson } from './geojson.js';
export { type JsonKind, type JsonOutline, readJson, readJsonLines } from './json.js';
export { type MatVariable, readMat } from './matlab.js';
export { DataProblem, Refusal } from './problem.js';
export { type RValue, shapeOfRValue } from './r-value.js';
export { type Dialect, isQuoted, type Records, type Row, skipLines, splitRecords } from './records.js';
export { NEEDS_LOAD, NEEDS_READ_RDS, readRData, readRds } from './serialized.js';
export { readSasDataset } from './sas/dataset.js';
export { readTransport } from './sas/transport.js';
export { readSpss } from './spss.js';
export { readStata } from './stata.js';
export type { StoredColumn, StoredTable, StoredType } from './table.js';
export { readText, readTextAsSaved, sampleOfText, type TextSample, UNDECODABLE } from './text.js';
export { readWorkbook } from './workbook/index.js';
export {
  type Cell,
  columnIndex,
  type NumberFormat,
  type Sheet,
  type SheetRow,
  type Workbook,
} from './workbook/sheet.js';

const LFS_POINTER = 'version https://git-lfs';

/** Runs a schema reader, and hands back what is wrong with the file instead of throwing it. */
export function inspectFile<T>(file: DataFile, read: (file: DataFile) => T): T | DataProblem {
  try {
    if (typeof file === 'string' && !statSync(file).isFile()) return new DataProblem('is no regular file');
    if (fileSize(file) === 0) return new DataProblem('is empty');
    if (fileStart(file, LFS_POINTER.length) === LFS_POINTER) {
      return new DataProblem('is a Git LFS pointer; `git lfs pull` fetches the data');
    }
    return read(file);
  } catch (error) {
    if (error instanceof DataProblem) return error;
    if (error instanceof Error && 'syscall' in error) return new DataProblem(`cannot be opened (${causeOf(error)})`);
    throw error;
  }
}

/** `inspectFile`, once per analysis. `variant` tells apart the ways of reading one file. */
export function inspectOnce<T>(
  workspace: Workspace,
  path: string,
  variant: string,
  read: (file: DataFile) => T,
): T | DataProblem {
  const cache = workspace.inspectionsOf(path);
  if (!cache.has(variant)) cache.set(variant, inspectFile(workspace.dataFile(path), read));
  return cache.get(variant) as T | DataProblem;
}
