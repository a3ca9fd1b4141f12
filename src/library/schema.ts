/** The columns of data files, for their owner to share without any value. */
import { schemaOf } from '../models/dialects/files/schema.js';
import type { DeclaredColumns } from '../project/declared-data.js';
import { kindOnDisk } from '../project/file-tree.js';
import { DataProblem } from '../project/formats/index.js';
import { absolutePath, relativePath } from '../project/paths.js';
import type { Problem } from '../project/workspace.js';

export interface Schemas {
  /** Each path is from the root. */
  readonly tables: readonly { readonly path: string; readonly columns: DeclaredColumns }[];
  readonly problems: readonly Problem[];
}

function columnsOf(path: string): DeclaredColumns | string {
  if (kindOnDisk(path) !== 'file') return 'is no file';
  const columns = schemaOf(path, path);
  if (columns instanceof DataProblem) return columns.message;
  if (new Set(columns.map(({ name }) => name)).size < columns.length) return 'has two columns of one name';
  return columns.map(({ name, type }) => [name, type]);
}

export function readSchemas(files: readonly string[], root = '.'): Schemas {
  const answers = [...new Set(files)].map((file) => ({ file, columns: columnsOf(absolutePath(file)) }));
  return {
    tables: answers.flatMap(({ file, columns }) =>
      typeof columns === 'string' ? [] : { path: relativePath(absolutePath(root), absolutePath(file)), columns },
    ),
    problems: answers.flatMap(({ file, columns }) =>
      typeof columns === 'string' ? { file, severity: 'error', message: `the file ${columns}` } : [],
    ),
  };
}
