/** What the interpreter and the models may ask of the files around the code. */
import type { Comment } from '../flowr/comments.js';
import type { Script } from '../flowr/syntax.js';
import type { DataFile } from './data-file.js';
import type { Notebooks } from './notebooks/notebook.js';
import type { DeclaredColumns } from './declared-data.js';
import type { PathClaim } from './paths.js';
import type { PrivateValues } from './privacy/private-values.js';
import type { RootSign } from './root-criteria.js';

/** Something that kept part of the input from being analysed, or a guess that the user should know of. */
export interface Problem {
  /** Absolute. */
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** Only an `error` makes the result partial. */
  readonly severity: 'error' | 'warning' | 'notice';
  readonly message: string;
}

/** Where the code stands when it names a path. */
export interface Standpoint {
  /** R's working directory; absolute. */
  readonly directory: string;
  readonly script: Script;
  readonly line?: number;
}

export interface FileLocation {
  /** Absolute, or the URL. Two mentions of one file have the same path, whether or not it exists yet. */
  readonly path: string;
  /** `outside`: beyond the root, so never opened. */
  readonly status: 'found' | 'missing' | 'ambiguous' | 'outside' | 'url';
  /** How it was found, where R itself would not have found it here. */
  readonly guess?: 'folder' | 'suffix' | 'case';
}

/** A script that is read but not analysed, so its problems are not reported. */
export interface UnparsedScript {
  readonly path: string;
  readonly text: string;
  readonly parse: () => Script | undefined;
}

export interface GlobalAssignment {
  readonly path: string;
  readonly isFunction: boolean;
}

export interface WrittenPaths {
  has(path: string): boolean;
  /** Those that may have been written, by their `writtenNameOf`. */
  named(name: string): readonly string[];
  /** Whether the run has made this folder. */
  hasFolder?(path: string): boolean;
}

export const NOTHING_WRITTEN: WrittenPaths = { has: () => false, named: () => [] };

/** Its answers depend on the files alone, never on what was asked before. */
export interface Workspace {
  /** The project's root folder; absolute. */
  readonly root: string;
  /** Whether data files may be opened. */
  readonly readsData: boolean;
  readonly privateValues: PrivateValues;
  /** A path as users see it: relative to the current directory, with `/`, and `…` for private parts. */
  readonly displayPath: (path: string) => string;
  /** R's working directory when this entry point starts. */
  startDirectory(entry: Script): string;
  /** The working directory after `setwd(target)`, and what to tell the user if that is a guess. */
  changeDirectory(target: PathClaim | undefined, from: Standpoint): { folder: string; notice?: string };
  /** `written` holds the paths that the run has written so far, which count as present. */
  locate(path: PathClaim, from: Standpoint, access: 'read' | 'write', written: WrittenPaths): FileLocation;
  /** The project's folder for a path, or the path itself where the project has none. */
  folder(path: PathClaim, from: Standpoint): string;
  /** The nearest folder of the project, from `start` upward, that shows one of the signs. */
  folderWith(start: string, signs: readonly RootSign[]): string | undefined;
  /** The project's files that a relative path leads to from some folder. */
  namesakes(path: string): readonly string[];
  /** Whether the project holds a file at this absolute path. */
  holds(path: string): boolean;
  /** Whether this absolute path lies in the project, and surely is no folder. */
  lacksFolder(path: string): boolean;
  /** The columns that the configuration declares for the file at this absolute path. They go before its contents. */
  declaredColumns(path: string): DeclaredColumns | undefined;
  /** Where the contents of the file at this absolute path are. */
  dataFile(path: string): DataFile;
  /** Keeps what has been found in the file at this absolute path, by the way of reading it. */
  inspectionsOf(path: string): Map<string, unknown>;
  /** The files in a folder, relative to it with `/` and sorted; `undefined` when the project does not tell. */
  list(folder: PathClaim, from: Standpoint, recursive: boolean): readonly string[] | undefined;
  /** Every file below the root that is neither hidden nor ignored by Git. */
  shippedPaths(): readonly string[];
  /** Every script below the root, whether it is analysed or not. */
  scriptPaths(): readonly string[];
  /** Parses a file once, or once more for an `encoding` that gives another text. One that cannot be read or parsed is reported, and gives `undefined`. */
  script(path: string, encoding?: string): Script | undefined;
  readonly notebooks: Notebooks;
  /** The project's scripts that can be read, but for those at the given paths. */
  otherScripts(except: ReadonlySet<string>): UnparsedScript[];
  /** Whether any of the project's scripts passes the test, for which `key` stands. */
  someScript(key: string, test: (script: UnparsedScript) => boolean): boolean;
  /** The scripts in this one's folder that assign the name at the start of a line, whether they are analysed or not. */
  assignmentsBeside(script: Script, name: string): readonly GlobalAssignment[];
  comments(script: Script): Comment[];
  /** Parses code that the program computed; `undefined` when it is no valid R. */
  parseComputed(text: string): Script | undefined;
}
