/** The project's `.Rprofile`, which R runs when it starts there. */
import type { Expr, Script } from '../../flowr/syntax.js';
import { containsNode } from '../../flowr/walk.js';
import { isInside, nameOf } from '../paths.js';
import type { Workspace } from '../workspace.js';

const PROFILE = '.Rprofile';
const NOT_THE_PROJECTS = /(?:renv\/activate|packrat\/init)\.R$|\.Rprofile$/;

/** In a profile, code that sets up the package library or runs the user's own profile (assumption A10). */
export const onlySetsUp = (code: Expr): boolean =>
  nameOf(code.script.path) === PROFILE &&
  containsNode(code, (node) => node.kind === 'literal' && NOT_THE_PROJECTS.test(String(node.value)));

/** That of the folder, or else the root's, if it has anything of its own to say. */
export function profileFor(workspace: Workspace, directory: string): Script | undefined {
  const folders = isInside(directory, workspace.root) ? [directory, workspace.root] : [];
  const path = folders.map((folder) => `${folder}/${PROFILE}`).find((file) => workspace.holds(file));
  const script = path === undefined ? undefined : workspace.script(path);
  return script?.body.some((statement) => statement.kind !== 'call' || !onlySetsUp(statement)) ? script : undefined;
}
