import type * as Fs from 'node:fs';
import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { analyze } from '../../src/index.js';
import { layOut } from './support.js';

// Permissions do not bind the superuser, who may be running the tests.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof Fs>();
  const readdirSync = (folder: string, options: { withFileTypes: true }) => {
    if (folder.endsWith('/locked')) throw Object.assign(new Error(folder), { code: 'EACCES' });
    return fs.readdirSync(folder, options);
  };
  return { ...fs, readdirSync };
});

const SCRIPTS = ['a.R', 'keep.R', 'sub/a.R', 'sub/deep/a.R', 'sub/deep/keep.R'];
const scripts = Object.fromEntries(SCRIPTS.map((name) => [name, 'x <- "spelled"\n']));

describe('.gitignore', () => {
  // Each list is what `git ls-files --others --exclude-standard` gives.
  it.each([
    [{ '.gitignore': 'a.R' }, ['keep.R', 'sub/deep/keep.R']],
    [{ '.git/info/exclude': 'a.R', 'sub/deep/.gitignore': '!a.R' }, ['keep.R', 'sub/deep/a.R', 'sub/deep/keep.R']],
    [{ '.gitignore': '/a.R\r\n# keep.R\r\nsub/*.R' }, ['keep.R', 'sub/deep/a.R', 'sub/deep/keep.R']],
    [{ '.gitignore': '*.R\n!keep.R' }, ['keep.R', 'sub/deep/keep.R']],
    [{ '.gitignore': 'deep/\n!sub/deep/keep.R' }, ['a.R', 'keep.R', 'sub/a.R']],
    [{ '.gitignore': '*\n!*/\n!keep.R' }, ['keep.R', 'sub/deep/keep.R']],
    [{ 'sub/.gitignore': '/a.R' }, ['a.R', 'keep.R', 'sub/deep/a.R', 'sub/deep/keep.R']],
    [{ '.gitignore': 'a.R', 'sub/deep/.gitignore': '!a.R' }, ['keep.R', 'sub/deep/a.R', 'sub/deep/keep.R']],
    [{ '.gitignore': 'deep/', 'sub/.gitignore': '!deep/' }, SCRIPTS],
    [{ '.gitignore': 'deep/\na.R', 'sub/.gitignore': '!deep/' }, ['keep.R', 'sub/deep/keep.R']],
    [{ '.gitignore': 'sub', 'sub/.gitignore': '!a.R' }, ['a.R', 'keep.R']],
  ])('%j leaves %j', async (rules, expected) => {
    expect((await analyze('.', { cwd: layOut({ ...scripts, ...rules }) })).entries).toEqual(expected);
  });

  it('says how many scripts it leaves out', async () => {
    const { problems } = await analyze('.', { cwd: layOut({ ...scripts, '.gitignore': 'a.R' }) });
    expect(problems).toMatchObject([{ severity: 'notice', message: expect.stringContaining('ignores 3 scripts') }]);
  });

  it.each(['sub/a.R', 'sub'])('does not hide %s if it is named', async (named) => {
    const analysis = await analyze(named, { cwd: layOut({ ...scripts, '.gitignore': 'sub/' }), root: '.' });
    expect(analysis.bindings[0]?.shape).toMatchObject({ value: 'spelled' });
  });

  it('hides the constants of a script that another runs, also through a link', async () => {
    const cwd = layOut({
      '.gitignore': 'local.R',
      'local.R': 'x <- "Zq"\nd <- cars',
      'a.R': 'source("link.R")\ny <- x\ne <- d',
    });
    symlinkSync('local.R', path.join(cwd, 'link.R'));
    const analysis = await analyze('.', { cwd });
    expect(analysis.shapeAt('a.R:2@y')).toMatchObject({ kind: 'vector-opaque', element: 'string' });
    expect(analysis.shapeAt('a.R:3@e')).toMatchObject({ columns: ['speed', 'dist'] });
  });
});

describe('a folder that cannot be read', () => {
  it('is a problem, and costs no other result', async () => {
    const analysis = await analyze('.', { cwd: layOut({ 'a.R': 'x <- 1', 'locked/b.R': 'y <- 1' }) });
    expect(analysis.problems).toEqual([
      { file: 'locked', severity: 'error', message: 'cannot read the folder: permission denied' },
    ]);
    expect(analysis.entries).toEqual(['a.R']);
  });
});
