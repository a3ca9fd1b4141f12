import type { Script } from '../../flowr/syntax.js';
import type { Workspace } from '../workspace.js';

/** The names in a folder of the project, in the order of the C locale. None where it is not there. */
export function filesIn(workspace: Workspace, script: Script, folder: string): readonly string[] {
  const [claim, from] = [
    { text: '.', complete: true },
    { directory: folder, script },
  ];
  return workspace.list(claim, from, false) ?? [];
}
