/** Paths as text. R code names paths of other machines, so these work on `/`-separated text, whatever the platform. */
import path from 'node:path';

/** Stands for the start of a path that the code computes in an unknown way. */
export const UNKNOWN_START = '…';

/** A path as the code computes it: all of it, or just how it ends. */
export interface PathClaim {
  readonly text: string;
  readonly complete: boolean;
  /** It is made from a value that no output may show. */
  readonly private?: boolean;
}

export const isUrl = (text: string): boolean => /^(?!file:)[a-z][a-z\d+.-]+:\/\//i.test(text);

/** Absolute on some machine: `/home/me`, `C:/Users`, `~/Dropbox`, `//server`. */
export const isAnchored = (text: string): boolean => /^(?:[/~…]|[a-z]:)/i.test(text);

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
  const joined = isAnchored(text) ? path.posix.normalize(text) : path.posix.join(folder, text);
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
export const writtenNameOf = (file: string): string => folded(nameOf(file).replace(UNKNOWN_START, ''));
