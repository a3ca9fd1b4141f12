// Makes one edit at a time in scripts with recorded models, has R run both versions, and compares `diff` with that.
// Usage: node bench/changes.mjs MODELS.jsonl CORPUS [--rscript PATH] [--only REGEXP] [--edits N] [--seed N]
//                               [--records DIR] [--no-time] [--verbose]
// A record has `project` (a folder of CORPUS), `script`, `workdir`, and the `line` on which the script assigns a model.
// `--edits` is per kind and script. `--records` keeps R's answers, so that a second run needs no R.
// It runs the corpus's code: be unprivileged, and without a network.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { diff } from '../dist/index.js';
import { CLI, here, runMain, scratchFolder, startTable, wholeNumber } from './common.mjs';
import { ours, runOnce } from './speed/measure.mjs';

const COSMETIC = ['comment', 'rename'];
const TIME_LIMIT = 600;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rscript: { type: 'string', default: 'Rscript' },
    only: { type: 'string', default: '' },
    edits: { type: 'string', default: '6' },
    seed: { type: 'string', default: '1' },
    records: { type: 'string' },
    'no-time': { type: 'boolean' },
    verbose: { type: 'boolean' },
  },
});
const scratch = scratchFolder();

function editsInR(corpus, records) {
  const [{ project, script, workdir }] = records;
  const [edits, seed] = [wholeNumber('edits', flags.edits), wholeNumber('seed', flags.seed)];
  const answer = path.resolve(
    flags.records ?? scratch,
    `${project}+${script.replaceAll('/', '+')}-${edits}-${seed}.json`,
  );
  if (!existsSync(answer)) {
    const asked = path.join(scratch, 'job.json');
    const lines = records.map(({ line }) => line);
    writeFileSync(
      asked,
      JSON.stringify({ project: path.resolve(corpus, project), script, workdir, lines, edits, seed }),
    );
    mkdirSync(path.dirname(answer), { recursive: true });
    const { status, stderr, error } = spawnSync(flags.rscript, [here('changes/edits.R'), asked, answer], {
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`R failed on ${project}/${script}: ${error?.message ?? stderr}`);
  }
  return JSON.parse(readFileSync(answer, 'utf8'));
}

/** The project's data with this script alone, as R has run it. */
function layOut(corpus, { project, script }, name, text) {
  const folder = path.join(scratch, `${project}+${path.basename(script)}`, name);
  if (!existsSync(folder))
    cpSync(path.join(corpus, project), folder, { recursive: true, filter: (file) => !/\.(r|rmd)$/i.test(file) });
  writeFileSync(path.join(folder, script), `${text}\n`);
  return folder;
}

async function outcomesOf(corpus, records, times) {
  const [record] = records;
  const { original, edits } = editsInR(corpus, records);
  const old = layOut(corpus, record, 'old', original);
  const outcomes = [];
  for (const { kind, line, text, models } of edits) {
    const { results } = await diff(old, layOut(corpus, record, 'new', text));
    for (const model of models) {
      const own = results.filter(
        (one) => one.version === 'new' && one.kind === 'model' && one.line >= model.line && one.line <= model.endLine,
      );
      const { status = 'not listed', causes = [] } = own.find((one) => one.status !== 'unchanged') ?? own[0] ?? {};
      const isUnchanged = status === 'unchanged';
      outcomes.push({ kind, moved: model.moved, fails: model.fails, isUnchanged });
      if (!flags.verbose || model.moved !== isUnchanged) continue;
      const truth = model.fails ? 'FAILS' : model.moved ? 'MOVED' : 'stayed';
      const why = causes.map((cause) => `${cause.line}: ${cause.message}`).join('; ');
      console.error(
        `${record.project}/${record.script}: ${kind} at ${line}: model at ${model.line} ${truth}, ${status} ${why}`,
      );
    }
  }
  if (!flags['no-time']) {
    const current = layOut(
      corpus,
      record,
      'new',
      edits.find((edit) => edit.models.some(({ moved }) => moved))?.text ?? original,
    );
    const cpuOf = (args) => runOnce(args, TIME_LIMIT).cpu;
    times.diff += cpuOf([CLI, 'diff', old, current, '--format', 'json']);
    times.lineage += cpuOf(ours('lineage', old)) + cpuOf(ours('lineage', current));
  }
  return { outcomes, edits: edits.length };
}

function printRow(row, title, outcomes) {
  const [moved, stayed] = [outcomes.filter((one) => one.moved), outcomes.filter((one) => !one.moved)];
  const unchanged = (own) => own.filter(({ isUnchanged }) => isUnchanged).length;
  const share = stayed.length > 0 ? ` (${((100 * unchanged(stayed)) / stayed.length).toFixed(1)}%)` : '';
  row([
    title,
    moved.length,
    moved.filter(({ fails }) => fails).length,
    unchanged(moved),
    stayed.length,
    `${unchanged(stayed)}${share}`,
  ]);
}

await runMain(async () => {
  if (positionals.length !== 2) throw new Error('give the records and the corpus: MODELS.jsonl CORPUS');
  const scripts = new Map();
  for (const line of readFileSync(positionals[0], 'utf8').trim().split('\n')) {
    const record = JSON.parse(line);
    const key = `${record.project}/${record.script}`;
    if (record.file !== record.script) console.error(`${key}: skipped a model in the sourced ${record.file}`);
    else if (new RegExp(flags.only).test(key)) scripts.set(key, [...(scripts.get(key) ?? []), record]);
  }
  const [outcomes, times] = [[], { diff: 0, lineage: 0 }];
  let edits = 0;
  for (const records of scripts.values()) {
    const own = await outcomesOf(positionals[1], records, times);
    outcomes.push(...own.outcomes);
    edits += own.edits;
  }
  const heads = ['edit', 'moved', 'of which fail', 'moved, called unchanged', 'did not move', 'called unchanged'];
  const row = startTable(`Models after ${edits} edits of ${scripts.size} scripts`, heads);
  for (const kind of new Set(outcomes.map((one) => one.kind)))
    printRow(
      row,
      kind,
      outcomes.filter((one) => one.kind === kind),
    );
  printRow(
    row,
    'all but comments and names',
    outcomes.filter(({ kind }) => !COSMETIC.includes(kind)),
  );
  printRow(row, 'all', outcomes);
  if (!flags['no-time'])
    console.log(`\nProcessor time over that of two runs of \`lineage\`: ${(times.diff / times.lineage).toFixed(2)}`);
});
