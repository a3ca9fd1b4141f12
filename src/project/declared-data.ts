/** What the user says of data files in place of shipping them: their columns, or another file to read. */
import type { Element } from '../../lattice/index.js';
import { InputError } from './errors.js';
import { kindOnDisk } from './file-tree.js';
import { absolutePath, isInside, parentOf, withSlashes } from './paths.js';

/** The type of each column, in the file's order. */
export type DeclaredColumns = readonly (readonly [name: string, type: Element])[];

/** By path from the root. An object puts names that look like numbers first, which a list of pairs does not. */
export type DeclaredData = Readonly<
  Record<string, { readonly columns: Readonly<Record<string, Element>> | DeclaredColumns }>
>;

const isPairs = (columns: object): columns is DeclaredColumns => Array.isArray(columns);

export const declaredByPath = (data: DeclaredData, root: string): Map<string, DeclaredColumns> =>
  new Map(
    Object.entries(data).map(([path, { columns }]) => [
      absolutePath(root, withSlashes(path)),
      isPairs(columns) ? columns : Object.entries(columns),
    ]),
  );

/** The path that the code reads is taken from the current directory if it could lie there, and otherwise from the root. */
function replacedPath(given: string, cwd: string, root: string): string {
  const near = absolutePath(cwd, withSlashes(given));
  const far = absolutePath(root, withSlashes(given));
  const isNear = isInside(near, root) && kindOnDisk(parentOf(near)) === 'folder' && !kindOnDisk(far);
  return isNear ? near : far;
}

/** By absolute path, the file that stands in for it. Throws an `InputError`. */
export function standInsOf(pairs: Readonly<Record<string, string>>, cwd: string, root: string): Map<string, string> {
  return new Map(
    Object.entries(pairs).map(([old, given]) => {
      const path = absolutePath(cwd, given);
      if (kindOnDisk(path) !== 'file') throw new InputError(`cannot read ${given} in place of ${old}: it is no file`);
      return [replacedPath(old, cwd, root), path];
    }),
  );
}
