import { type Command, InvalidArgumentError } from 'commander';
import { FORCE_HELP, type ProjectOptions, withReadingOptions } from '../options.js';

/** `index` counts from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export interface BatchOptions extends Pick<ProjectOptions, 'data' | 'config'> {
  readonly from?: string;
  readonly output?: string;
  readonly force?: boolean;
  readonly resume?: boolean;
  readonly shard?: Shard;
  readonly jobs?: number;
  /** Seconds. */
  readonly timeout: number;
  /** Megabytes. */
  readonly memory: number;
  readonly shapes?: boolean;
  readonly check?: boolean;
  readonly audit?: boolean;
  /** A folder. */
  readonly tables?: string;
}

/** Below this, Node itself does not fit. */
const MIN_MEMORY_MB = 128;

const wholeNumberFrom =
  (min: number) =>
  (text: string): number => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= min) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${min} or more.`);
  };

function parseSeconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds above 0.');
}

function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Give i/n with i from 1 to n, such as 2/8.');
}

export const withBatchOptions = (command: Command): Command =>
  withReadingOptions(
    command
      .argument('[dirs...]', 'project folders')
      .option('--from <file>', 'read more folders from this file, one a line (- for standard input)')
      .option('-o, --output <file>', 'write the lines to this file (- for standard output)')
      .option('--force', FORCE_HELP)
      .option('--resume', 'keep the lines that the output file has, and analyse the other projects')
      .option('--shard <i/n>', 'analyse only the i-th of n shares of the projects', parseShard)
      .option('-j, --jobs <count>', 'projects at a time (default: one per processor)', wholeNumberFrom(1))
      .option('--timeout <seconds>', 'the time limit per project', parseSeconds, 300)
      .option('--memory <megabytes>', 'the memory limit per project', wholeNumberFrom(MIN_MEMORY_MB), 2048)
      .option('--shapes', 'add the shape of every definition to each line')
      .option('--check', 'add the findings and verdicts of `check` to each line')
      .option('--audit', 'add those and the audit to each line')
      .option('--tables <dir>', 'as --audit, and write projects.csv, models.csv and findings.csv to this folder'),
  );
