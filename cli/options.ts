/** The arguments and options that the analysing commands share. */
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface ProjectOptions {
  readonly workdir?: string;
  readonly root?: string;
  /** `false` after --no-data; otherwise what --data replaces, if anything. */
  readonly data: boolean | Readonly<Record<string, string>>;
  readonly config?: string;
}

export interface CommandOptions<Format extends string = string> extends ProjectOptions {
  readonly eval?: string;
  readonly output?: string;
  readonly force?: boolean;
  readonly format: Format;
  readonly quiet?: boolean;
  readonly verbose?: boolean;
}

export const FORCE_HELP = 'let -o replace a script, an input, a read-only file or the lines of a batch';

export const withReadingOptions = (command: Command): Command =>
  command
    .option('--no-data', 'do not open data files for their columns')
    .option('--config <file>', 'the configuration (default: shapeflow.config.json at the root)');

function addReplacement(pair: string, soFar: ProjectOptions['data']): ProjectOptions['data'] {
  const [, old, replacement] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
  if (old === undefined || replacement === undefined) throw new InvalidArgumentError('Give OLD=NEW.');
  if (soFar === false) throw new InvalidArgumentError('With --no-data, no data file is opened.');
  return { ...replacementsOf(soFar), [old]: replacement };
}

export const replacementsOf = (data: ProjectOptions['data'] | undefined): Readonly<Record<string, string>> =>
  typeof data === 'object' ? data : {};

export function withProjectOptions(command: Command): Command {
  return withReadingOptions(command)
    .option('--data <old=new>', 'read the file NEW wherever the code reads OLD; may be repeated', addReplacement)
    .option('--workdir <dir>', "R's working directory, where the guess is wrong")
    .option('--root <dir>', 'the folder outside which no file is read (default: found from the paths)');
}

export const withTextOptions = (command: Command): Command =>
  command
    .option('-e, --eval <code>', 'analyse this R code')
    .option('-o, --output <file>', 'write the result to this file')
    .option('--force', FORCE_HELP)
    .option('-q, --quiet', 'print no notices or warnings')
    .addOption(new Option('-v, --verbose', 'print every notice and warning').conflicts('quiet'));

/** Adds `[paths...]` and the shared options. The first format is the default. */
export function withAnalysisOptions(command: Command, formats: readonly string[]): Command {
  command
    .argument('[paths...]', 'scripts, project folders, or - for standard input')
    .addOption(new Option('-f, --format <format>', 'the output format').choices(formats).default(formats[0]));
  return withProjectOptions(withTextOptions(command));
}
