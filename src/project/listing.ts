/** A folder's contents as R lists them, which is with every link, wherever it leads. */
import { type FileTree, kindOnDisk, MAX_PROJECT_ENTRIES, realPath } from './file-tree.js';
import { absolutePath, relativePath } from './paths.js';

/**
 * Without hidden files, and with folders unless it descends into them. `undefined` where R would see more than may be
 * read: behind a link to a folder outside the root, or around a loop of links.
 */
export function listAsR(tree: FileTree, start: string, recursive: boolean): string[] | undefined {
  const files: string[] = [];
  const folders = [{ path: start, above: [realPath(start)] }];
  for (const { path: folder, above } of folders) {
    const names = tree.namesIn(folder);
    if (!names || files.length + folders.length > MAX_PROJECT_ENTRIES) return undefined;
    for (const name of names) {
      if (name.startsWith('.')) continue;
      const path = absolutePath(folder, name);
      if (!recursive || (tree.kindOf(path) ?? kindOnDisk(path)) !== 'folder') {
        files.push(relativePath(start, path));
        continue;
      }
      const target = realPath(path);
      if (!tree.kindOf(path) || above.includes(target)) return undefined;
      folders.push({ path, above: [...above, target] });
    }
  }
  return files.sort();
}
