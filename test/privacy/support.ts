import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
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

/** With other cells in its text files, and another last character in each string of its scripts that names no file. */
function otherVersionOf(cwd: string): string {
  const names = readdirSync(cwd, { recursive: true, encoding: 'utf8' }).filter((name) =>
    lstatSync(path.join(cwd, name)).isFile(),
  );
  const edited = (name: string, bytes: Buffer): string | Buffer => {
    if (name.endsWith('.csv')) return bytes.toString().replace(/\d$/gm, '$&1');
    return name.endsWith('.R') ? bytes.toString().replace(/"([^".\n]*)"/g, '"$1x"') : bytes;
  };
  return layOut(Object.fromEntries(names.map((name) => [name, edited(name, readFileSync(path.join(cwd, name)))])));
}

/** What every command prints of the project in `cwd`, by its command line. */
export function everyOutput(cwd: string, explained: string): [string, string][] {
  const other = otherVersionOf(cwd);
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
    ...['text', 'json', 'markdown'].map((format) => ['diff', other, '.', '-f', format]),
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
