/** What the .gitignore files below the root ignore, and a repository's own list of exclusions. */
import type { Ignore } from 'ignore';
import { fileBytes } from '../data-file.js';
import { normalizeText } from '../decode.js';
import { attempt, type EntryKind, type FileTree, realPath } from '../file-tree.js';
import { gitIgnoreRules } from '../libraries.js';
import { absolutePath, isInside, parentOf, relativePath } from '../paths.js';

/** Git's `core.ignoreCase` is on where the file system ignores case. */
const IGNORES_CASE = process.platform === 'win32' || process.platform === 'darwin';

/** One .gitignore file. */
class Rules {
  private readonly byDepth = new Map<number, Ignore>();

  constructor(
    private readonly folder: string,
    private readonly text: string,
  ) {}

  /** Whether its last matching rule ignores this very entry; `undefined` if none matches. */
  verdictOn(path: string, kind: EntryKind): boolean | undefined {
    const name = relativePath(this.folder, path);
    const depth = name.split('/').length - 1;
    // The folders on the way have been judged already, perhaps by another file, so these rules let them through.
    const ways = Array.from({ length: depth }, (_, level) => `!/${'*/'.repeat(level + 1)}`);
    const matcher =
      this.byDepth.get(depth) ??
      gitIgnoreRules()({ ignorecase: IGNORES_CASE, allowRelativePaths: true }).add(this.text).add(ways);
    this.byDepth.set(depth, matcher);
    const { ignored, unignored } = matcher.test(kind === 'folder' ? `${name}/` : name);
    return ignored || (unignored ? false : undefined);
  }
}

export class GitIgnore {
  private readonly rules = new Map<string, readonly Rules[]>();
  private readonly verdicts = new Map<string, boolean>();

  /** `named` are the files and folders that the user gave, which are never ignored. */
  constructor(
    private readonly tree: FileTree,
    named: readonly string[],
  ) {
    for (const path of [tree.root, ...named, ...tree.sources.keys()]) this.verdicts.set(path, false);
  }

  /** The nearest first. A repository within another has only its own. */
  private rulesIn(folder: string): readonly Rules[] {
    let rules = this.rules.get(folder);
    if (!rules) {
      const { tree } = this;
      const own = ['.gitignore', '.git/info/exclude'].flatMap((name) => {
        const file = absolutePath(folder, name);
        const text = tree.kindOf(file) === 'file' && attempt(() => fileBytes(tree.dataFile(file)).toString());
        return text ? new Rules(folder, normalizeText(text)) : [];
      });
      const isTop = folder === tree.root || tree.kindOf(absolutePath(folder, '.git')) !== undefined;
      rules = [...own, ...(isTop ? [] : this.rulesIn(parentOf(folder)))];
      this.rules.set(folder, rules);
    }
    return rules;
  }

  ignores(path: string, kind: EntryKind): boolean {
    let verdict = this.verdicts.get(path);
    if (verdict === undefined && isInside(path, this.tree.root)) {
      const folder = parentOf(path);
      verdict = this.ignores(folder, 'folder') || undefined;
      for (const rules of this.rulesIn(folder)) verdict ??= rules.verdictOn(path, kind);
      verdict ??= kind === 'file' && this.isLinkToIgnored(path);
      this.verdicts.set(path, verdict);
    }
    return verdict ?? false;
  }

  private isLinkToIgnored(path: string): boolean {
    const { root } = this.tree;
    const target = absolutePath(root, relativePath(realPath(root), realPath(path)));
    return target !== path && this.ignores(target, 'file');
  }
}
