// Analyses a script or folder, then times look-ups of one kind at places spread over all of it. Prints both times.
import { analyze } from '../../dist/index.js';

const [target, kind, count] = [process.argv[2], process.argv[3], Number(process.argv[4])];

const LOOKUPS = {
  name: ({ file, line, name }) => ['shapeAt', `${file}:${line}@${name}`],
  position: ({ file, line, column }) => ['shapeAt', { file, line, column }],
  range: ({ file, line, column, name }) => [
    'shapeAt',
    { file, line, column, endLine: line, endColumn: column + name.length - 1 },
  ],
  id: ({ id }) => ['shapeAt', id],
  definitionsOf: ({ file, line, column }) => ['definitionsOf', { file, line, column }],
  bindingShape: ({ file, line }, other) => ['bindingShape', other.name, { file, line }],
};

async function timed(work) {
  const [cpu, startedAt] = [process.cpuUsage(), performance.now()];
  const value = await work();
  const { user, system } = process.cpuUsage(cpu);
  return { value, seconds: (performance.now() - startedAt) / 1000, cpu: (user + system) / 1e6 };
}

// The parser's start is no part of the analysis.
await analyze({ code: 'x <- 1' });
const { value: analysis, ...analysing } = await timed(() => analyze(target));
const places = analysis.bindings.filter(({ role, name }) => role !== 'load' && /^[\w.]+$/.test(name) && name !== '.');
const at = (i) => Math.floor((i * places.length) / count);
const calls = Array.from({ length: count }, (_, i) =>
  LOOKUPS[kind](places[at(i)], places[Math.max(0, at(i) - (i % 5))]),
);
const { value: refused, ...lookups } = await timed(() => {
  let failures = 0;
  for (const [method, ...args] of calls) {
    try {
      analysis[method](...args);
    } catch {
      failures++;
    }
  }
  return failures;
});
console.log(JSON.stringify({ analysing, lookups, refused }));
