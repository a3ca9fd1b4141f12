/** Writing a file so that it is never seen half written, and never lost to a write that fails. */
import {
  accessSync,
  type BigIntStats,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type WriteFileAtomic from 'write-file-atomic';
import { causeOf, InputError } from '../../src/project/errors.js';

type Chunks = Iterable<string | Buffer>;

const OWNER_WRITES = 0o200;
const MOUNTS = '/proc/self/mountinfo';
const STDOUT_NAME = /^(?:-|\/dev\/stdout|\/dev\/fd\/1)$/;
/** These stand for a file that the shell holds open, which a rename would take from under it. */
const DESCRIPTOR = /^\/(?:dev\/std\w+|(?:dev|proc\/[^/]+)\/fd\/\d+)$/;

/** The file that `-o` names, unless that is standard output. */
export const outputFile = ({ output }: { readonly output?: string }): string | undefined =>
  output === undefined || STDOUT_NAME.test(output) ? undefined : output;

/** Words a failure of the system for the user. */
export function writing<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** In full width, since inode numbers can pass 2^53. */
export const statsOf = (path: string): BigIntStats | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false });

export const isSameFile = (a: BigIntStats, b: BigIntStats | undefined): boolean => a.dev === b?.dev && a.ino === b.ino;

/** A device, a pipe or an open descriptor: it can be written to, but not replaced. */
export const isStream = (path: string): boolean => DESCRIPTOR.test(resolve(path)) || statsOf(path)?.isFile() === false;

export function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The mode counts too, as root may write anything. */
export const isReadOnly = (path: string): boolean => (statSync(path).mode & OWNER_WRITES) === 0 || !mayWrite(path);

/** Where a write ends up: at the end of the symbolic links, even if no file is there yet. */
export function destinationOf(path: string): string {
  if (statsOf(path)) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })) return join(folder, basename(path));
  const link = readlinkSync(path);
  return destinationOf(isAbsolute(link) ? link : `${folder}/${link}`);
}

function writeInPlace(path: string, flags: 'w' | 'a', chunks: Chunks): void {
  const file = openSync(path, flags);
  try {
    for (const chunk of chunks) writeFileSync(file, chunk);
  } finally {
    closeSync(file);
  }
}

/** Writes beside the file and renames. The file keeps its mode, its owner and the symbolic links to it. */
export function replaceFile(path: string, chunks: Chunks): void {
  const atomic = createRequire(import.meta.url)('write-file-atomic') as typeof WriteFileAtomic;
  writing(path, () => {
    const destination = destinationOf(path);
    const mode = statSync(destination, { throwIfNoEntry: false })?.mode;
    // Left to itself, the library takes one string only, and a short write on a full disk for a whole one.
    const fill = (temporary: string): void => writeInPlace(temporary, 'a', chunks);
    atomic.sync(destination, '', { mode: mode && mode | OWNER_WRITES, tmpfileCreated: fill });
    if (mode && !(mode & OWNER_WRITES)) chmodSync(destination, mode);
  });
}

/** Linux lists its mount points in the fifth field, with blanks and backslashes in octal. */
function isMountPoint(file: string): boolean {
  if (!existsSync(MOUNTS)) return false;
  const listed = file.replace(/[ \t\n\\]/g, (char) => `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`);
  return readFileSync(MOUNTS, 'utf8')
    .split('\n')
    .some((line) => line.split(' ')[4] === listed);
}

/** No rename works in a read-only folder, nor onto a file that is itself mounted, as into a container. */
const canBeReplaced = (file: string): boolean => mayWrite(dirname(file)) && !isMountPoint(file);

/** By rename, wherever a rename is possible. */
export function writeOutput(path: string, chunks: Chunks): void {
  writing(path, () => {
    if (isStream(path)) writeInPlace(path, 'a', chunks);
    else if (canBeReplaced(destinationOf(path))) replaceFile(path, chunks);
    else writeInPlace(path, 'w', chunks);
  });
}
