// Asks real R what packages export, attach, register and ship, and writes src/models/generated/packages.
// Usage: node scripts/generate-facts.mjs [--new] RSCRIPT...   (--new: only the packages that have no facts yet)
// webR answers for R's own packages, and each RSCRIPT for all that it has. Name the newest R first. What any version
// has is kept, so name an old one too. A package that none has keeps its facts. Answers are cached in .cache/facts.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { WebR } from 'webr';
import { OTHERS, OWN, SETTLED } from './described-packages.mjs';

const PARTS = ['names', 'data'];
const here = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const DESCRIBER = here('describe-packages.R');
const TARGET = here('../src/models/generated/packages');
const { values: flags, positionals: rscripts } = parseArgs({
  allowPositionals: true,
  options: { new: { type: 'boolean' } },
});
const isWanted = (name) => !flags.new || !existsSync(path.join(TARGET, 'names', `${name}.json`));
const PACKAGES = [...OWN, ...SETTLED, ...OTHERS].filter(isWanted);

function cacheOf(source) {
  const folder = here(`../.cache/facts/${source.replace(/\W+/g, '-')}`);
  mkdirSync(folder, { recursive: true });
  return folder;
}

async function askWebR() {
  const folder = cacheOf('webR');
  const questions = OWN.filter(isWanted).flatMap((name) =>
    PARTS.map((part) => ({ name, part, file: `${folder}/${name}.${part}` })),
  );
  const open = questions.filter(({ file }) => !existsSync(file));
  if (open.length === 0) return folder;
  const webR = new WebR();
  await webR.init();
  await webR.evalRVoid(readFileSync(DESCRIBER, 'utf8'));
  for (const { name, part, file } of open)
    writeFileSync(file, await webR.evalRString(`describe("${name}", "${part}")`));
  webR.close();
  return folder;
}

async function askRscript(rscript) {
  const folder = cacheOf(rscript);
  // One process loads all namespaces, since they share most of what they import.
  const env = { ...process.env, R_MAX_NUM_DLLS: '600', R_ENABLE_JIT: '0', R_GC_MEM_GROW: '3' };
  const code = 'a <- commandArgs(TRUE); local({ source(a[1], TRUE); describe_into(a[2], a[-(1:3)], a[3]) })';
  const run = (part) => promisify(execFile)(rscript, ['-e', code, DESCRIBER, folder, part, ...PACKAGES], { env });
  await Promise.all(PARTS.map(run));
  return folder;
}

/** The lines of each R that has an answer, split into fields. */
const answersFor = (folders, name, part) =>
  folders
    .map((folder) => path.join(folder, `${name}.${part}`))
    .filter((file) => existsSync(file))
    .map((file) => readFileSync(file, 'utf8').split('\n').filter(Boolean))
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => line.split('\t')));

const formalNames = (signature) => signature.split(',').map((formal) => formal.split(':')[0]);

/** The newest formals, left open where an older version takes an argument that they lack. */
function uniteSignatures(newer, older) {
  if (newer === undefined) return older;
  const names = formalNames(newer);
  const covered = names.includes('...') || formalNames(older).every((name) => name === '' || names.includes(name));
  return covered ? newer : [newer, '...'].filter(Boolean).join(',');
}

const sorted = (entries) => Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));

/** See `PackageFacts` in src/models/facts.ts. */
function factsOf(name, lines) {
  const ofKind = (kind) => lines.filter(([first]) => first === kind).map((fields) => fields.slice(1));
  const listed = (kind) => [...new Set(ofKind(kind).map(([value]) => value))];
  const [functions, generics, homes, wraps, methods] = Array.from({ length: 5 }, () => new Map());
  for (const [exported, home, wrapped, usual, own] of ofKind('function')) {
    if (!functions.has(exported)) {
      if (home !== name) homes.set(exported, home);
      if (wrapped) wraps.set(exported, wrapped);
      if (own !== usual) generics.set(exported, own);
    }
    functions.set(exported, uniteSignatures(functions.get(exported), usual));
  }
  for (const [qualified, className, signature] of ofKind('method')) {
    const generic = qualified.replace(/^[\w.]+::/, '');
    methods.set(generic, sorted(Object.entries({ [className]: signature, ...methods.get(generic) })));
  }
  return {
    versions: listed('version'),
    attaches: listed('attaches'),
    functions: sorted(functions),
    generics: sorted(generics),
    homes: sorted(homes),
    wraps: sorted(wraps),
    methods: sorted(methods),
    values: listed('value')
      .filter((value) => !functions.has(value))
      .sort(),
  };
}

/** See `PackageData` in src/models/facts.ts. */
function dataOf(packageName, answers) {
  const versions = answers.map((lines) => lines.map(([, lazy, topic, name, json]) => ({ lazy, topic, name, json })));
  const all = versions.flat();
  const objects = new Map();
  const topics = new Map();
  for (const { topic, name } of all) {
    const has = (records) => records.some((other) => other.name === name);
    // R itself gains datasets whose names packages have long used, such as `penguins`.
    if (packageName === 'datasets' && !versions.every(has)) continue;
    const variants = [...new Set(all.flatMap((other) => (other.name === name ? [other.json] : [])))];
    objects.set(
      name,
      variants.map((json) => JSON.parse(json)),
    );
    const listings = versions.map((records) => records.filter((other) => other.topic === topic));
    const bound = listings.every((records) => records.length === 0 || has(records));
    if (bound) topics.set(topic, [...new Set([...(topics.get(topic) ?? []), name])]);
  }
  return { lazy: all.some(({ lazy }) => lazy === 'TRUE'), topics: sorted(topics), objects: sorted(objects) };
}

/** One line for each entry, down to `depth`, so that a new version gives a diff that can be read. */
function format(value, depth) {
  const entries = depth > 0 && value.constructor === Object ? Object.entries(value) : [];
  if (entries.length === 0) return JSON.stringify(value);
  return `{\n${entries.map(([key, item]) => `${JSON.stringify(key)}:${format(item, depth - 1)}`).join(',\n')}\n}`;
}

const write = (file, value, depth = 2) => writeFileSync(path.join(TARGET, file), `${format(value, depth)}\n`);

if (rscripts.length === 0) {
  console.error('Usage: node scripts/generate-facts.mjs [--new] RSCRIPT...');
  process.exit(2);
}
const folders = await Promise.all([askWebR(), ...rscripts.map(askRscript)]);
for (const part of PARTS) mkdirSync(path.join(TARGET, part), { recursive: true });
for (const name of PACKAGES) {
  const [names, data] = PARTS.map((part) => answersFor(folders, name, part));
  if (names.length === 0) {
    console.warn(`No R could load ${name}.`);
    continue;
  }
  const tables = dataOf(name, data);
  const visible = tables.lazy ? Object.keys(tables.objects) : [];
  write(`names/${name}.json`, { ...factsOf(name, names.flat()), datasets: visible });
  if (data.length > 0) write(`data/${name}.json`, tables);
}

const index = readdirSync(path.join(TARGET, 'names')).map((file) => {
  const name = path.basename(file, '.json');
  const { attaches } = JSON.parse(readFileSync(path.join(TARGET, 'names', file), 'utf8'));
  const entry = {
    attaches: attaches.length > 0 ? attaches : undefined,
    hasData: existsSync(path.join(TARGET, 'data', file)) || undefined,
    settled: !OTHERS.includes(name) || undefined,
  };
  return [name, entry];
});
write('index.json', sorted(index), 1);
