/** Declares the commands. Each one's module loads only when it runs, to keep start-up short. */
import { Command, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { withBatchOptions } from './batch/options.js';
import {
  FORCE_HELP,
  type ProjectOptions,
  replacementsOf,
  withAnalysisOptions,
  withProjectOptions,
  withReadingOptions,
  withTextOptions,
} from './options.js';
import type { TargetOptions } from './target/guard.js';

/** An action that hands commander's arguments to the `run` of a module. */
const lazily =
  <Args extends unknown[]>(load: () => Promise<{ run: (...args: Args) => Promise<void> | void }>) =>
  async (...args: Args): Promise<void> => {
    await (await load()).run(...args);
  };

const ABOUT = `Reads R code, without running it, and answers three questions: what does it do
to the data, will it run, and where does this number come from?`;

const EXAMPLES = `
Examples:
  shapeflow pipeline my-project
  shapeflow check analysis.R
  shapeflow lineage my-project --of tables/table1.tex`;

export const program = new Command('shapeflow')
  .description(ABOUT)
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .addHelpText('after', EXAMPLES)
  .version(manifest.version)
  .showHelpAfterError('(add --help for usage)')
  .exitOverride()
  .hook('preAction', async (_program, command) => {
    const options = command.opts<TargetOptions & Partial<ProjectOptions> & { from?: string; baseline?: string }>();
    if (options.output === undefined) return;
    const inputs = [
      ...command.args,
      options.config ?? [],
      options.from ?? [],
      options.baseline ?? [],
      Object.values(replacementsOf(options.data)),
    ].flat();
    await (await import('./target/guard.js')).guardTarget(options, inputs);
  });

program.commandsGroup('Start here:');

withAnalysisOptions(program.command('pipeline'), ['text', 'json', 'mermaid', 'dot', 'html'])
  .description('What does it do to the data? Inputs, outputs and every step')
  .option('--all', 'fold nothing away: show opaque steps and every file')
  .action(lazily(() => import('./commands/pipeline.js')));

withAnalysisOptions(program.command('check'), ['text', 'json', 'sarif'])
  .description('Will it run? Where R would fail, or go wrong in silence')
  .option('--baseline <file>', 'leave out the findings that this file lists')
  .addOption(new Option('--write-baseline <file>', "list today's findings in this file").conflicts('baseline'))
  .action(lazily(() => import('./commands/check.js')));

withAnalysisOptions(program.command('lineage'), ['text', 'json'])
  .description('Where does this number come from? Its raw columns and sample')
  .option('--of <result>', 'only this result: a written file, or a place such as fit.R:12@m')
  .option('--column <file:name>', 'only the results that depend on this raw column')
  .action(lazily(() => import('./commands/lineage.js')));

program.commandsGroup('A closer look:');

withAnalysisOptions(program.command('shapes'), ['text', 'json'])
  .description('print what each variable holds: its kind, columns or value')
  .option('--explain <criterion>', 'show what led to the shape of one definition or use, such as 12@x')
  .action(lazily(() => import('./commands/shapes.js')));

withProjectOptions(
  withTextOptions(program.command('slice').argument('[paths...]', 'scripts, project folders, or - for standard input')),
)
  .description('print one R script that makes only one result')
  .requiredOption('--of <result>', "a written file's path, or a place such as fit.R:12@m")
  .action(lazily(() => import('./commands/slice.js')));
withAnalysisOptions(program.command('audit'), ['markdown', 'json'])
  .description('list what a replication package needs, lacks and makes')
  .option('--all', 'shorten no list of the Markdown')
  .action(lazily(() => import('./commands/audit.js')));

withReadingOptions(program.command('diff'))
  .description('tell which results a change touches, and why')
  .argument('<old>', 'a folder or a git revision')
  .argument('[new]', 'the same (default: the working tree)')
  .addOption(
    new Option('-f, --format <format>', 'the output format').choices(['text', 'json', 'markdown']).default('text'),
  )
  .option('--root <dir>', 'the folder of the working tree that revisions are read for (default: the current one)')
  .option('--workdir <dir>', "R's working directory, from each version's root, where the guess is wrong")
  .option('-o, --output <file>', 'write the result to this file')
  .option('--force', FORCE_HELP)
  .option('-q, --quiet', 'print no notices or warnings')
  .action(lazily(() => import('./commands/diff.js')));

program.commandsGroup('Tools:').helpCommand('help [command]', "list a command's options");

withAnalysisOptions(
  program.command('query').argument('<query>', "'@TYPE (CRITERION;...)', or a JSON array of queries"),
  ['text', 'json'],
)
  .description("answer a query of shapeflow's or flowR's")
  .action(lazily(() => import('./commands/query.js')));

program
  .command('schema')
  .description("print data files' column names and types, for the configuration")
  .argument('<files...>', 'data files')
  .option('--root <dir>', 'the folder from which the printed paths start (default: the current one)')
  .option('-o, --output <file>', 'write the result to this file')
  .option('--force', FORCE_HELP)
  .action(lazily(() => import('./commands/schema.js')));

withProjectOptions(withTextOptions(program.command('promote').argument('[file]', 'a script, or - for standard input')))
  .description("print the script with its loops' exits moved to their headers")
  .option('--diff', 'print only the change')
  .option('--write', 'replace the file')
  .action(lazily(() => import('./commands/promote.js')));

withProjectOptions(program.command('repl'))
  .description('ask one question after another, at a prompt or through a pipe')
  .action(lazily(() => import('./commands/repl.js')));

program
  .command('lsp')
  .description('serve columns, findings and lineage to an editor')
  .option('--stdio', 'speak the Language Server Protocol on stdin and stdout (the default)')
  .addOption(new Option('--clientProcessId <id>').hideHelp())
  .action(lazily(() => import('./commands/lsp.js')));

withBatchOptions(program.command('batch'))
  .description('analyse many projects side by side, one JSON line each')
  .action(lazily(() => import('./commands/batch.js')));
