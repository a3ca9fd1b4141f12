/** The files that an analysis can see: the disk below the root, and sources given in memory. */
import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { groupBy } from '../../lattice/index.js';
import type { DataFile } from './data-file.js';
import { causeOf } from './errors.js';
import { absolutePath, folded, isInside, nameOf, parentOf } from './paths.js';

export type EntryKind = 'file' | 'folder';

/** How much of the disk below the root is the project's. `top` is for a script that lies in the home folder, say. */
export type Reach = 'all' | 'top' | 'none';

export const MAX_PROJECT_ENTRIES = 200_000;

const LIBRARY_FOLDERS = new Set(['renv', 'packrat', 'node_modules', '__MACOSX']);

/** Hidden files and other people's code are no part of a project. */
export const isSkipped = (name: string): boolean => name.startsWith('.') || LIBRARY_FOLDERS.has(name);

export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Devices and pipes have no kind: reading one could hang. */
export function kindOnDisk(path: string): EntryKind | undefined {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  if (stats?.isFile()) return 'file';
  return stats?.isDirectory() ? 'folder' : undefined;
}

export const entriesOnDisk = (folder: string): Dirent[] =>
  attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];

export const realPath = (path: string): string => absolutePath(attempt(() => realpathSync.native(path)) ?? path);

export interface Listing {
  readonly files: readonly string[];
  readonly folders: readonly string[];
  /** False when the limit cut it short. */
  readonly complete: boolean;
  /** The tree's folders that could not be listed so far, each with the reason. */
  readonly unreadable: ReadonlyMap<string, string>;
}

export class FileTree {
  private readonly kinds = new Map<string, EntryKind | undefined>();
  private readonly memoryFolders = new Map<string, Set<string>>();
  private readonly unreadable = new Map<string, string>();
  private readonly realRoot: string;
  private listing?: Listing;
  private byName?: Record<EntryKind, Map<string, string[]>>;

  /** `named` are the files that the user gave, which count wherever they lie. `standIns` are read in place of others. */
  constructor(
    readonly root: string,
    private readonly reach: Reach,
    public sources: ReadonlyMap<string, string | Uint8Array>,
    named: readonly string[],
    readonly standIns: ReadonlyMap<string, string> = new Map(),
  ) {
    this.realRoot = realPath(root);
    this.kinds.set(root, 'folder');
    for (const file of [...named, ...sources.keys(), ...standIns.keys()]) this.kinds.set(file, 'file');
    for (const file of [...sources.keys(), ...standIns.keys()]) {
      for (let child = file; child !== root && isInside(child, root); child = parentOf(child)) {
        const folder = parentOf(child);
        this.kinds.set(folder, 'folder');
        this.memoryFolders.set(folder, (this.memoryFolders.get(folder) ?? new Set<string>()).add(nameOf(child)));
      }
    }
  }

  private reaches(path: string, root: string): boolean {
    if (this.reach === 'all') return isInside(path, root);
    return this.reach === 'top' && parentOf(path) === root && !isSkipped(nameOf(path));
  }

  /** `undefined` also for what lies outside the root, or is a link to there. */
  kindOf(path: string): EntryKind | undefined {
    if (!this.kinds.has(path)) {
      const kind = this.reaches(path, this.root) ? kindOnDisk(path) : undefined;
      const allowed = kind && (kind === 'file' || this.reach === 'all') && this.reaches(realPath(path), this.realRoot);
      this.kinds.set(path, allowed ? kind : undefined);
    }
    return this.kinds.get(path);
  }

  /** Whether some answer may rest on what is at the path, or on there being nothing. */
  hasLookedAt(path: string): boolean {
    return this.kinds.has(path);
  }

  /** Also one that is out of reach, or a link to outside the root. */
  mayHaveFolder(path: string): boolean {
    return this.kindOf(path) === 'folder' || (this.reach !== 'none' && kindOnDisk(path) === 'folder');
  }

  /** A file in memory hides the one on disk. */
  dataFile(path: string): DataFile {
    const [source, standIn] = [this.sources.get(path), this.standIns.get(path)];
    if (source === undefined || standIn !== undefined) return standIn ?? path;
    return typeof source === 'string'
      ? Buffer.from(source)
      : Buffer.from(source.buffer, source.byteOffset, source.length);
  }

  /** A file of this machine that the root keeps out. A network share is not even asked. */
  isBeyondReach(path: string): boolean {
    const local = this.reach !== 'none' && absolutePath(path) === path && !path.startsWith('//');
    return local && !this.kindOf(path) && kindOnDisk(path) === 'file';
  }

  private entriesOf(folder: string): Dirent[] {
    try {
      return this.reach === 'none' ? [] : readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      if (!this.memoryFolders.has(folder)) this.unreadable.set(folder, causeOf(error));
      return [];
    }
  }

  /** Sorted by name. */
  children(folder: string): { path: string; kind: EntryKind; link: boolean }[] {
    const onDisk = this.entriesOf(folder);
    const entries = new Map<string, Dirent | undefined>(onDisk.map((entry) => [entry.name, entry]));
    for (const name of this.memoryFolders.get(folder) ?? []) entries.set(name, undefined);
    return [...entries.keys()].sort().flatMap((name) => {
      const path = absolutePath(folder, name);
      const entry = entries.get(name);
      const kind = this.reach === 'all' && entry?.isFile() ? 'file' : this.kindOf(path);
      return kind ? [{ path, kind, link: entry?.isSymbolicLink() ?? false }] : [];
    });
  }

  /** The names of all entries, also those that lead nowhere or outside; `undefined` where some are not the project's. */
  namesIn(folder: string): string[] | undefined {
    const onDisk = this.reach === 'none' ? [] : entriesOnDisk(folder).map(({ name }) => name);
    const isKeptOut = (name: string): boolean => !name.startsWith('.') && !this.kindOf(absolutePath(folder, name));
    if (this.reach === 'top' && onDisk.some(isKeptOut)) return undefined;
    return [...new Set([...onDisk, ...(this.memoryFolders.get(folder) ?? [])])];
  }

  /** Everything below a folder, once: a link counts only if its target is not met anyway, so loops end. */
  walk(start: string, skip: (name: string) => boolean = isSkipped): Listing {
    const [files, folders] = [[] as string[], [start]];
    const covered = [realPath(start)];
    const { unreadable } = this;
    for (const folder of folders) {
      if (files.length + folders.length > MAX_PROJECT_ENTRIES) return { files, folders, unreadable, complete: false };
      for (const { path, kind, link } of this.children(folder)) {
        if (skip(nameOf(path))) continue;
        if (link && kind === 'folder') {
          const target = realPath(path);
          if (covered.some((seen) => isInside(target, seen) || isInside(seen, target))) continue;
          covered.push(target);
        }
        (kind === 'file' ? files : folders).push(path);
      }
    }
    return { files, folders, unreadable, complete: true };
  }

  allFiles(): readonly string[] {
    return (this.listing ??= this.walk(this.root)).files;
  }

  /** The project's files or folders of that name, in any letter case. */
  named(name: string, kind: EntryKind): readonly string[] {
    if (!this.byName) {
      const { files, folders } = (this.listing ??= this.walk(this.root));
      const keyOf = (path: string): string => folded(nameOf(path));
      this.byName = { file: groupBy(files, keyOf), folder: groupBy(folders, keyOf) };
    }
    return this.byName[kind].get(folded(name)) ?? [];
  }
}
