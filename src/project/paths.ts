/** Paths as text. R code names paths of other machines, so these work on `/`-separated text, whatever the platform. */
import path from 'node:path';

/** Stands for a part of a path that the code computes in an unknown way. */
export const UNKNOWN_PART = '…';

/** Stands in a computed text for the project's root, which lies elsewhere on each machine. */
export const ROOT_MARK = '\x01';

/** A path as the code computes it. */
export interface PathClaim {
  readonly text: string;
  /** If not, the text has an `UNKNOWN_PART`. */
  readonly complete: boolean;
  /** It starts at the project's root, and not in the working directory. */
  readonly fromRoot?: boolean;
  /** It is made from a value that no output may show. */
  readonly private?: boolean;
}

/** The claim for a text that may hold `UNKNOWN_PART` and `ROOT_MARK`. */
export function claimOf(sketch: string): PathClaim {
  const fromRoot = sketch === ROOT_MARK || ['/', UNKNOWN_PART].some((next) => sketch.startsWith(ROOT_MARK + next));
  const rest = (fromRoot ? sketch.slice(1).replace(/^\/+/, '') : sketch).replaceAll(ROOT_MARK, UNKNOWN_PART);
  const text = rest.replace(/…(?:[/\\]*…)+/g, UNKNOWN_PART);
  const complete = !text.includes(UNKNOWN_PART);
  return fromRoot ? { text: isAnchored(text) ? `./${text}` : text || '.', complete, fromRoot } : { text, complete };
}

/** More is known than an extension. */
export const hasStem = (text: string): boolean => /[\p{L}\d]/u.test(text.replace(/(?:\.\w+)+$/, ''));

/** It may mean many files: more is unknown than the folder in which it starts. */
export const isPattern = (text: string): boolean =>
  text.lastIndexOf(UNKNOWN_PART) > 0 || /^…(?:[^\p{L}\d/][^/]*)?$/u.test(text);

/** Whether the unknown parts can be filled so that the text results. The known start and end may overlap. */
export function fitsPattern(pattern: string, text: string): boolean {
  if (!pattern.includes(UNKNOWN_PART)) return pattern === text;
  const [first = '', ...middle] = pattern.split(UNKNOWN_PART);
  const last = middle.pop() ?? '';
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let at = first.length;
  for (const piece of middle) {
    at = text.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return true;
}

/** For two paths of which either may be partly known. */
export const mayCoincide = (a: string, b: string): boolean => fitsPattern(a, b) || fitsPattern(b, a);

/** What stands for a name from `tempfile()` or `tempdir()`. */
export const isTemporary = (text: string): boolean => /^<temp(?:file|dir)/.test(text);

export const isUrl = (text: string): boolean => /^(?!file:)[a-z][a-z\d+.-]+:\/\//i.test(text);

/** Absolute on some machine: `/home/me`, `C:/Users`, `~/Dropbox`, `//server`. */
export const isAnchored = (text: string): boolean => /^(?:[/~…]|[a-z]:)/i.test(text) || isTemporary(text);

export const withSlashes = (text: string): string => text.replaceAll('\\', '/');

/** A path of this machine in the form that the analysis uses. */
export const absolutePath = (...parts: string[]): string =>
  path
    .resolve(...parts)
    .split(path.sep)
    .join('/');

export const parentOf = (file: string): string => path.posix.dirname(file);
export const nameOf = (file: string): string => path.posix.basename(file);

export function resolveFrom(folder: string, text: string): string {
  const whole = isAnchored(text) ? text : `${folder === '/' ? '' : folder}/${text}`;
  // `..` leads neither out of a drive nor off a server, and drives have no letter case.
  const [, start = '', rest = ''] = /^(\/\/[^/]+(?=\/)|[a-z]:(?=\/))?(.*)$/is.exec(whole) ?? [];
  const joined = (start.endsWith(':') ? start.toUpperCase() : start) + path.posix.normalize(rest);
  return joined.length > 1 ? joined.replace(/\/$/, '') : joined;
}

/** The folder itself counts. */
export const isInside = (file: string, folder: string): boolean =>
  file === folder || file.startsWith(folder.endsWith('/') ? folder : `${folder}/`);

export const relativePath = (folder: string, file: string): string =>
  path.relative(folder, file).split(path.sep).join('/') || '.';

export const segmentsOf = (text: string): string[] => text.split('/').filter((part) => !/^(?:\.{0,2}|…)$/.test(part));

/** The folder and those above it, nearest first. */
export function ancestorsOf(folder: string): string[] {
  const above = absolutePath(folder, '..');
  return above === folder ? [folder] : [folder, ...ancestorsOf(above)];
}

export function commonFolder(folders: readonly string[]): string | undefined {
  const [first] = folders;
  return first && ancestorsOf(first).find((above) => folders.every((folder) => isInside(folder, above)));
}

/** What Windows and macOS take for the same name. */
export const folded = (text: string): string => text.normalize('NFC').toLowerCase();

const padNumbers = (text: string): string => folded(text).replace(/\d+/g, (digits) => digits.padStart(12, '0'));

/** As people number their scripts: `2_clean.R` comes before `10_plot.R`. The same in every locale. */
export function inNameOrder(files: readonly string[]): string[] {
  return files
    .map((file) => ({ file, key: `${padNumbers(file)}\0${file}` }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ file }) => file);
}

export const isScriptName = (file: string): boolean => /\.(?:r|rmd|qmd|rnw)$/i.test(file);

/** The name by which a written file is found again, though the start of its path may not be known. */
export const writtenNameOf = (file: string): string => folded(nameOf(file).replace(UNKNOWN_PART, ''));

/** The name in a path that code spells, to be compared with others. */
export const bareName = (text: string): string => folded(nameOf(withSlashes(text)));
