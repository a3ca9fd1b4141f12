// Compares `audit` with the lists of labels.json. After a build: node bench/audit/score.mjs CORPUS [--differences]
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { analyze } from '../../dist/index.js';

const [corpus, flag] = process.argv.slice(2);
if (!corpus) throw new Error('give the folder that holds the projects');
const labels = JSON.parse(readFileSync(new URL('labels.json', import.meta.url), 'utf8'));

/** Items stand apart by `; `, with the shell's `{a,b}` and `{1..3}`. */
function expand(text) {
  const [whole, inner] = /\{([^}]*)\}/.exec(text) ?? [];
  if (!whole) return [text];
  const [, from, to] = /^(\d+)\.\.(\d+)$/.exec(inner)?.map(Number) ?? [];
  const parts = to ? Array.from({ length: to - from + 1 }, (_, at) => from + at) : inner.split(',');
  return parts.flatMap((part) => expand(text.replace(whole, part)));
}

const name = (file) => path.posix.basename(file);
const place = ({ file, line }) => `${name(file)}:${line}`;
const seedOf = (draw) => (!draw.seed ? 'none' : place(draw.seed) === place(draw) ? 'own' : draw.seed.line);
const LISTS = {
  packages: ({ packages }) => packages.filter(({ used, indirect }) => used && !indirect).map((one) => one.name),
  inputs: ({ data }) =>
    data
      .map((one) => (one.downloadedFrom ? { ...one, status: 'url' } : one))
      .filter(({ used, status }) => used && status !== 'generated')
      .map((one) => `${one.status}:${name(one.path)}`),
  unread: ({ data }) => data.filter(({ used, status }) => !used && status === 'shipped').map((one) => name(one.path)),
  exhibits: ({ exhibits }) => exhibits.flatMap((one) => (one.path ? name(one.path) : [])),
  unwritten: ({ unwrittenOutputs }) => unwrittenOutputs.map((one) => name(one.path)),
  models: ({ models }) => models.map(place),
  programs: ({ programs }) => programs.map(({ role, language, file }) => `${role ?? language}:${name(file)}`),
  draws: ({ randomness }) => randomness.map((draw) => `${place(draw)}<${seedOf(draw)}`),
};

const totals = Object.fromEntries(Object.keys(LISTS).map((list) => [list, { labelled: 0, found: 0, surplus: 0 }]));
for (const [project, lists] of Object.entries(labels)) {
  const audit = (await analyze('.', { cwd: path.resolve(corpus, project), root: '.' })).audit();
  for (const [list, itemsOf] of Object.entries(LISTS)) {
    const [wanted, given] = [new Set(lists[list]?.split('; ').flatMap(expand)), new Set(itemsOf(audit))];
    const missed = [...wanted].filter((item) => !given.has(item));
    const surplus = [...given].filter((item) => !wanted.has(item));
    totals[list].labelled += wanted.size;
    totals[list].found += wanted.size - missed.length;
    totals[list].surplus += surplus.length;
    if (flag === '--differences' && missed.length + surplus.length > 0)
      console.log(project, list, ...missed.map((item) => `-${item}`), ...surplus.map((item) => `+${item}`));
  }
}
console.table(totals);
