// Counts how often a corpus breaks each assumption of docs/reference/assumptions.md.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { ScriptParser } from '../src/flowr/parser.js';
import type { Expr } from '../src/flowr/syntax.js';
import { nameOrString, walk } from '../src/flowr/walk.js';
import { isScriptName } from '../src/project/paths.js';
import { scriptText } from '../src/project/script-text.js';
import { readTruth } from './accuracy/truth.mjs';
import { LAYOUT_PROBES } from './assumptions/layouts.js';
import { RECORD_PROBES, type RecordedSite } from './assumptions/records.js';
import { type Surroundings, surroundingsOf, SYNTAX_PROBES } from './assumptions/syntax.js';
import { startTable } from './common.mjs';

const [corpus, truth, listed] = process.argv.slice(2);
if (!corpus || !truth) {
  console.error(`Usage: npm run bench:assumptions -- CORPUS TRUTH [NUMBER]

CORPUS has one subfolder per project, and TRUTH R's records of some of their scripts (npm run bench:accuracy -- --keep).
With a NUMBER such as A6, that assumption's breaches are listed.`);
  process.exit(2);
}

const SCANS = [...SYNTAX_PROBES, ...LAYOUT_PROBES];
const parser = new ScriptParser();
const counts = new Map([...SCANS, ...RECORD_PROBES].map((probe) => [probe, { sites: 0, breaches: 0 }]));

function note(probe: Parameters<typeof counts.get>[0], breaks: boolean | undefined, node: Expr): void {
  const count = counts.get(probe);
  if (breaks === undefined || !count) return;
  count.sites++;
  if (!breaks) return;
  count.breaches++;
  if (probe.number === listed) console.error(`${node.script.path}:${node.line}`);
}

function read(file: string): Surroundings[] {
  try {
    return [
      surroundingsOf(
        parser.parse(
          file,
          scriptText(file, undefined, (code) => parser.parse('', code, true).body),
        ),
      ),
    ];
  } catch (error) {
    console.error(`left out: ${file}: ${(error as Error).message}`);
    return [];
  }
}

function judgeRecords(scripts: readonly Surroundings[], root: string, sites: readonly RecordedSite[]): void {
  const latest = new Map<string, RecordedSite>();
  for (const site of sites.filter((one) => one.site === 'definition')) {
    const { assignments = [] } = scripts.find(({ script }) => script.path === path.join(root, site.file)) ?? {};
    const code = assignments.find(({ line, target }) => line === site.line && nameOrString(target) === site.name);
    if (code) for (const probe of RECORD_PROBES) note(probe, probe.breaks(code.value, site.values, latest), code);
    latest.set(site.name, site);
  }
}

const records = readTruth(path.resolve(truth), path.resolve(corpus)) as { root: string; sites: RecordedSite[] }[];
let [scriptCount, recordCount] = [0, 0];
for (const entry of readdirSync(corpus, { withFileTypes: true }).filter((one) => !one.isFile())) {
  const root = path.resolve(corpus, entry.name);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(isScriptName);
  const scripts = files
    .filter((file) => !/(^|\/)(renv|packrat)\//.test(file))
    .flatMap((file) => read(path.join(root, file)));
  scriptCount += scripts.length;
  for (const own of scripts) {
    walk(own.script.body, (node) => {
      for (const probe of SCANS) note(probe, probe.breaks(node, own, scripts), node);
    });
  }
  for (const { sites } of records.filter((one) => one.root === root)) {
    recordCount++;
    judgeRecords(scripts, root, sites);
  }
}

const row = startTable(`${scriptCount} scripts, ${recordCount} with records`, [
  'no.',
  'from',
  'count',
  'among',
  'counted',
]);
const byNumber = [...counts].sort(([a], [b]) => Number(a.number.slice(1)) - Number(b.number.slice(1)));
for (const [probe, { sites, breaches }] of byNumber) {
  const source = SCANS.some((other) => other === probe) ? 'syntax' : 'records';
  row([probe.number, source, breaches, `${sites} ${probe.among}`, probe.counted]);
}
