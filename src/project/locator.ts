/** Finds the project's file for a path that was written for another machine or another working directory. */
import type { EntryKind, FileTree } from './file-tree.js';
import {
  folded,
  isAnchored,
  isInside,
  isScriptName,
  isUrl,
  nameOf,
  parentOf,
  type PathClaim,
  resolveFrom,
  segmentsOf,
  UNKNOWN_START,
  withSlashes,
} from './paths.js';
import type { FileLocation, Standpoint, WrittenPaths } from './workspace.js';

export const claimedText = ({ text, complete }: PathClaim): string =>
  (complete ? '' : UNKNOWN_START) + withSlashes(text).replace(/^file:\/\//, '');

/** The segments that a path surely or probably ends with: in `paste0(folder, "x.csv")` the folder ends with `/`. */
const endingOf = (path: string): string[] => segmentsOf(path.replace(UNKNOWN_START, ''));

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
    const [only, second] = bestBySuffix(foreign, this.candidates(foreign, 'folder'));
    if (only !== undefined && second === undefined) return only;
    const segments = endingOf(foreign);
    const rootAt = segments.map(folded).lastIndexOf(folded(nameOf(this.tree.root)));
    return rootAt < 0 ? foreign : resolveFrom(this.tree.root, segments.slice(rootAt + 1).join('/'));
  }

  file(claim: PathClaim, from: Standpoint, access: 'read' | 'write', written: WrittenPaths): FileLocation {
    if (claim.complete && isUrl(claim.text)) return { path: claim.text, status: 'url' };
    const text = claimedText(claim);
    const direct = resolveFrom(from.directory, text);
    // Two paths of which only `.csv` or `_all.csv` is known need not be one file.
    if (!claim.complete && /^…[^\p{L}\d/][^/]*$|^…$/u.test(text)) return { path: direct, status: 'missing' };
    if (this.exists(direct, written)) return { path: direct, status: 'found' };
    return access === 'read'
      ? this.guessInput(text, direct, from, written)
      : this.guessOutput(text, direct, from, written);
  }

  private exists(path: string, written: WrittenPaths): boolean {
    return written.has(path) || this.tree.kindOf(path) === 'file';
  }

  private guessInput(text: string, direct: string, from: Standpoint, written: WrittenPaths): FileLocation {
    const exists = (path: string): boolean => this.exists(path, written);
    if (this.tree.isBeyondReach(direct)) return { path: direct, status: 'outside' };
    const nearby = this.elsewhere(text, from).find(exists);
    if (nearby !== undefined) return { path: nearby, status: 'found', guess: 'folder' };

    const spelled = endingOf(text);
    const generated = written.named(folded(spelled.at(-1) ?? '')).filter(exists);
    const shared = (path: string): number => sharedEnding(spelled, endingOf(path), folded);
    // `raw/x.csv` is not `clean/x.csv`, where the code or the project shows that both folders are there.
    const agrees = (path: string): boolean => shared(path) >= Math.min(2, spelled.length);
    const ownFolderShipped = spelled.length > 1 && this.tree.kindOf(parentOf(direct)) === 'folder';
    const candidates = new Set([
      ...this.candidates(direct, 'file').filter((path) => agrees(path) || !ownFolderShipped || isScriptName(path)),
      ...generated.filter((path) => agrees(path) || (isAnchored(text) && parentOf(path) === this.tree.root)),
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
