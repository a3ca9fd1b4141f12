// Writes all that one build answers on one project. Usage: node answers.mjs LIBRARY FOLDER OUTPUT
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

const [library, folder, output] = process.argv.slice(2);
const { analyze } = await import(pathToFileURL(library).href);
const analysis = await analyze('.', { cwd: folder, root: folder });
const { steps, edges, loopEdges, files, runOrder } = analysis.pipeline();

/** Answers by a key that names their place, never a node id. Those at one place are numbered. */
function keyed(items, keyOf, valueOf) {
  const answers = {};
  const counts = new Map();
  for (const item of items) {
    const key = keyOf(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    answers[counts.get(key) > 1 ? `${key} #${counts.get(key)}` : key] = valueOf(item);
  }
  return answers;
}

// Most definitions share their shape with another, and a wide table's is long.
const shapes = {};
function shapeKey(shape) {
  const text = JSON.stringify(shape, (key, value) => (key === 'definitions' ? undefined : value));
  const key = createHash('sha1').update(text).digest('base64url').slice(0, 16);
  shapes[key] ??= text;
  return key;
}

const stepKey = ({ file, line, kind, output }) => `${file}:${line} ${kind} ${output ?? ''}`.trim();
const stepKeys = Object.entries(keyed(steps, stepKey, ({ id }) => id));
const keyOfStep = new Map(stepKeys.map(([key, id]) => [id, key]));
const answers = {
  bindings: keyed(
    analysis.bindings,
    ({ file, line, column, name }) => `${file}:${line}:${column} ${name}`,
    ({ shape }) => shapeKey(shape),
  ),
  steps: keyed(steps, stepKey, ({ evidence, inputs, params, dead }) => ({ evidence, inputs, params, dead })),
  edges: keyed(
    [...edges, ...loopEdges],
    ({ from, to, binding }) => `${keyOfStep.get(from)} -> ${keyOfStep.get(to)} by ${binding}`,
    ({ assumed }) => (assumed ? 'assumed' : 'proved'),
  ),
  files: keyed(
    files,
    ({ path }) => path,
    ({ status }) => status,
  ),
  order: keyed(
    runOrder.entries(),
    ([, { file }]) => file,
    ([i, { startedBy }]) => ({ after: runOrder[i - 1]?.file, startedBy }),
  ),
  diagnostics: keyed(
    analysis.diagnostics(),
    ({ file, line, rule }) => `${file}:${line} ${rule}`,
    ({ severity, message }) => `${severity}: ${message}`,
  ),
  problems: keyed(
    analysis.problems,
    ({ file, line, severity }) => `${file}:${line ?? ''} ${severity}`,
    ({ message }) => message,
  ),
};
writeFileSync(output, gzipSync(JSON.stringify({ answers, shapes }), { level: 1 }));
