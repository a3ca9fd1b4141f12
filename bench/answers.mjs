// Stores all answers on a corpus, and shows how they differ after a change.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import * as lattice from '../dist/index.js';
import { changesBetween, VERDICTS } from './answers/compare.mjs';
import { here, runMain, scratchFolder, wholeNumber } from './common.mjs';

const USAGE = `Usage: npm run answers -- CORPUS [options]

Analyses each subfolder of CORPUS as a project. Its answers are stored if none are yet, and else compared with those.
The status is 1 if an answer is weaker, or a project fails.

  --accept         store the new answers after comparing
  --store DIR      where answers are kept (default: .cache/answers)
  --library FILE   the build that answers (default: dist/index.js)
  --only REGEXP    only the projects whose name matches
  --show N         changes listed per project, topic and verdict (default: 5)
  --limit SECONDS  for one project (default: 900)`;

const load = (file) => JSON.parse(gunzipSync(readFileSync(file)));

function printChanges(changes, show) {
  for (const topic of new Set(changes.map((change) => change.topic))) {
    for (const verdict of VERDICTS) {
      const own = changes.filter((change) => change.topic === topic && change.verdict === verdict);
      if (own.length > 0) console.log(`  ${topic}: ${own.length} ${verdict}`);
      for (const { place, before, after } of own.slice(0, show)) {
        console.log(`    ${place}\n      was ${before.slice(0, 200)}\n      now ${after.slice(0, 200)}`);
      }
    }
  }
}

const tally = (changes) =>
  VERDICTS.map((verdict) => `${changes.filter((change) => change.verdict === verdict).length} ${verdict}`).join(', ');

runMain(() => {
  const text = (fallback) => ({ type: 'string', default: fallback });
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: 'boolean' },
      accept: { type: 'boolean' },
      store: text(here('../.cache/answers')),
      library: text(here('../dist/index.js')),
      only: text(''),
      show: text('5'),
      limit: text('900'),
    },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length !== 1) throw new Error(`give one corpus\n\n${USAGE}`);
  const [show, limit] = ['show', 'limit'].map((name) => wholeNumber(name, values[name]));
  const corpus = path.resolve(positionals[0]);
  const projects = readdirSync(corpus, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && new RegExp(values.only).test(entry.name))
    .map(({ name }) => name);
  if (projects.length === 0) throw new Error(`${corpus} holds no such project`);
  mkdirSync(values.store, { recursive: true });
  const fresh = path.join(scratchFolder(), 'answers.json.gz');

  const changes = projects.flatMap((name) => {
    const stored = path.join(values.store, `${name}.json.gz`);
    const args = [here('children/answers.mjs'), path.resolve(values.library), path.join(corpus, name), fresh];
    const { status, error } = spawnSync(process.execPath, args, { stdio: 'inherit', timeout: limit * 1000 });
    if (status !== 0) {
      console.log(`${name}: no answer (${error?.code ?? `status ${status}`})`);
      process.exitCode = 1;
      return [];
    }
    const own = existsSync(stored) ? changesBetween(load(stored), load(fresh), lattice) : undefined;
    console.log(`${name}: ${!own ? 'stored' : own.length > 0 ? tally(own) : 'the same'}`);
    printChanges(own ?? [], show);
    if (!own || values.accept) copyFileSync(fresh, stored);
    return own ?? [];
  });
  console.log(`\n${projects.length} projects: ${tally(changes)}`);
  if (changes.some(({ verdict }) => verdict === 'weaker')) process.exitCode = 1;
});
