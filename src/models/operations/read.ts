/** The operation that takes a value out of a file. */
import {
  dependenceOn,
  INDEPENDENT,
  type Names,
  type Shape,
  source,
  stringOf,
  withRowsChosenBy,
} from '../../../lattice/index.js';
import type { FilePart } from '../call.js';
import { operation } from './operation.js';
import { sourcesOf } from './traced.js';

export interface Load {
  /** `undefined` for text that stands in the code, which depends on the arguments alone. */
  readonly file: FilePart | undefined;
  readonly result: Shape;
  /** The columns by which the reader sorts. */
  readonly sortedBy?: Names | 'any';
  /** The file's column that has become the names of the rows. */
  readonly rowNames?: string;
}

/** The file is the input, and has each column under the name that the reader gives it. */
export const read = operation<Load, Shape>({
  step: 'data-load',
  shape: ({ result }) => result,
  dependence({ file, result, sortedBy = [], rowNames }) {
    if (!file) return INDEPENDENT;
    const all = dependenceOn(file);
    const from = rowNames === undefined ? all : withRowsChosenBy(all, source(file, rowNames));
    return withRowsChosenBy(from, sourcesOf({ shape: result, from }, sortedBy === 'any' ? undefined : sortedBy));
  },
  describe: ({ file }) => ({ params: { path: stringOf(file?.path) } }),
});
