// What a run costs before it analyses anything: for flowR, and for us.
import { rmSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { here, startTable } from '../common.mjs';
import { compare, ours } from './measure.mjs';

/** It must lie where flowR can be found. */
const CHILD = here('../dist/bench-parser.cjs');

const STEPS = {
  node: "Node's start",
  load: 'loading code',
  WebAssembly: "starting tree-sitter's WebAssembly",
  parse: 'parsing: tree-sitter, or our lexer and statement check',
  tree: "the tree: a copy of tree-sitter's, or our own",
  normalizer: "flowR's normalizer",
  ids: "ids and parents: flowR's pass, or our lowering",
};

function stepsOf(file, settings) {
  const runs = compare([[here('children/floor-parts.cjs'), file], [CHILD, file], ours('shapes', file)], settings);
  const failed = runs.find(({ failure }) => failure);
  if (failed) throw new Error(`the steps of ${file}: ${failed.failure}`);
  const [flowr, own] = runs.slice(0, 2).map(({ stdout }) => JSON.parse(stdout));
  // The command loads its code in another way than the child does, and tells when it has done so.
  return [flowr, { ...own, node: flowr.node, load: runs[2].phaseCpu.parsing - flowr.node }];
}

export function timeFloor(files, settings) {
  const entryPoints = [here('children/parser-parts.mjs')];
  buildSync({ entryPoints, outfile: CHILD, bundle: true, platform: 'node', format: 'cjs', packages: 'external' });
  try {
    const columns = Object.values(files).flatMap((file) => stepsOf(file, settings));
    const header = Object.keys(files).flatMap((name) => [`${name}: flowR`, 'ours']);
    const row = startTable('From text to syntax, in milliseconds of processor time', ['step', ...header]);
    for (const [step, title] of Object.entries(STEPS))
      row([title, ...columns.map((seconds) => Math.round(1000 * (seconds[step] ?? 0)))]);
  } finally {
    rmSync(CHILD);
  }
}
