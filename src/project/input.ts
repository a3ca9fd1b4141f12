/** From what the user names to a root and the scripts below it. */
import { statSync } from 'node:fs';
import { standInsOf } from './declared-data.js';
import { causeOf, InputError } from './errors.js';
import { type EntryKind, FileTree, MAX_PROJECT_ENTRIES, type Reach } from './file-tree.js';
import { absolutePath, commonFolder, inNameOrder, isInside, isScriptName, parentOf, relativePath } from './paths.js';
import { plural } from './printable.js';
import { GitIgnore } from './privacy/git-ignore.js';
import { isCareless, rootAround, rootOfFolder } from './root.js';
import { isMetadata } from './script-text.js';
import type { Problem } from './workspace.js';

export interface InputParts<Contents = string> {
  /** Scripts and folders. */
  readonly paths?: readonly string[];
  /** Scripts and data files in memory, by name. They hide files of that name. Without other input, the scripts are it. */
  readonly sources?: Readonly<Record<string, Contents>>;
  /** A script without a name. */
  readonly code?: string;
}

/** A string is a path. */
export type AnalysisInput = string | readonly string[] | InputParts<string | Uint8Array>;

export interface Places {
  /** What relative paths in the input and in the results start from. Default: the process's directory. */
  readonly cwd?: string;
  /** No file outside this folder is read, except those that the input names. */
  readonly root?: string;
  /** R's working directory, where the guess is wrong. */
  readonly workdir?: string;
  /** For the path of a data file that the code reads, the file to read in its place. */
  readonly replaceData?: Readonly<Record<string, string>>;
}

export interface ResolvedInput {
  readonly cwd: string;
  readonly workdir?: string;
  readonly tree: FileTree;
  readonly gitIgnore: GitIgnore;
  /** The scripts to analyse: files as given, those of a folder in name order. */
  readonly scripts: readonly string[];
  readonly problems: readonly Problem[];
}

export const CODE_NAME = '<code>';
const SCRIPT_KINDS = '.R, .Rmd, .qmd, .Rnw';

const isTexts = (values: unknown): boolean => Array.isArray(values) && values.every((item) => typeof item === 'string');

const isContents = (value: unknown): boolean => typeof value === 'string' || value instanceof Uint8Array;

/** Callers in plain JavaScript have no compiler to tell them. */
function partsOf(input: unknown): InputParts<string | Uint8Array> {
  const parts: unknown = typeof input === 'string' || Array.isArray(input) ? { paths: [input].flat() } : input;
  const { paths = [], sources = {}, code = '' } = (parts ?? {}) as Record<string, unknown>;
  const plain = typeof sources === 'object' && sources?.constructor !== Map && !Array.isArray(sources);
  if (!isTexts(paths)) throw new InputError('`paths` must be an array of strings');
  if (!plain || !sources || !Object.values(sources).every(isContents)) {
    throw new InputError('`sources` must be an object that maps file names to strings or bytes');
  }
  if (typeof code !== 'string') throw new InputError('`code` must be a string');
  return parts ?? {};
}

function kindOfNamed(given: string, path: string): EntryKind {
  let stats;
  try {
    stats = statSync(path);
  } catch (error) {
    throw new InputError(`cannot read ${given}: ${causeOf(error)}`);
  }
  if (stats.isFile() || stats.isDirectory()) return stats.isFile() ? 'file' : 'folder';
  throw new InputError(`cannot read ${given}: it is neither a file nor a folder`);
}

function namedFolder(given: string | undefined, cwd: string, purpose: string): string | undefined {
  if (given === undefined) return undefined;
  const path = absolutePath(cwd, given);
  if (kindOfNamed(`the ${purpose} ${given}`, path) === 'folder') return path;
  throw new InputError(`the ${purpose} ${given} is not a folder`);
}

interface Named {
  readonly path: string;
  readonly kind: EntryKind;
}

function defaultRoot(named: readonly Named[], cwd: string, workdir: string | undefined): [string, Reach] {
  const starts = new Map(named.map(({ path, kind }) => [kind === 'file' ? parentOf(path) : path, kind]));
  const roots = [...starts].map(([start, kind]) => (kind === 'file' ? rootAround(start, cwd) : rootOfFolder(start)));
  const common = commonFolder(workdir === undefined ? roots : [...roots, workdir]);
  const isNamed = (folder: string): boolean => folder === workdir || starts.get(folder) === 'folder';
  const root = [common, workdir, ...roots].find((folder) => folder && (isNamed(folder) || !isCareless(folder)));
  return root === undefined ? [roots[0] ?? cwd, 'top'] : [root, 'all'];
}

function scriptsIn(folder: string, tree: FileTree, gitIgnore: GitIgnore, problems: Problem[]): string[] {
  const { files, complete, unreadable } = tree.walk(folder);
  const message = `the folder is too large (the limit is ${MAX_PROJECT_ENTRIES} files); the rest was not searched`;
  if (!complete) problems.push({ file: folder, severity: 'error', message });
  for (const [file, cause] of unreadable) {
    // Scripts in an ignored folder would not have been analysed.
    const severity = gitIgnore.ignores(file, 'folder') ? 'warning' : 'error';
    problems.push({ file, severity, message: `cannot read the folder: ${cause}` });
  }
  const all = files.filter((path) => isScriptName(path) && !isMetadata(path, tree.sources.get(path)));
  const scripts = all.filter((path) => !gitIgnore.ignores(path, 'file'));
  if (scripts.length < all.length) {
    const count = plural(all.length - scripts.length, 'script');
    const message = `.gitignore ignores ${count}; such a script is analysed only if you name it or another runs it`;
    problems.push({ file: folder, severity: 'notice', message });
  }
  return inNameOrder(scripts);
}

/** A name without an extension may be a script's too, but beside `main.R` it is rather `DESCRIPTION` or `Makefile`. */
function scriptsAmong(names: readonly string[]): string[] {
  const scripts = names.some(isScriptName) ? names.filter(isScriptName) : names.filter((name) => !/\.\w+$/.test(name));
  if (scripts.length === 0 && names.length > 0) {
    throw new InputError(
      `found no R scripts (${SCRIPT_KINDS}) in \`sources\`; name a script of another kind in \`paths\``,
    );
  }
  return inNameOrder(scripts);
}

/** Throws an `InputError`. */
export function resolveInput(input: AnalysisInput, places: Places, { needsScripts = true } = {}): ResolvedInput {
  const { paths = [], sources = {}, code } = partsOf(input);
  const cwd = absolutePath(places.cwd ?? '.');
  const texts = Object.entries(code === undefined ? sources : { ...sources, [CODE_NAME]: code });
  const memory = new Map(texts.map(([name, text]) => [absolutePath(cwd, name), text]));
  const given = code === undefined ? paths : [...paths, CODE_NAME];
  const named = (given.length > 0 ? given : scriptsAmong(Object.keys(sources))).map((name): Named => {
    const path = absolutePath(cwd, name);
    if (memory.has(path)) return { path, kind: 'file' };
    const kind = kindOfNamed(name, path);
    return kind === 'file' && /\.Rproj$/i.test(path) ? { path: parentOf(path), kind: 'folder' } : { path, kind };
  });
  if (named.length === 0) throw new InputError('nothing to analyse: give a path, `sources` or `code`');

  const workdir = namedFolder(places.workdir, cwd, 'working directory');
  const chosenRoot = namedFolder(places.root, cwd, 'root');
  // Code in memory sees the disk only if the caller says where it stands.
  const detached = named.every(({ path }) => memory.has(path)) && (places.cwd ?? workdir) === undefined;
  const memoryRoot = commonFolder([cwd, ...[...memory.keys()].map(parentOf)]) ?? cwd;
  const [root, reach]: [string, Reach] =
    chosenRoot !== undefined ? [chosenRoot, 'all'] : detached ? [memoryRoot, 'none'] : defaultRoot(named, cwd, workdir);

  const disk = new FileTree(root, reach, memory, []);
  const gitIgnore = new GitIgnore(
    disk,
    named.map(({ path }) => path),
  );
  const problems: Problem[] = [];
  const scripts = named.flatMap(({ path, kind }) => {
    if (kind === 'file') return [path];
    const tree = new FileTree(isInside(path, root) ? root : path, 'all', memory, []);
    return scriptsIn(path, tree, isInside(path, root) ? gitIgnore : new GitIgnore(tree, []), problems);
  });
  if (scripts.length === 0 && needsScripts) {
    const why = problems.map(({ file, message }) => `; ${relativePath(cwd, file)}: ${message}`).join('');
    throw new InputError(`found no R scripts (${SCRIPT_KINDS}) in ${paths.join(', ')}${why}`);
  }
  const tree = new FileTree(root, reach, memory, scripts, standInsOf(places.replaceData ?? {}, cwd, root));
  return { cwd, workdir, tree, gitIgnore, scripts: [...new Set(scripts)], problems };
}
