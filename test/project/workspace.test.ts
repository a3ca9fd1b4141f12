import { symlinkSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { describe, expect, test } from 'vitest';
import { ScriptParser } from '../../src/flowr/parser.js';
import { FileTree } from '../../src/project/file-tree.js';
import { resolveInput } from '../../src/project/input.js';
import { GitIgnore } from '../../src/project/privacy/git-ignore.js';
import { writtenNameOf } from '../../src/project/paths.js';
import { Project } from '../../src/project/project.js';
import { isCareless } from '../../src/project/root.js';
import { layOut } from './folder.js';

const empty = (names: string[]) => Object.fromEntries(names.map((name) => [name, '']));

async function open(names: string[], code = '', prepare?: (outer: string) => void) {
  const outer = layOut({ 'secret.csv': '', 'study/code/main.R': code, ...empty(names.map((name) => `study/${name}`)) });
  prepare?.(outer);
  const root = `${outer}/study`;
  const tree = new FileTree(root, 'all', new Map(), []);
  const project = new Project(tree, new ScriptParser(), {
    cwd: outer,
    readsData: true,
    gitIgnore: new GitIgnore(tree, []),
  });
  const script = project.script(`${root}/code/main.R`);
  if (!script) throw new Error('main.R did not parse');
  const from = { script, directory: root };
  const paths = new Set<string>();
  const written = {
    has: (path) => paths.has(path),
    named: (name) => [...paths].filter((path) => writtenNameOf(path) === name),
  };
  const short = (path: string) => path.replace(root, '.');
  const claim = (text: string) => ({ text: text.replace('?', '…'), complete: !text.startsWith('?') });
  const locate = (access: 'read' | 'write') => (text: string) => {
    const { path, status, guess } = project.locate(claim(text), from, access, written);
    if (access === 'write') paths.add(path);
    return [status, short(path), guess].filter(Boolean).join(' ');
  };
  return {
    read: locate('read'),
    write: locate('write'),
    setwd: (text: string) => short((from.directory = project.changeDirectory(claim(text), from).folder)),
    list: (text: string, recursive = false) => project.list(claim(text), from, recursive),
    start: () => short(project.startDirectory(script)),
  };
}

describe('reading', () => {
  const files = [
    'data/a.csv',
    'data/raw/b.csv',
    'data/clean/b.csv',
    'data/clean/c.csv',
    'code/lib/Util.R',
    'renv/d.csv',
  ];
  test.each([
    ['data/a.csv', 'found ./data/a.csv'],
    ['.\\data\\a.csv', 'found ./data/a.csv'],
    ['lib/Util.R', 'found ./code/lib/Util.R folder'],
    ['../data/a.csv', 'found ./data/a.csv folder'],
    ['a.csv', 'found ./data/a.csv suffix'],
    ['C:\\Users\\me\\raw\\b.csv', 'found ./data/raw/b.csv suffix'],
    ['~/Dropbox/clean/b.csv', 'found ./data/clean/b.csv suffix'],
    ['?/raw/b.csv', 'found ./data/raw/b.csv suffix'],
    ['?a.csv', 'found ./data/a.csv suffix'],
    ['code/lib/util.r', 'found ./code/lib/Util.R case'],
    ['b.csv', 'ambiguous ./b.csv'],
    ['data/raw/c.csv', 'missing ./data/raw/c.csv'],
    ['d.csv', 'missing ./d.csv'],
    ['?.csv', 'missing ….csv'],
    ['https://example.org/a.csv', 'url https://example.org/a.csv'],
  ])('%s is %s', async (text, expected) => {
    expect((await open(files)).read(text)).toBe(expected);
  });

  test('never leaves the root, by .. or by a link', async () => {
    const { read, list } = await open([], '', (outer) => {
      symlinkSync(`${outer}/secret.csv`, `${outer}/study/link.csv`);
      symlinkSync(outer, `${outer}/study/up`);
    });
    for (const text of ['../secret.csv', 'link.csv', 'up/secret.csv']) expect(read(text)).toMatch(/^outside /);
    expect(read('secret.csv')).toBe('missing ./secret.csv');
    expect([list('..'), list('up'), list('.', true)]).toEqual([undefined, undefined, undefined]);
  });

  test('lists a folder as list.files does, and claims nothing of a loop of links', async () => {
    const { list } = await open(['data/b.csv', 'data/.hidden', 'data/sub/a.csv'], '', (outer) => {
      symlinkSync(`${outer}/study/data`, `${outer}/study/data/sub/again`);
    });
    expect([list('data'), list('data', true)]).toEqual([['b.csv', 'sub'], undefined]);
  });
});

describe('writing', () => {
  test('gives two mentions of one file the same path', async () => {
    const { read, write } = await open(['out/']);
    expect(write('D:/work/out/t.rds')).toBe('missing ./out/t.rds suffix');
    expect(read('out/t.rds')).toBe('found ./out/t.rds');
    expect(write('?/tmp/u.rds')).toBe('missing …/tmp/u.rds');
    expect(read('tmp/u.rds')).toBe('found …/tmp/u.rds suffix');
  });

  test('keeps files of one name in different folders apart', async () => {
    const { read, write } = await open([]);
    write('clean/x.csv');
    expect(read('raw/x.csv')).toBe('missing ./raw/x.csv');
  });
});

describe('the working directory', () => {
  test.each([
    ['data', './data'],
    ['C:/Users/me/paper/data', './data'],
    ['/Users/me/Study', '.'],
    ['/Users/me/study/results', './results'],
    ['~/paper', '~/paper'],
  ])('after setwd(%j) is %s', async (target, expected) => {
    expect((await open(['data/'])).setwd(target)).toBe(expected);
  });

  test("on the author's machine still leads to the project's files", async () => {
    const { read, write, setwd } = await open(['data/a.csv', 'out/']);
    setwd('C:/paper');
    expect([read('data/a.csv'), write('out/t.tex')]).toEqual([
      'found ./data/a.csv folder',
      'missing ./out/t.tex folder',
    ]);
  });

  test.each([
    ['read.csv("data/a.csv")', '.'],
    ['read.csv("../data/a.csv")', './code'],
    ['source("lib.R")', './code'],
    ['read.csv("../withheld/a.csv")', './code'],
    ['x <- 1', '.'],
  ])('of %s starts as %s', async (code, expected) => {
    expect((await open(['data/a.csv', 'code/lib.R'], code)).start()).toBe(expected);
  });
});

describe('the default root', () => {
  test.each([
    ['p/code/a.R', [], 'p'],
    ['p/scripts/stage1/a.R', [], 'p'],
    ['p/step2/a.R', ['p/data/'], 'p'],
    ['p/x/y/a.R', ['p/p.Rproj'], 'p'],
    ['src/p/a.R', ['src/p/README.md'], 'src/p'],
    ['all/p/a.R', [], 'all/p'],
  ])('of %s beside %j is %s', (script, others, expected) => {
    const folder = layOut(empty([script, ...others]));
    expect(resolveInput(`${folder}/${script}`, {}).tree.root).toBe(`${folder}/${expected}`);
  });

  test('of a folder is the folder, unless it only holds the code', () => {
    const cwd = layOut(empty(['.git/', 'p/a.R', 'q/.here', 'q/code/a.R']));
    expect(['p', 'q/code'].map((path) => resolveInput(path, { cwd }).tree.root)).toEqual([`${cwd}/p`, `${cwd}/q`]);
  });

  test("of RStudio's project file is its folder, with all of the scripts", () => {
    const cwd = layOut(empty(['p/p.Rproj', 'p/a.R']));
    const { tree, scripts } = resolveInput('p/p.Rproj', { cwd });
    expect([tree.root, scripts]).toEqual([`${cwd}/p`, [`${cwd}/p/a.R`]]);
  });

  test('is never all of a shared folder', () => {
    expect(['/', homedir(), tmpdir()].map(isCareless)).toEqual([true, true, true]);
    const folder = layOut(empty(['a.csv']));
    const { tree } = resolveInput({ code: '1' }, { cwd: tmpdir() });
    expect(tree.kindOf(`${folder}/a.csv`)).toBeUndefined();
  });
});
