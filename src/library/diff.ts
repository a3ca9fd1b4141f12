import { type Changes, changesBetween, withVersions } from '../changes/index.js';
import { silenceFlowr } from '../flowr/log.js';
import { type AnalyzeOptions, toRunOptions } from './options.js';

/** `root` is the folder of the working tree that revisions are read for, and `workdir` starts at each version's root. */
export type DiffOptions = Omit<AnalyzeOptions, 'replaceData'>;

/**
 * Which results a change touches, and why. A version is a folder or a git revision, and `current` is the working tree
 * by default. Rejects with an `InputError` for one that is neither.
 */
export async function diff(old: string, current?: string, options: DiffOptions = {}): Promise<Changes> {
  silenceFlowr();
  return withVersions([old, current], await toRunOptions(options), changesBetween);
}
