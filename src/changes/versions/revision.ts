/** Lays a git revision out in a scratch folder. */
import { appendFileSync, copyFileSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { causeOf, InputError } from '../../project/errors.js';
import { attempt, isSkipped, kindOnDisk, realPath } from '../../project/file-tree.js';
import { absolutePath, isInside, isScriptName, nameOf, parentOf, relativePath } from '../../project/paths.js';
import { plural } from '../../project/printable.js';
import { rootOfFolder } from '../../project/root.js';
import { digestOf, pointerIn } from './contents.js';
import { git, recordsOf, writeBlobs } from './git.js';
import type { Layout } from './layout.js';

const [LINK, SUBMODULE] = ['120000', '160000'];

interface Entry {
  readonly mode: string;
  readonly id: string;
  readonly path: string;
}

export interface Revision {
  readonly name: string;
  /** In the working tree. */
  readonly root: string;
  readonly folder: string;
  readonly entries: readonly Entry[];
}

function repositoryAt(folder: string, name: string): string {
  const { output, complaint } = git(folder, 'rev-parse', '--show-prefix');
  if (output !== undefined) return output;
  const why = complaint.startsWith('not a git repository') ? 'this is no git repository' : complaint;
  throw new InputError(`${name} is no folder, and cannot be read as a revision: ${why}`);
}

/** The part of the revision that `folder` of the working tree stands for. Throws an `InputError`. */
export function findRevision(name: string, folder: string): Revision {
  const prefix = repositoryAt(folder, name);
  const top = absolutePath(folder, ...prefix.split('/').filter(Boolean).fill('..'));
  const idOf = (spec: string): string | undefined =>
    git(folder, 'rev-parse', '--verify', '--quiet', '--end-of-options', spec).output;
  const id = /^[-^]|\0/.test(name) ? undefined : idOf(name);
  const tree = id && idOf(`${id}^{tree}`);
  if (!tree) {
    const isShallow = git(folder, 'rev-parse', '--is-shallow-repository').output === 'true';
    const hint = /[^./]\.\.|\.\.[^./]/.test(name)
      ? '; give OLD and NEW apart'
      : isShallow
        ? ' of this shallow clone'
        : '';
    throw new InputError(`${name} is neither a folder nor a revision${hint}`);
  }
  // `main:analysis` names its folder itself.
  const isFolder = tree === id;
  const root = isFolder || !isInside(rootOfFolder(folder), top) ? folder : rootOfFolder(folder);
  const own = isFolder || root === top ? tree : idOf(`${tree}:${relativePath(top, root)}`);
  const { output, complaint } = own
    ? git(folder, 'ls-tree', '-r', '-z', '--full-tree', own)
    : { output: '', complaint: '' };
  if (output === undefined) throw new InputError(`git cannot list ${name}: ${complaint}`);
  const entries = recordsOf(output).flatMap((record): Entry[] => {
    const [, mode = '', blob = '', path = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(record) ?? [];
    return path.split(/[\\/]/).some((part) => /^(\.{0,2}|\.git)$/i.test(part)) ? [] : [{ mode, id: blob, path }];
  });
  return { name, root, folder, entries };
}

/** Last of all, so that nothing is written through one. The analysis follows none out of the root. */
function makeLinks(links: readonly string[], root: string): void {
  for (const link of links) {
    attempt(() => {
      if (!isInside(realPath(parentOf(link)), root)) return;
      const target = readFileSync(link, 'utf8');
      rmSync(link);
      symlinkSync(target, link);
    });
  }
}

/** For each pointer, the file that it stands for, if the store of Git LFS or the working tree has it. */
function largeFiles({ root: working, entries }: Revision, root: string): [string, string][] {
  let store: string | undefined;
  return entries.flatMap(({ path, mode }): [string, string][] => {
    const id = mode === LINK ? undefined : pointerIn(absolutePath(root, path));
    if (!id) return [];
    store ??= absolutePath(working, git(working, 'rev-parse', '--git-common-dir').output ?? '.git', 'lfs/objects');
    const [stored, own] = [absolutePath(store, id.slice(0, 2), id.slice(2, 4), id), absolutePath(working, path)];
    if (kindOnDisk(stored) === 'file') return [[path, stored]];
    const isOwn = isFileOf(own, working) && !pointerIn(own) && digestOf(own) === id;
    return isOwn ? [[path, own]] : [];
  });
}

const isFileOf = (path: string, root: string): boolean =>
  kindOnDisk(path) === 'file' && isInside(realPath(path), realPath(root));

/** Git has no version of the files that it ignores, so the working tree's stand for them. */
function ignoredFiles({ root: working, entries }: Revision, root: string): [string, string][] {
  const held = new Set(entries.map(({ path }) => path));
  const ignored = recordsOf(
    git(working, 'ls-files', '-z', '--others', '--ignored', '--exclude-standard').output,
  ).filter(
    (path) =>
      !held.has(path) && !parentOf(`/${path}`).split('/').some(isSkipped) && isFileOf(`${working}/${path}`, working),
  );
  const isCode = (path: string): boolean => isScriptName(path) || nameOf(path) === '.Rprofile';
  for (const path of ignored.filter(isCode)) {
    const copy = absolutePath(root, path);
    mkdirSync(parentOf(copy), { recursive: true });
    copyFileSync(absolutePath(working, path), copy);
    // Its text stays as private as it is in the working tree.
    appendFileSync(`${parentOf(copy)}/.gitignore`, `\n/${nameOf(path).replace(/[^\w.]/g, '\\$&')}\n`);
  }
  return ignored.flatMap((path): [string, string][] => (isCode(path) ? [] : [[path, absolutePath(working, path)]]));
}

/** `scratch` is an empty folder. Throws an `InputError`. */
export async function layOut(revision: Revision, scratch: string, isBesideWorkingTree: boolean): Promise<Layout> {
  const { name, entries } = revision;
  // Guesses at the paths of other machines go by the name of the root.
  const root = absolutePath(scratch, nameOf(revision.root) || 'project');
  const folder = absolutePath(root, relativePath(revision.root, revision.folder));
  const files = entries.filter(({ mode }) => mode !== SUBMODULE);
  const blobs = files.map(({ id, path }) => ({ id, target: absolutePath(root, path) }));
  try {
    for (const one of new Set([folder, ...blobs.map(({ target }) => parentOf(target))]))
      mkdirSync(one, { recursive: true });
    const lacking = new Map(
      (await writeBlobs(revision.folder, blobs, name)).map(({ id, target }) => [relativePath(root, target), id]),
    );
    const script = [...lacking.keys()].find(isScriptName);
    if (script) throw new InputError(`git does not have ${script} of ${name}; the clone may be partial or damaged`);
    const standIns = [...largeFiles(revision, root), ...(isBesideWorkingTree ? ignoredFiles(revision, root) : [])];
    makeLinks(
      files.flatMap(({ mode, path }) => (mode === LINK ? absolutePath(root, path) : [])),
      root,
    );
    const skipped = entries.length - files.length;
    const notices = [
      ...(skipped > 0 ? [`${name} is read without its ${plural(skipped, 'submodule')}`] : []),
      ...(lacking.size > 0
        ? [`${name} is read without ${plural(lacking.size, 'file')} that this clone does not have`]
        : []),
    ];
    return { root, folder, standIns: Object.fromEntries(standIns), lacking, notices };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`cannot lay out ${name}: ${causeOf(error)}`);
  }
}
