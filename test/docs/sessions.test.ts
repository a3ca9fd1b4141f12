/** Runs what the pages show at a shell's prompt or the REPL's, and compares the output. A line `…` stands for any lines. */
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CLI, shapeflow } from '../cli/command.js';
import { layOut } from '../project/folder.js';
import { PAGES, REPOSITORY } from './pages.js';

const withoutTimes = (text: string): string =>
  text.replace(/\(\d+ ?ms\)/g, '(0ms)').replace(/"timing":\d+/g, '"timing":0');

/** The lines of each page's blocks that start with the prompt. */
const sessionsAt = (prompt: string): [string, string[]][] =>
  [...PAGES].flatMap(([page, tokens]) => {
    const blocks = tokens.flatMap((token) =>
      token.type === 'code' && token.text.startsWith(prompt) ? token.text : [],
    );
    return blocks.length > 0 ? [[page, blocks] as [string, string[]]] : [];
  });

function expectShown(output: string, shown: string): void {
  const literal = (line: string): string => `${line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}\n`;
  const [actual, expected] = [output, shown].map((text) => withoutTimes(text).trimEnd()) as [string, string];
  const pattern = expected.split('\n').map((line) => (line === '…' ? '(?:.*\n)+' : literal(line)));
  // A failure shows the difference, not the pattern.
  if (!new RegExp(`^${pattern.join('')}$`).test(`${actual}\n`)) expect(actual).toBe(expected);
}

function copyOfExample(): string {
  const project = path.join(layOut({}), 'minimum-wage');
  cpSync(path.join(REPOSITORY, 'examples/minimum-wage'), project, { recursive: true });
  return project;
}

function inShell(command: string, cwd: string): string {
  const script = `shapeflow() { "$NODE" "$CLI" "$@"; }\nexec 2>&1\n${command}`;
  const env = { ...process.env, NODE: process.execPath, CLI, COLUMNS: '' };
  return spawnSync('sh', ['-c', script], { cwd, env, encoding: 'utf8' }).stdout;
}

test('the README has sessions of both kinds', () => {
  for (const prompt of ['$ ', 'R> ']) expect(sessionsAt(prompt).map(([page]) => page)).toContain('README.md');
});

test.each(sessionsAt('$ '))('the commands of %s print what it shows', (_page, blocks) => {
  const cwd = copyOfExample();
  for (const exchange of blocks.flatMap((block) => block.split(/^\$ /m).slice(1))) {
    // A command goes on in the lines that start with the shell's second prompt.
    const [, command = '', shown = ''] = /^(.*(?:\n> .*)*)\n?([^]*)/.exec(exchange) ?? [];
    expectShown(inShell(command.replaceAll('\n> ', '\n'), cwd), shown);
  }
});

test.each(sessionsAt('R> '))('the REPL answers as %s shows', (_page, blocks) => {
  const lines = blocks.flatMap((block) => block.split('\n'));
  const typed = lines.filter((line) => line.startsWith('R> ')).map((line) => line.slice('R> '.length));
  const shown = lines.filter((line) => !line.startsWith('R> '));
  const isError = (line: string): boolean => line.startsWith('error: ');
  const { stdout, stderr } = shapeflow(['repl'], { input: typed.join('\n'), cwd: copyOfExample() });
  expectShown(stdout, shown.filter((line) => !isError(line)).join('\n'));
  expectShown(stderr, shown.filter(isError).join('\n'));
});
