// Completion after an edit, beside a cold `shapes`. All times are processor time, which a busy machine changes least.
import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { here, startTable } from '../common.mjs';
import { compare, median, ours, runOnce } from './measure.mjs';

const EDITS = { timed: 100, forMemory: 1000 };
const TARGET = { ofCold: 0.1, inProject: 2 };
/** The library does not export the live project, and the bundle must lie beside the facts of packages. */
const CHILD = here('../dist/bench-editing.js');

const mean = (numbers) => numbers.reduce((sum, one) => sum + one, 0) / numbers.length;
const milliseconds = (seconds) => (1000 * seconds).toFixed(0);

function edit(root, file, count, limit) {
  const run = runOnce(['--expose-gc', CHILD, root, file, String(count)], 10 * limit);
  if (run.failure) throw new Error(`editing in ${root}: ${run.failure}`);
  const { loading, scripts, edits, heaps } = JSON.parse(run.stdout);
  return { loading, scripts, times: edits.slice(0, EDITS.timed), heaps };
}

function measure(script, project, settings) {
  const [cold] = compare([ours('shapes', script.file)], settings);
  if (cold.failure) throw new Error(`\`shapes\` on ${script.label}: ${cold.failure}`);
  const header = [
    'edited in',
    'scripts run',
    'loading (s)',
    'mean (ms)',
    'median (ms)',
    'worst (ms)',
    'mean, as a ratio',
    'target',
  ];
  const title = `${EDITS.timed} edits near the end of ${script.label}; a cold \`shapes\` takes ${milliseconds(cold.cpu)} ms`;
  const row = startTable(title, header);
  const show = (place, { loading, scripts, times }, base, name, target) => {
    const ratio = mean(times) / base;
    const figures = [mean(times), median(times), Math.max(...times)].map(milliseconds);
    row([
      place,
      scripts,
      loading.toFixed(1),
      ...figures,
      `${ratio.toFixed(3)} of ${name}`,
      `${target}: ${ratio <= target ? 'met' : 'missed'}`,
    ]);
  };
  const alone = edit(mkdtempSync(path.join(settings.scratch, 'empty-')), script.file, EDITS.forMemory, settings.limit);
  show('a folder of its own', alone, cold.cpu, 'cold', TARGET.ofCold);
  const within = edit(project.folder, script.file, EDITS.timed, settings.limit);
  show(project.label, within, mean(alone.times), 'the above', TARGET.inProject);

  const memoryRow = startTable(`${EDITS.forMemory} such edits`, ['after', 'heap (MB)', 'WebAssembly and buffers (MB)']);
  for (const { done, heap, external } of alone.heaps) memoryRow([done, heap.toFixed(1), external.toFixed(1)]);
}

export function timeEditing(script, project, settings) {
  buildSync({
    entryPoints: [here('children/editing.ts')],
    outfile: CHILD,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  try {
    measure(script, project, settings);
  } finally {
    rmSync(CHILD);
  }
}
