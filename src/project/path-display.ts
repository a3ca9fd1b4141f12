/** Paths as users see them: relative where they are of this machine, and without private parts. */
import { type FileTree } from './file-tree.js';
import { isCareless } from './root.js';
import { absolutePath, isInside, parentOf, relativePath } from './paths.js';

/** For a result that is passed on: the current directory if that tells nothing of the machine, else the root. */
export function portableBase(cwd: string, root: string): string {
  return isInside(cwd, root) || (isInside(root, cwd) && !isCareless(cwd)) ? cwd : root;
}

export class PathDisplay {
  private readonly displayed = new Map<string, string>();
  /** Those that the code reaches by a relative path, however far from the project. */
  private readonly reached = new Set<string>();
  private readonly spelled = new Set<string>();
  private readonly privateFiles = new Map<string, string>();
  private readonly privateFolders = new Map<string, string>();

  constructor(
    private readonly tree: FileTree,
    private readonly base: string,
  ) {}

  private isLocal(path: string): boolean {
    if (absolutePath(path) !== path) return false;
    return this.reached.has(path) || isInside(path, parentOf(this.tree.root)) || this.tree.kindOf(path) !== undefined;
  }

  noteReached(path: string, from: string): void {
    if (this.isLocal(from)) this.reached.add(path);
    this.displayed.delete(path);
  }

  /** `outline` is what may be shown of a name that was made from a private value. */
  noteFile(path: string, outline: string | undefined): void {
    if (outline === undefined) this.spelled.add(path);
    else if (!this.privateFiles.has(path)) this.privateFiles.set(path, outline);
  }

  notePrivateFolder(path: string, outline: string): void {
    this.privateFolders.set(path, outline);
  }

  /** What stands for a path that may not be shown in full. */
  outlineOf(path: string): string | undefined {
    const own = this.spelled.has(path) ? undefined : this.privateFiles.get(path);
    if (own !== undefined || this.privateFolders.size === 0 || this.tree.kindOf(path)) return own;
    for (const [folder, outline] of this.privateFolders) {
      // `..` leads from a private folder to a part of its name.
      const shared = [folder, parentOf(folder), parentOf(parentOf(folder))].find(
        (above) =>
          isInside(path, above) && (above === folder || (above.length > 1 && !isInside(this.tree.root, above))),
      );
      if (shared !== undefined) return outline + path.slice(shared.length);
    }
    return undefined;
  }

  /** Paths of other machines stay as they are. */
  readonly of = (path: string): string => {
    let text = this.outlineOf(path) ?? this.displayed.get(path);
    if (text === undefined)
      this.displayed.set(path, (text = this.isLocal(path) ? relativePath(this.base, path) : path));
    return text;
  };
}
