import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { COMPRESSED } from '../../cli/report/data.js';
import { shapeflow } from '../cli/command.js';

/** A folder with these files, for the running test. */
export function layOut(files: Record<string, string | Uint8Array>): string {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'shapeflow-privacy-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), contents);
  }
  return root;
}

const QUERIES =
  'pipeline column-lineage loop-carriers inspect-fn-props dependencies files linter df-shape normalized-ast dataflow project'
    .split(' ')
    .map((type) => ({ type }));
const ALL_QUERIES = JSON.stringify([{ type: 'binding-shape', explain: true }, ...QUERIES]);

/** What every command prints of the project in `cwd`, by its command line. */
export function everyOutput(cwd: string, explained: string): [string, string][] {
  const commands = [
    ...['text', 'json'].flatMap((format) => [
      ['shapes', '.', '-f', format],
      ['shapes', '--explain', explained, '.', '-f', format],
      ['lineage', '.', '-f', format],
      ['query', ALL_QUERIES, '.', '-f', format],
    ]),
    ...['text', 'json', 'sarif'].map((format) => ['check', '.', '-f', format]),
    ...['text', 'json', 'mermaid', 'dot', 'html'].map((format) => ['pipeline', '.', '--all', '-f', format]),
    ...['markdown', 'json'].map((format) => ['audit', '.', '--all', '-f', format]),
    ['batch', '.', '--shapes', '--audit'],
    ['repl'],
  ];
  const input = [':query @binding-shape file://.', ':query* @dependencies', ':parse', ':normalize', ':query* @files'];
  input.push(':pipeline', ':check', ':lineage', explained, explained.replace(/.*@/, ''));
  return commands.map((args) => {
    const { stdout, stderr } = shapeflow(args, { cwd, input: input.join('\n') });
    if (stdout === '') throw new Error(`${args.join(' ')} printed nothing: ${stderr}`);
    if (stdout.includes(`<script type="${COMPRESSED}"`)) throw new Error('a compressed page cannot be searched');
    return [args.join(' '), stdout + stderr];
  });
}
