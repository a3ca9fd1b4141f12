/** What the readers of Makefiles, shell and batch scripts share. Texts hold `UNKNOWN_PART` for what is not known. */
import type { Command } from './command.js';

export const LIMITS = {
  /** Of one file. */
  bytes: 1 << 20,
  /** Commands, rules and expansions, and a step for each 100 characters that they give; for one file with all that it starts. */
  steps: 200_000,
  /** Of calls, expansions and prerequisites within one another. */
  depth: 200,
  /** Of one range, such as `{1..10}`. A longer one is not known. */
  range: 1000,
} as const;

export class PastLimit extends Error {}

/** Where and with what a command starts. */
export interface Place {
  /** Absolute. */
  readonly directory: string;
  /** A `cd` has led there, so that it does not depend on where the user stands. */
  readonly moved: boolean;
  readonly environment: ReadonlyMap<string, string>;
}

export interface Host {
  readonly root: string;
  /** Notes a command. Nothing is ever run. */
  note(command: Command, place: Place): void;
  /** Notes a file that a rule makes. */
  made(path: string): void;
  exists(path: string): boolean;
  /** The text of a file of the project, which thereby is a part of the driver at hand. */
  include(path: string): string | undefined;
  /** The files that match, spelt as the pattern is. */
  glob(pattern: string, directory: string): string[];
  /** Each throws `PastLimit`. */
  spend(steps: number): void;
  nested<T>(body: () => T): T;
}

export const wordsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

export function range(from: number, to: number, step = from <= to ? 1 : -1): string[] | undefined {
  const count = Math.floor((to - from) / step) + 1;
  if (![from, to, step].every(Number.isInteger) || !(count <= LIMITS.range)) return undefined;
  return Array.from({ length: Math.max(count, 0) }, (_, i) => String(from + i * step));
}
