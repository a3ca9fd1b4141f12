/** What a change on disk means for a project that has been loaded. */
import { isDataName } from '../../project/data-file.js';
import { isSkipped, kindOnDisk } from '../../project/file-tree.js';
import { isInside, isScriptName, relativePath } from '../../project/paths.js';
import type { LiveWorkspace } from './live-workspace.js';

/** Neither code nor settings, so that only a run can have looked into it. */
const DOCUMENT = /\.(?:png|jpe?g|svg|eps|pdf|tiff?|tex|html?|docx?|rtf|md|log|rout)$/i;

/** `layout` is for all that may alter which files there are, or how they are read. */
export type DiskChange = 'none' | 'script' | 'contents' | 'layout';

/** `files` were below the root when the project was loaded. */
export function kindOfChange(path: string, workspace: LiveWorkspace, files: ReadonlySet<string>): DiskChange {
  const { tree, root } = workspace;
  const kind = kindOnDisk(path);
  if (tree.sources.has(path) && kind === 'file') return 'none';
  if (files.has(path) && kind === 'file') {
    if (isScriptName(path) || workspace.knowsScript(path)) return 'script';
    return isDataName(path) || DOCUMENT.test(path) ? 'contents' : 'layout';
  }
  const isListed = isInside(path, root) && !relativePath(root, path).split('/').some(isSkipped);
  const isSetting = path.endsWith('/.gitignore');
  // An editor's temporary file has come and gone, and Git writes much that no run looks at.
  return files.has(path) || tree.hasLookedAt(path) || isSetting || (isListed && kind) ? 'layout' : 'none';
}
