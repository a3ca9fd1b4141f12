/** From what the user names to two finished analyses. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { type AnalysisRun, InputError, runAnalysis, type RunOptions } from '../../program/index.js';
import { kindOnDisk, realPath } from '../../project/file-tree.js';
import { resolveInput } from '../../project/input.js';
import { absolutePath } from '../../project/paths.js';
import { rootOfFolder } from '../../project/root.js';
import type { Layout } from './layout.js';
import { findRevision, layOut, type Revision } from './revision.js';

/** `root` is the folder of the working tree that revisions are read for, and `workdir` starts at each version's root. */
export type VersionOptions = Omit<RunOptions, 'replaceData'>;

export interface Opened {
  readonly run: AnalysisRun;
  readonly layout: Layout;
  /** All of its files, by absolute path. */
  files(): readonly string[];
}

const folderLayout = (folder: string): Layout => ({
  root: rootOfFolder(folder),
  folder,
  standIns: {},
  lacking: new Map(),
  notices: [],
});

function find(name: unknown, cwd: string, working: string): Layout | Revision {
  if (typeof name !== 'string' || name === '')
    throw new InputError('a version is the name of a folder or of a git revision');
  const kind = kindOnDisk(absolutePath(cwd, name));
  if (kind === 'folder') return folderLayout(absolutePath(cwd, name));
  try {
    return findRevision(name, working);
  } catch (error) {
    throw kind === 'file'
      ? new InputError(`${name} is a file; give the folder of each version, or a git revision`)
      : error;
  }
}

async function analyse(layout: Layout, options: VersionOptions): Promise<Opened & { readonly isEmpty: boolean }> {
  const { root, folder, standIns } = layout;
  const places = { cwd: root, root, workdir: options.workdir, replaceData: standIns };
  const { scripts, tree } = resolveInput(folder, places, { needsScripts: false });
  const isEmpty = scripts.length === 0;
  const run = await runAnalysis(isEmpty ? { code: '' } : folder, {
    ...options,
    ...places,
    configFile: options.configFile && absolutePath(options.cwd ?? '.', options.configFile),
    traces: true,
    keepLoops: false,
    wantsEdges: false,
  });
  return { run, layout, isEmpty, files: () => tree.allFiles() };
}

/** The files of a revision are there only until `use` has returned. Throws an `InputError`. */
export async function withVersions<T>(
  [oldName, newName]: readonly [string, string | undefined],
  options: VersionOptions,
  use: (old: Opened, current: Opened) => T | Promise<T>,
): Promise<T> {
  const cwd = absolutePath(options.cwd ?? '.');
  const working = absolutePath(cwd, options.root ?? '.');
  if (kindOnDisk(working) !== 'folder') throw new InputError(`the root ${options.root ?? cwd} is not a folder`);
  const found = [
    find(oldName, cwd, working),
    newName === undefined ? folderLayout(working) : find(newName, cwd, working),
  ] as const;
  const hasWorkingTree = found.some((one) => 'standIns' in one && one.folder === working);
  const scratches: string[] = [];
  const open = async (one: Layout | Revision): ReturnType<typeof analyse> => {
    if ('standIns' in one) return analyse(one, options);
    const scratch = realPath(mkdtempSync(absolutePath(tmpdir(), 'shapeflow-diff-')));
    scratches.push(scratch);
    return analyse(await layOut(one, scratch, hasWorkingTree), options);
  };
  try {
    const [old, current] = [await open(found[0]), await open(found[1])];
    if (old.isEmpty && current.isEmpty) throw new InputError('found no R scripts in either version');
    return await use(old, current);
  } finally {
    for (const scratch of scratches) rmSync(scratch, { recursive: true, force: true });
  }
}
