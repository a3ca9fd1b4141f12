/** What `-o` refuses to replace, as far as that shows before any analysis. */
import { accessSync, type BigIntStats, constants, fstatSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../src/project/errors.js';
import { kindOnDisk, realPath } from '../../src/project/file-tree.js';
import { absolutePath } from '../../src/project/paths.js';
import { holdsFinishedLines } from '../batch/journal.js';
import { isDataName } from '../../src/project/data-file.js';
import { isOwnReport, kindByName } from './kinds.js';
import { destinationOf, isReadOnly, isSameFile, isStream, outputFile, statsOf, writing } from './write.js';

export interface TargetOptions {
  readonly output?: string;
  readonly force?: boolean;
  /** `batch` appends to its lines. */
  readonly resume?: boolean;
}

/** A file that is there, and that `-o` would replace. */
export interface Target {
  /** As the user gave it. */
  readonly given: string;
  /** Absolute: as given, and with its links resolved. */
  readonly paths: readonly [string, string];
  /** Whether a path leads to this file, in whatever spelling and through whatever links. */
  is(path: string): boolean;
}

export const refusal = ({ given }: Target, reason: string, otherwise = ''): InputError =>
  new InputError(`will not replace ${given}: ${reason}; ${otherwise}--force replaces it`);

/** Nothing, if no file is at risk or the user has overruled the checks. */
export function targetAtRisk(options: TargetOptions): Target | undefined {
  const given = outputFile(options);
  if (given === undefined || options.force) return undefined;
  const stats: BigIntStats | undefined = writing(given, () => (isStream(given) ? undefined : statsOf(given)));
  return (
    stats && {
      given,
      paths: [absolutePath(given), realPath(given)],
      is: (path) => isSameFile(stats, path === '-' ? fstatSync(0, { bigint: true }) : statsIfFile(path)),
    }
  );
}

const statsIfFile = (path: string): BigIntStats | undefined =>
  kindOnDisk(path) === 'file' ? statsOf(path) : undefined;

/** So that a mistyped path does not cost an analysis. */
function checkWritable(path: string): void {
  if (path === '') throw new InputError('-o needs the name of a file');
  writing(path, () => {
    const stats = statsOf(path);
    if (stats?.isDirectory() ?? /[\\/]$/.test(path)) throw new InputError(`cannot write ${path}: it is a folder`);
    if (!stats) accessSync(dirname(destinationOf(path)), constants.W_OK);
  });
}

/** `inputs` are the files that the command line names, with `-` for standard input. Throws an `InputError`. */
export async function guardTarget(options: TargetOptions, inputs: readonly string[]): Promise<void> {
  const file = outputFile(options);
  if (file !== undefined) checkWritable(file);
  const target = targetAtRisk(options);
  if (!target) return;
  const { given, paths } = target;
  const kind = paths.map(kindByName).find(Boolean);
  if (kind) throw refusal(target, `it is ${kind}`);
  if (inputs.some((input) => target.is(input))) throw refusal(target, 'this command reads it');
  if (isReadOnly(given)) throw refusal(target, 'it is read-only');
  if (options.resume) return;
  if (await holdsFinishedLines(given)) {
    throw refusal(target, 'it holds the finished lines of a batch', '`batch --resume` adds to them, and ');
  }
  if (paths.some(isDataName) && !writing(given, () => isOwnReport(given))) throw refusal(target, 'it is a data file');
}
