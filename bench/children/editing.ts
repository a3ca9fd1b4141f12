// Opens a script as the last of a project, and types new lines near its end, asking for completions at each key.
import { readFileSync } from 'node:fs';
import { completionsAt } from '../../src/editor/completion.js';
import { outlineOf } from '../../src/flowr/outline.js';
import { LiveProject } from '../../src/program/live/live-project.js';
import { absolutePath } from '../../src/project/paths.js';

const [folder = '.', file = '', count] = process.argv.slice(2);
const root = absolutePath(folder);
const path = `${root}/zzz/zzz/zzz/zzz/edited.R`;
const original = readFileSync(file, 'utf8');

const COLUMN = 'education';
const KEYS_PER_LINE = 5;
const LAST_STATEMENTS = 20;
const MEMORY_AT = [100, 250, 500, 750, 1000];
const MEGABYTE = 2 ** 20;

async function secondsOf(work: () => Promise<void>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const scripts = new Set<string>();
const project = new LiveProject({ root, keepMasks: true, onStatement: ({ script }) => scripts.add(script.path) });
const starts = outlineOf(original)
  .statements.slice(-LAST_STATEMENTS)
  .map(({ start }) => original.lastIndexOf('\n', start) + 1);

/** Each line has a name of its own, and stands at another place than the one before. */
async function type(key: number): Promise<void> {
  const line = Math.floor(key / KEYS_PER_LINE);
  const at = starts[(7 * line) % starts.length] ?? 0;
  const typed = `part${line} <- subset(datasets::infert, ${COLUMN.slice(0, key % KEYS_PER_LINE)}`;
  const text = `${original.slice(0, at)}${typed}\n${original.slice(at)}`;
  project.setBuffer(path, text);
  const completions = await completionsAt(project, path, text, at + typed.length);
  if (!completions?.items.some(({ name }) => name === COLUMN)) throw new Error(`\`${COLUMN}\` is not offered`);
}

const loading = await secondsOf(() => type(0));
// The garbage of loading is not the edits' to pay for.
gc?.();
const edits: number[] = [];
const heaps: object[] = [];
for (let done = 1; done <= Number(count); done++) {
  edits.push(await secondsOf(() => type(done)));
  if (!MEMORY_AT.includes(done)) continue;
  gc?.();
  const { heapUsed, external } = process.memoryUsage();
  heaps.push({ done, heap: heapUsed / MEGABYTE, external: external / MEGABYTE });
}
console.log(JSON.stringify({ loading, scripts: scripts.size, edits, heaps }));
