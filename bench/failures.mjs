// How many of R's failures `check` finds, with real runs as the judge.
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { runMain, scratchFolder, startTable, wholeNumber } from './common.mjs';
import { readRuns, recordShipped, withSlip } from './failures/runs.mjs';
import { Score } from './failures/score.mjs';

const USAGE = `Usage: npm run bench:failures -- [options]

Runs the scripts that MASS, AER, dplyr, tidyr and data.table ship in R, as they are and with planted slips, and holds
\`check\` against where R failed.

  --keep DIR                keep the records in DIR/runs.jsonl and the scripts in DIR/corpus
  --runs FILE --corpus DIR  use ready records of a corpus; this needs no R
  --only TEXT               only the scripts with this in their name
  --slips N                 how many to plant in each script that runs (default: 8)
  --limit SECONDS           for one run in R (default: 20)
  --verbose                 list every miss and every false alarm`;

function runsToScore(options) {
  if (!options.runs !== !options.corpus) throw new Error(`--runs and --corpus go together\n\n${USAGE}`);
  const isWanted = (name) => name.includes(options.only ?? '');
  const sizes = {
    slips: wholeNumber('slips', options.slips ?? '8'),
    limit: wholeNumber('limit', options.limit ?? '20'),
  };
  const home = options.keep ?? scratchFolder();
  const [runsFile, corpus] = [
    options.runs ?? path.join(home, 'runs.jsonl'),
    options.corpus ?? path.join(home, 'corpus'),
  ];
  if (!options.runs) {
    mkdirSync(home, { recursive: true });
    recordShipped(runsFile, corpus, isWanted, sizes);
  }
  const wanted = readRuns(runsFile).filter(({ project, script }) => isWanted(`${project}/${script}`));
  const nameOf = ({ project, script }) => path.join(project, script);
  const absent = new Set(wanted.map(nameOf).filter((name) => !existsSync(path.join(corpus, name))));
  for (const name of absent) console.error(`not in the corpus: ${name}`);
  return { corpus, runs: wanted.filter((run) => !absent.has(nameOf(run))) };
}

/** `root` is a scratch copy of the run's project. */
async function answerOn({ script, workdir, edit }, root, analyze) {
  const file = path.join(root, script);
  if (path.relative(root, file).startsWith('..')) throw new Error(`${script} lies outside its project`);
  const original = readFileSync(file);
  chmodSync(file, 0o644);
  if (edit) writeFileSync(file, withSlip(original.toString(), edit));
  try {
    const analysis = await analyze(script, { cwd: root, root: '.', workdir });
    return { diagnostics: analysis.diagnostics(), verdicts: analysis.verdicts(), problems: analysis.problems };
  } catch (error) {
    console.error(`${script}: ${error.message}`);
    return undefined;
  } finally {
    writeFileSync(file, original);
  }
}

runMain(async () => {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
  const { values } = parseArgs({
    options: { keep: text, runs: text, corpus: text, only: text, slips: text, limit: text, verbose: flag, help: flag },
  });
  if (values.help) return console.log(USAGE);
  const { corpus, runs } = runsToScore(values);
  if (runs.length === 0) throw new Error('there is no run to score');
  const { analyze } = await import('../dist/index.js');
  const [score, scratch] = [new Score(), scratchFolder()];
  for (const [i, project] of [...new Set(runs.map((run) => run.project))].entries()) {
    const root = path.join(scratch, String(i));
    cpSync(path.join(corpus, project), root, { recursive: true, dereference: true });
    for (const run of runs) if (run.project === project) score.add(run, await answerOn(run, root, analyze));
    rmSync(root, { recursive: true });
  }
  if (values.verbose) for (const complaint of score.complaints) console.log(complaint);
  const row = startTable('Failures against R', ['figure', 'shapeflow']);
  for (const figure of Object.entries(score.figures())) row(figure);
});
