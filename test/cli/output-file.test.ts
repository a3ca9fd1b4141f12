import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  linkSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isOwnReport } from '../../cli/target/kinds.js';
import { layOut } from '../project/folder.js';
import { CLI, shapeflow } from './command.js';

const BATCH_LINE = '{"schemaVersion":1,"project":"old","status":"done","seconds":1,"problems":[]}\n';
const FILES = {
  'a.R': 'notes <- readLines("notes.txt")\nsource("helpers.txt")\n',
  'b.R': 'e <- cars\n',
  'paper.qmd': 'Text.\n',
  'notes.txt': 'one\n',
  'helpers.txt': 'f <- function() 1\n',
  'unread.csv': 'x\n1\n',
  'settings.json': '{}',
  'shapeflow.config.json': '{}',
  'list.txt': 'p\n',
  'done.jsonl': BATCH_LINE,
  'p/a.R': 'd <- cars\n',
  'p/words.txt': 'word\n',
};

function expectKept(cwd: string, file: string, args: string, reason: string) {
  const before = readFileSync(`${cwd}/${file}`);
  const { status, stdout, stderr } = shapeflow(args.split(' '), { cwd });
  expect(stderr).toContain(reason);
  expect(stderr).toContain('--force');
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(readFileSync(`${cwd}/${file}`)).toEqual(before);
}

describe('-o refuses', () => {
  it.each([
    ['a.R', 'check a.R -o a.R', 'will not replace a.R: it is a script'],
    ['a.R', 'shapes -o a.R b.R', 'it is a script'],
    ['a.R', 'promote a.R -o ./p/../a.R', 'it is a script'],
    ['b.R', 'batch p -o b.R --resume', 'it is a script'],
    ['paper.qmd', 'pipeline b.R -o paper.qmd', 'it is a notebook'],
    ['unread.csv', 'shapes b.R -o unread.csv', 'it is a data file'],
    ['helpers.txt', 'shapes helpers.txt -o helpers.txt', 'this command reads it'],
    ['settings.json', 'check b.R --config settings.json -o settings.json', 'this command reads it'],
    ['shapeflow.config.json', 'check b.R -o shapeflow.config.json', 'settings'],
    ['notes.txt', 'pipeline a.R --no-data -o notes.txt', 'a.R:1 reads it'],
    ['notes.txt', 'shapes a.R --explain 1@notes -o notes.txt', 'a.R:1 reads it'],
    ['notes.txt', 'promote a.R -o notes.txt', 'a.R:1 reads it'],
    ['notes.txt', 'query @pipeline a.R -o notes.txt', 'a.R:1 reads it'],
    ['notes.txt', 'query @dependencies a.R -o notes.txt', 'a.R:1 reads it'],
    ['helpers.txt', 'check a.R -o helpers.txt', 'a.R:2 reads it'],
    ['list.txt', 'batch --from list.txt -o list.txt', 'this command reads it'],
    ['p/words.txt', 'batch p -o p/words.txt', 'a file of the project p'],
    ['done.jsonl', 'batch p -o done.jsonl', '--resume'],
    ['done.jsonl', 'shapes b.R -o done.jsonl', 'finished lines'],
  ])('%s in `%s`', (file, args, reason) => {
    expectKept(layOut(FILES), file, args, reason);
  });

  it.each([
    ['a link to a script', symlinkSync, 'b.R', 'it is a script'],
    ['a link to an input', symlinkSync, 'notes.txt', 'a.R:1 reads it'],
    ['a hard link to an input', linkSync, 'notes.txt', 'a.R:1 reads it'],
    ['a hard link to the configuration', linkSync, 'shapeflow.config.json', 'this command reads it'],
  ])('%s', (_, link, file, reason) => {
    const cwd = layOut(FILES);
    link(`${cwd}/${file}`, `${cwd}/out`);
    expectKept(cwd, file, 'shapes a.R -o out', reason);
  });

  it.each([
    ['in another letter case', 'readLines("Wave1.TXT")', 'a.R:1 reads it'],
    ['by a path of another machine', 'readLines("C:/Users/me/wave1.txt")', 'a.R:1 reads it'],
    ['in code that never runs', 'if (FALSE) readLines("wave1.txt")', 'read'],
    ['by a computed name', 'readLines(paste0("wave", sample(3, 1), ".txt"))', 'a.R:1 may read it'],
    ['by an unknown name', 'readLines(commandArgs()[1])', 'a.R:1 may read it'],
    ['with an unknown function', 'lab::fetch("wave1.txt")', 'a.R:1 may read it'],
    ['in a script that does not parse', 'readLines("wave1.txt"', 'read'],
  ])('a file that the code reads %s', (_, code, reason) => {
    expectKept(layOut({ 'a.R': code, 'wave1.txt': '1\n' }), 'wave1.txt', 'shapes a.R -f json -o wave1.txt', reason);
  });

  it('the file behind standard input', () => {
    const cwd = layOut({ code: 'x <- 1\n' });
    const input = openSync(`${cwd}/code`, 'r');
    const { status } = spawnSync(process.execPath, [CLI, 'shapes', '-', '-o', 'code'], { cwd, stdio: [input] });
    closeSync(input);
    expect([status, readFileSync(`${cwd}/code`, 'utf8')]).toEqual([2, 'x <- 1\n']);
  });

  it('a read-only file, which keeps its mode under --force', () => {
    const cwd = layOut({ ...FILES, 'out.txt': 'kept' });
    chmodSync(`${cwd}/out.txt`, 0o440);
    expectKept(cwd, 'out.txt', 'check b.R -o out.txt', 'read-only');
    expect(shapeflow(['check', 'b.R', '-o', 'out.txt', '--force'], { cwd }).status).toBe(0);
    expect(readFileSync(`${cwd}/out.txt`, 'utf8')).toContain('Nothing found');
    expect(statSync(`${cwd}/out.txt`).mode & 0o777).toBe(0o440);
  });

  it.each([
    ['p', 'cannot write p: it is a folder'],
    ['gone/out.txt', 'cannot write gone/out.txt: no such file or folder'],
    ['b.R', 'it is a script'],
  ])('%s before it looks at the input', (output, message) => {
    expect(shapeflow(['shapes', 'missing.R', '-o', output], { cwd: layOut(FILES) }).stderr).toContain(message);
  });
});

describe('-o replaces', () => {
  it.each(['a.R', 'notes.txt', 'done.jsonl'])('%s with --force', (file) => {
    const cwd = layOut(FILES);
    expect(shapeflow(['check', 'a.R', '-o', file, '--force'], { cwd }).status).toBe(0);
    expect(readFileSync(`${cwd}/${file}`, 'utf8')).toContain('Nothing found');
  });

  it.each([
    ...['text', 'json', 'mermaid', 'dot', 'html'].map((format) => `pipeline -f ${format}`),
    ...['check', 'check -f sarif', 'shapes', 'shapes --explain 1@x', 'promote --diff'],
    ...['query @pipeline', 'query @pipeline -f json', 'query @dependencies', 'query @dependencies -f json'],
  ])('the last report of `%s`, even where the code reads files that it does not name', (command) => {
    const cwd = layOut({
      'a.R': 'x <- readLines(commandArgs()[1])\nf <- function() repeat { z <- g(); if (z) break }\n',
    });
    expect(shapeflow([...command.split(' '), 'a.R', '-o', 'out.txt'], { cwd }).status).toBe(0);
    expect(statSync(`${cwd}/out.txt`).size).toBeGreaterThan(0);
    expect(isOwnReport(`${cwd}/out.txt`)).toBe(true);
    expect(shapeflow(['check', 'a.R', '-o', 'out.txt'], { cwd }).status).toBe(0);
  });

  it('a file that only shares its name with an input', () => {
    const cwd = layOut({ 'a.R': 'readLines("raw/x.txt")', 'raw/x.txt': '1\n', 'x.txt': 'old' });
    expect(shapeflow(['check', 'a.R', '-o', 'x.txt'], { cwd }).status).toBe(0);
  });

  it('by rename, through a link, keeping the mode and leaving nothing else', () => {
    const cwd = layOut({ 'b.R': '1', 'out/real.txt': 'old' });
    chmodSync(`${cwd}/out/real.txt`, 0o600);
    linkSync(`${cwd}/out/real.txt`, `${cwd}/backup`);
    symlinkSync('out/real.txt', `${cwd}/link`);
    symlinkSync('new.txt', `${cwd}/out/dangling`);
    for (const link of ['link', 'out/dangling']) {
      expect(shapeflow(['check', 'b.R', '-o', link], { cwd }).status).toBe(0);
      expect(lstatSync(`${cwd}/${link}`).isSymbolicLink()).toBe(true);
      expect(readFileSync(`${cwd}/${link}`, 'utf8')).toContain('Nothing found');
    }
    expect(readFileSync(`${cwd}/backup`, 'utf8')).toBe('old');
    expect(statSync(`${cwd}/out/real.txt`).mode & 0o777).toBe(0o600);
    expect(readdirSync(`${cwd}/out`).sort()).toEqual(['dangling', 'new.txt', 'real.txt']);
  });

  it.each([
    ['out.txt', 'shapes a.R -o out.txt'],
    ['a.R', 'promote a.R --write'],
  ])('nothing of %s if the write fails halfway', (file, args) => {
    const files = { 'a.R': `${'x <- 1\n'.repeat(2000)}repeat { z <- g(); if (z) break }\n`, 'out.txt': 'old' };
    const cwd = layOut(files);
    const limited = ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, CLI, ...args.split(' ')];
    const { status, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
    expect(stderr).toContain(`cannot write ${file}`);
    expect(status).toBe(2);
    expect(Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(`${cwd}/${name}`, 'utf8')]))).toEqual(
      files,
    );
  });
});

describe('-o writes into', () => {
  it.each(['-', '/dev/stdout'])('standard output for %s', (output) => {
    const cwd = layOut(FILES);
    expect(shapeflow(['check', 'b.R', '-o', output], { cwd }).stdout).toContain('Nothing found');
    expect(JSON.parse(shapeflow(['batch', 'p', '-o', output], { cwd }).stdout).status).toBe('done');
    expect(readdirSync(cwd)).not.toContain('-');
  });

  it.each(['check b.R', 'batch p'])('a pipe, which stays one, for `%s`', (command) => {
    const cwd = layOut(FILES);
    const script = `mkfifo pipe; "$@" ${command} -o pipe & cat pipe; wait`;
    const text = execFileSync('sh', ['-c', script, 'sh', process.execPath, CLI], {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
    });
    expect(text).toMatch(/Nothing found|"status":"done"/);
    expect(statSync(`${cwd}/pipe`).isFIFO()).toBe(true);
  });

  it("a descriptor of the shell's, after what it holds", () => {
    const cwd = layOut({ ...FILES, log: 'before\n' });
    execFileSync('sh', ['-c', '"$@" check b.R -o /dev/fd/3 3>>log', 'sh', process.execPath, CLI], { cwd });
    expect(readFileSync(`${cwd}/log`, 'utf8')).toMatch(/^before\nNothing found/);
  });
});
