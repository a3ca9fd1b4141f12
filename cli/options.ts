/** The arguments and options that the analysing commands share. */
import { type Command, Option } from 'commander';

export interface ProjectOptions {
  readonly workdir?: string;
  readonly root?: string;
  readonly data: boolean;
  readonly config?: string;
}

export interface CommandOptions<Format extends string = string> extends ProjectOptions {
  readonly eval?: string;
  readonly output?: string;
  readonly force?: boolean;
  readonly format: Format;
  readonly quiet?: boolean;
}

export const FORCE_HELP = 'let -o replace a script, an input, a read-only file or the lines of a batch';

export const withReadingOptions = (command: Command): Command =>
  command
    .option('--no-data', 'do not open data files for their columns')
    .option('--config <file>', 'the configuration (default: shapeflow.config.json at the root)');

export function withProjectOptions(command: Command): Command {
  return withReadingOptions(command)
    .option('--workdir <dir>', "R's working directory, where the guess is wrong")
    .option('--root <dir>', 'the folder outside which no file is read (default: found from the paths)');
}

export const withTextOptions = (command: Command): Command =>
  command
    .option('-e, --eval <code>', 'analyse this R code')
    .option('-o, --output <file>', 'write the result to this file')
    .option('--force', FORCE_HELP)
    .option('-q, --quiet', 'print no notices or warnings');

/** Adds `[paths...]` and the shared options. The first format is the default. */
export function withAnalysisOptions(command: Command, formats: readonly string[]): Command {
  command
    .argument('[paths...]', 'scripts, project folders, or - for standard input')
    .addOption(new Option('-f, --format <format>', 'the output format').choices(formats).default(formats[0]));
  return withProjectOptions(withTextOptions(command));
}
