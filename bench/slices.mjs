// Slices each recorded model, with shapeflow and with flowR, and has R compare the coefficients with the original's.
// Usage: node bench/slices.mjs MODELS.jsonl CORPUS [--rscript PATH] [--only REGEXP] [--no-peer] [--verbose]
// A record has `project` (a folder of CORPUS), `script`, `workdir`, and the `line` on which the script assigns a model.
// It runs the corpus's code: be unprivileged, and without a network.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { analyze } from '../dist/index.js';
import { here, scratchFolder, startTable } from './common.mjs';

const TOLERANCE = 1e-8;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rscript: { type: 'string', default: 'Rscript' },
    only: { type: 'string', default: '' },
    'no-peer': { type: 'boolean' },
    verbose: { type: 'boolean' },
  },
});
const scratch = scratchFolder();

const codeLines = (text) => text.split('\n').filter((line) => /^\s*[^#\s]/.test(line)).length;

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const isClose = (a, b) => a === b || Math.abs(a - b) <= TOLERANCE * Math.abs(b);
const areSame = (a, b) => a?.length === b.length && b.every((value, at) => isClose(a[at], value));

function runInR(jobs) {
  const [asked, answered] = ['jobs.json', 'answers.json'].map((name) => path.join(scratch, name));
  const withPackages = (job) => {
    const attached = [...readFileSync(job.file, 'utf8').matchAll(/^library\(["']?([\w.]+)/gm)].map(([, name]) => name);
    return { ...job, packages: [...new Set(attached)].slice(0, job.lines ? 1 : undefined) };
  };
  writeFileSync(asked, JSON.stringify(jobs.map(withPackages)));
  const args = [here('slices/fits.R'), asked, answered];
  const { status, stderr, error } = spawnSync(flags.rscript, args, {
    encoding: 'utf8',
    env: { ...process.env, R_ENABLE_JIT: '0' },
  });
  if (status !== 0) throw new Error(`R failed: ${error?.message ?? stderr}`);
  return JSON.parse(readFileSync(answered, 'utf8'));
}

function peerSlices(file, criteria) {
  const { stdout } = spawnSync(process.execPath, [here('children/peer-slices.cjs'), file, ...criteria], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return stdout ? JSON.parse(stdout) : [];
}

/** One outcome for each tool and each model that the original fits here. */
async function outcomesOf(corpus, records) {
  const [{ project: name, script, workdir }] = records;
  const project = path.resolve(corpus, name);
  const file = path.join(project, script);
  const analysis = await analyze(
    { paths: [script] },
    { cwd: project, root: project, workdir: path.join(project, workdir) },
  );
  const models = records.map(({ line, endLine }) => {
    const binding = analysis.bindings.find((one) => one.file === script && one.line >= line && one.line <= endLine);
    if (!binding) throw new Error(`${name}/${script}:${line} assigns nothing`);
    return { line, name: binding.name, criterion: `${binding.line}@${binding.name}` };
  });
  const peers = flags['no-peer']
    ? undefined
    : peerSlices(
        file,
        models.map(({ criterion }) => criterion),
      );
  const slices = models.flatMap((model, at) => {
    const { code, parts } = analysis.slice(`${script}:${model.criterion}`);
    const scripts = [...new Set(parts.map((part) => part.file))];
    const whole = scripts.reduce((sum, one) => sum + codeLines(readFileSync(path.join(project, one), 'utf8')), 0);
    const own = { ...model, whole, tool: 'shapeflow', code };
    return peers ? [own, { ...own, tool: 'flowR', code: peers[at] ?? '' }] : [own];
  });
  const jobs = slices.map(({ code, name: variable }, at) => {
    writeFileSync(path.join(scratch, `${at}.R`), code);
    return { project, workdir, file: path.join(scratch, `${at}.R`), name: variable };
  });
  const [original, ...answers] = runInR([{ project, workdir, file, lines: models.map(({ line }) => line) }, ...jobs]);
  return slices.flatMap(({ tool, line, code, whole }, at) => {
    const [expected, { fit, error, lacks }] = [original.fits?.[line], answers[at]];
    const place = `${name}/${script}:${line}`;
    if (!expected) {
      if (tool === 'shapeflow') console.error(`${place}: the original fits no model here`);
      return [];
    }
    const isSame = areSame(fit, expected);
    if (flags.verbose && !isSame) console.error(`${place}: ${tool}: ${error ?? 'other coefficients'}`);
    return { tool, runs: !error, lacks, isSame, share: codeLines(code) / whole };
  });
}

async function main() {
  if (positionals.length !== 2) throw new Error('give the records and the corpus: MODELS.jsonl CORPUS');
  const scripts = new Map();
  for (const record of readFileSync(positionals[0], 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))) {
    const key = `${record.project}/${record.script}`;
    if (record.file !== record.script) console.error(`${key}: skipped a model in the sourced ${record.file}`);
    else if (new RegExp(flags.only).test(key)) scripts.set(key, [...(scripts.get(key) ?? []), record]);
  }
  const outcomes = [];
  for (const [key, records] of scripts) {
    if (flags.verbose) console.error(key);
    outcomes.push(...(await outcomesOf(positionals[1], records)));
  }
  const row = startTable('Slices', [
    'slicer',
    'models',
    'run',
    'same coefficients',
    'name a package that is not installed',
    'median share of lines',
  ]);
  for (const tool of new Set(outcomes.map((one) => one.tool))) {
    const own = outcomes.filter((one) => one.tool === tool);
    const count = (key) => own.filter((one) => one[key]).length;
    const shown = (key) => `${count(key)} (${((100 * count(key)) / own.length).toFixed(1)}%)`;
    row([
      tool,
      own.length,
      shown('runs'),
      shown('isSame'),
      count('lacks'),
      `${(100 * median(own.map(({ share }) => share))).toFixed(1)}%`,
    ]);
  }
}

main().catch((error) => {
  console.error(`bench: ${error.message}`);
  process.exitCode = 2;
});
