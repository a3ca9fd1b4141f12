/** Finds the project's file for a path that was written for another machine or another working directory. */
import type { EntryKind, FileTree } from './file-tree.js';
import {
  fitsPattern,
  folded,
  hasStem,
  isAnchored,
  isInside,
  isPattern,
  isScriptName,
  isTemporary,
  isUrl,
  nameOf,
  parentOf,
  type PathClaim,
  resolveFrom,
  segmentsOf,
  UNKNOWN_PART,
  withSlashes,
} from './paths.js';
import type { FileLocation, Standpoint, WrittenPaths } from './workspace.js';

export const claimedText = ({ text }: PathClaim): string =>
  withSlashes(text).replace(/^file:\/\/(?:\/(?=[a-z]:))?/i, '');

/** Folders that say nothing of what a file is. */
const ANY_FOLDER = /^(?:~|[a-z]:|desktop|documents|downloads|dropbox|onedrive)$/i;

/** The segments that a path surely or probably ends with: in `paste0(folder, "x.csv")` the folder ends with `/`. */
const endingOf = (path: string): string[] => segmentsOf(path.replace(UNKNOWN_PART, ''));

function sharedEnding(a: readonly string[], b: readonly string[], fold: (text: string) => string): number {
  let count = 0;
  while (count < a.length && count < b.length && fold(a.at(-1 - count) ?? '') === fold(b.at(-1 - count) ?? '')) count++;
  return count;
}

/** Those that share the longest ending with the path; exact spelling breaks a tie. */
function bestBySuffix(path: string, candidates: readonly string[]): string[] {
  const wanted = endingOf(path);
  const scores = candidates.map((candidate) => {
    const segments = endingOf(candidate);
    return sharedEnding(wanted, segments, folded) * 1000 + sharedEnding(wanted, segments, String);
  });
  const best = scores.reduce((a, b) => Math.max(a, b), 1);
  return candidates.filter((_, i) => scores[i] === best);
}

export class Locator {
  private readonly fitting = new Map<string, readonly string[]>();

  constructor(private readonly tree: FileTree) {}

  /** Where else the author may have stood: the script's folder and each above it, up to the root. */
  otherDirectories(script: string): string[] {
    const folders = [parentOf(script)];
    for (let folder = parentOf(script); folder !== this.tree.root && isInside(folder, this.tree.root);) {
      folders.push((folder = parentOf(folder)));
    }
    return folders;
  }

  private elsewhere(text: string, from: Standpoint): string[] {
    return isAnchored(text) ? [] : this.otherDirectories(from.script.path).map((base) => resolveFrom(base, text));
  }

  private candidates(path: string, kind: EntryKind): readonly string[] {
    const name = endingOf(path).at(-1);
    return name === undefined ? [] : this.tree.named(name, kind);
  }

  namesakes(path: string): string[] {
    const ending = endingOf(withSlashes(path));
    const fits = (file: string): boolean => sharedEnding(ending, endingOf(file), String) === ending.length;
    return this.candidates(withSlashes(path), 'file').filter(fits);
  }

  /** The project's folder for a path, or the path itself where the project has none. */
  folder(claim: PathClaim, from: Standpoint): string {
    const text = claimedText(claim);
    const direct = resolveFrom(from.directory, text);
    const found = [direct, ...this.elsewhere(text, from)].find((path) => this.tree.kindOf(path) === 'folder');
    return found ?? (isInside(direct, this.tree.root) ? direct : this.adoptFolder(direct));
  }

  private adoptFolder(foreign: string): string {
    const [only, second] = bestBySuffix(
      foreign,
      this.candidates(foreign, 'folder').filter((path) => !this.compare(foreign, path).forks),
    );
    if (only !== undefined && second === undefined) return only;
    const segments = endingOf(foreign);
    const rootAt = segments.map(folded).lastIndexOf(folded(nameOf(this.tree.root)));
    return rootAt < 0 ? foreign : resolveFrom(this.tree.root, segments.slice(rootAt + 1).join('/'));
  }

  file(claim: PathClaim, from: Standpoint, access: 'read' | 'write', written: WrittenPaths): FileLocation {
    if (isUrl(claim.text)) return { path: claim.text, status: 'url' };
    const text = claimedText(claim);
    const direct = resolveFrom(from.directory, text);
    if (this.exists(direct, written)) return { path: direct, status: 'found' };
    if (isTemporary(text) || !(claim.complete || hasStem(text) || claim.fromRoot))
      return { path: direct, status: 'missing' };
    if (!claim.complete && isPattern(text) && access === 'read') return this.matchInputs(text, direct, written);
    return access === 'read'
      ? this.guessInput(text, direct, from, written)
      : this.guessOutput(text, direct, from, written);
  }

  private exists(path: string, written: WrittenPaths): boolean {
    return written.has(path) || this.tree.kindOf(path) === 'file';
  }

  /** The segments before the common ending. The two fork if they share a folder, and differ below it. */
  private compare(text: string, path: string): { shared: number; before: string[]; above: string[]; forks: boolean } {
    const { root } = this.tree;
    const spelled = endingOf(text).map(folded);
    const own = endingOf(isInside(path, root) ? path.slice(root.length) : path).map(folded);
    const shared = sharedEnding(spelled, own, String);
    const [before, above] = [spelled.slice(0, spelled.length - shared), own.slice(0, own.length - shared)];
    return { shared, before, above, forks: isInside(path, root) && above.some((folder) => before.includes(folder)) };
  }

  /** `raw/x.csv` is not `clean/x.csv`. A path of another machine starts with folders that the project does not have. */
  private foldersAgree(text: string, file: string): boolean {
    const { shared, before, above, forks } = this.compare(text, file);
    if (before.length === 0) return true;
    if (above.length === 0) return shared > 1 || isAnchored(text);
    if (!isAnchored(text) || forks) return false;
    const last = before.at(-1) ?? '';
    return shared > 1 || ANY_FOLDER.test(last) || last === folded(nameOf(this.tree.root));
  }

  /** A partly known path is found if some file fits it, and is that file if its name is known and only one does. */
  private matchInputs(text: string, direct: string, written: WrittenPaths): FileLocation {
    const segments = text.split('/').filter((part) => !/^\.{0,2}$/.test(part));
    const name = segments.at(-1) ?? '';
    const ending = isAnchored(text) ? segments.slice(hasStem(name) ? -1 : -2) : segments;
    const pattern = folded(`${UNKNOWN_PART}/${ending.join('/')}`);
    const fits = (file: string): boolean => fitsPattern(pattern, folded(file));
    const shipped = this.fitting.get(pattern) ?? this.tree.allFiles().filter(fits);
    this.fitting.set(pattern, shipped);
    if (!name.includes(UNKNOWN_PART)) {
      const [only, second] = new Set([...shipped, ...written.named(folded(name)).filter(fits)]);
      if (only !== undefined && second === undefined) return { path: only, status: 'found', guess: 'suffix' };
    }
    return { path: this.adoptFile(direct), status: shipped.length > 0 ? 'found' : 'missing' };
  }

  private guessInput(text: string, direct: string, from: Standpoint, written: WrittenPaths): FileLocation {
    const exists = (path: string): boolean => this.exists(path, written);
    if (this.tree.isBeyondReach(direct)) return { path: direct, status: 'outside' };
    const nearby = this.elsewhere(text, from).find(exists);
    if (nearby !== undefined) return { path: nearby, status: 'found', guess: 'folder' };

    const spelled = endingOf(text);
    const generated = written.named(folded(spelled.at(-1) ?? '')).filter(exists);
    // Where the folder is in the project, the file was left out of it.
    const hasOwnFolder = spelled.length > 1 && this.tree.kindOf(parentOf(direct)) === 'folder';
    // A package is often shipped without its folders, and seldom without a script.
    const wasMoved = (path: string): boolean =>
      !hasOwnFolder && (isScriptName(path) || [this.tree.root, parentOf(from.script.path)].includes(parentOf(path)));
    const candidates = new Set([
      ...this.candidates(direct, 'file').filter((path) => this.foldersAgree(text, path) || wasMoved(path)),
      ...generated.filter((path) => this.foldersAgree(text, path)),
    ]);
    const [only, second] = bestBySuffix(direct, [...candidates]);
    if (only === undefined) return { path: this.adoptFile(direct), status: 'missing' };
    if (second !== undefined) return { path: direct, status: 'ambiguous' };
    const caseDiffers = folded(only) === folded(direct) || nameOf(only) !== spelled.at(-1);
    return { path: only, status: 'found', guess: caseDiffers ? 'case' : 'suffix' };
  }

  private guessOutput(text: string, direct: string, from: Standpoint, written: WrittenPaths): FileLocation {
    const exists = (path: string): boolean => this.exists(path, written);
    const hasFolder = (path: string): boolean => this.tree.kindOf(parentOf(path)) === 'folder';
    if (hasFolder(direct) || written.hasFolder?.(parentOf(direct))) return { path: direct, status: 'missing' };
    const others = this.elsewhere(text, from);
    const nearby = others.find(exists) ?? (segmentsOf(text).length > 1 ? others.find(hasFolder) : undefined);
    const path = nearby ?? this.adoptFile(direct);
    const guess = nearby === undefined ? 'suffix' : 'folder';
    return { path, status: exists(path) ? 'found' : 'missing', guess: path === direct ? undefined : guess };
  }

  private adoptFile(path: string): string {
    if (isInside(path, this.tree.root) || !path.includes('/')) return path;
    return `${this.adoptFolder(parentOf(path)).replace(/\/$/, '')}/${nameOf(path)}`;
  }
}
