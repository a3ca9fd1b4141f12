import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { type Changes, diff } from '../../src/index.js';
import { shapeflow } from '../cli/command.js';
import { layOut } from '../privacy/support.js';
import { type Edit, EDITS, type Files, versionsOf } from './edits.js';
import { FURTHER_EDITS } from './further-edits.js';

const SLOW = { timeout: 300_000 };

const under = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

function layOutEdit(edit: Omit<Edit, 'gives'>): string {
  const [old, current] = versionsOf({ ...edit, gives: '' });
  return layOut({ ...under('old', old), ...under('new', current) });
}

const statusesOf = ({ results }: Changes): string => results.map(({ status }) => status).join(' ');

describe('an edit', SLOW, () => {
  it.each(Object.entries({ ...EDITS, ...FURTHER_EDITS }))('%s', async (_title, edit) => {
    const changes = await diff('old', 'new', { cwd: layOutEdit(edit) });
    expect(statusesOf(changes)).toBe(edit.gives);
    for (const { status, causes } of changes.results)
      expect(causes.length > 0).toBe(status === 'changed' || status === 'unsure');
    const causes = changes.results.flatMap((result) => result.causes);
    const said = causes.map(({ message, through }) => message + (through ? ` through ${through.reason}` : ''));
    if (edit.says) expect(said.join('\n')).toMatch(edit.says);
  });

  it('has its place in the version that holds it', async () => {
    const code = '«¦# new\n\n»d <- cars\n«d <- d[-1, ]\n¦»d$v <- «1¦2»\nlm(dist ~ v, d)';
    const { results } = await diff('old', 'new', { cwd: layOutEdit({ code }) });
    expect(results).toMatchObject([
      {
        file: 'main.R',
        line: 5,
        was: { line: 4 },
        causes: [
          { kind: 'restriction', file: 'main.R', line: 2, version: 'old', code: 'd <- d[-1, ]' },
          { kind: 'variable', line: 4, version: 'new', code: 'd$v <- 2', was: { line: 3, code: 'd$v <- 1' } },
        ],
      },
    ]);
  });

  it('marks a result that draws without a seed, which no edit reaches', async () => {
    const { results } = await diff('old', 'new', {
      cwd: layOutEdit({ code: 'lm(rnorm(50) ~ speed, cars)\nlm(dist ~ speed, cars)' }),
    });
    expect(results.map(({ status, isUnseeded }) => [status, isUnseeded])).toEqual([
      ['unchanged', true],
      ['unchanged', false],
    ]);
  });
});

describe('a revision', SLOW, () => {
  const DATA = 'y,x,z\n1,2,3\n2,1,5\n';
  const FIT = 'd <- read.csv("d.csv")\nlm(y ~ x, d)\nlm(y ~ z, d)\n';
  const git = (cwd: string, ...args: string[]): string =>
    spawnSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.org', ...args], { cwd, encoding: 'utf8' })
      .stdout;
  const commit = (cwd: string): string => git(cwd, 'add', '-A') + git(cwd, 'commit', '-qm', 'Next');
  function repository(files: Files): string {
    const cwd = layOut(files);
    git(cwd, 'init', '-q');
    commit(cwd);
    return cwd;
  }

  it('is read for a subfolder, without running or touching anything', async () => {
    const top = repository({ ...under('paper', { 'fit.R': FIT, 'd.csv': DATA }), 'other.R': 'lm(dist ~ speed, cars)' });
    const cwd = path.join(top, 'paper');
    writeFileSync(path.join(cwd, 'fit.R'), FIT.replace('~ z', '~ z + x'));
    commit(top);
    const [program, sign] = [path.join(top, '.git/tell'), path.join(top, '.git/told')];
    writeFileSync(program, `#!/bin/sh\ntouch '${sign}'\ncat\n`);
    chmodSync(program, 0o755);
    for (const key of ['core.fsmonitor', 'core.pager', 'filter.f.smudge', 'filter.f.clean'])
      git(top, 'config', key, program);
    writeFileSync(path.join(top, '.gitattributes'), '* filter=f\n');
    const index = readFileSync(path.join(top, '.git/index'));
    const changes = await diff('HEAD~1', undefined, { cwd });
    expect(changes.results.map(({ file, status }) => `${file} ${status}`)).toEqual([
      'fit.R unchanged',
      'fit.R changed',
    ]);
    expect(statusesOf(await diff('HEAD~1:paper', 'HEAD:paper', { cwd: top }))).toBe('unchanged changed');
    expect([existsSync(sign), readFileSync(path.join(top, '.git/index')).equals(index)]).toEqual([false, true]);
  });

  it('borrows the files that git ignores, and keeps its links', async () => {
    const cwd = layOut({
      '.gitignore': 'd.csv\nkey.R\n',
      'd.csv': DATA,
      'key.R': 'k <- 2',
      'real.txt': 'j <- 3',
      'fit.R': `source("key.R")\nsource("link.R")\n${FIT}lm(y ~ I(x * k * j), d)`,
    });
    symlinkSync('real.txt', path.join(cwd, 'link.R'));
    git(cwd, 'init', '-q');
    commit(cwd);
    const changes = await diff('HEAD', undefined, { cwd });
    expect([statusesOf(changes), changes.diagnostics]).toEqual(['unchanged unchanged unchanged', []]);
  });

  it('takes a pointer of Git LFS for the file that it stands for', async () => {
    const oid = createHash('sha256').update(DATA).digest('hex');
    const cwd = repository({
      'fit.R': FIT,
      'd.csv': `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize ${DATA.length}\n`,
    });
    writeFileSync(path.join(cwd, 'd.csv'), DATA);
    expect(statusesOf(await diff('HEAD', undefined, { cwd }))).toBe('unchanged unchanged');
    writeFileSync(path.join(cwd, 'd.csv'), DATA.replace('5', '6'));
    expect(statusesOf(await diff('HEAD', undefined, { cwd }))).not.toContain('unchanged');
  });

  it('is read without a data file that the clone lacks', async () => {
    const cwd = repository({ 'fit.R': FIT, 'd.csv': DATA });
    const blob = git(cwd, 'rev-parse', 'HEAD:d.csv').trim();
    writeFileSync(path.join(cwd, 'd.csv'), DATA.replace('5', '6'));
    commit(cwd);
    rmSync(path.join(cwd, '.git/objects', blob.slice(0, 2), blob.slice(2)));
    expect(statusesOf(await diff('HEAD~1', 'HEAD~1', { cwd }))).toBe('unchanged unchanged');
    expect(statusesOf(await diff('HEAD~1', 'HEAD', { cwd }))).not.toContain('unchanged');
  });

  it('is refused with its cause', async () => {
    const cwd = repository({ 'fit.R': FIT });
    await expect(diff('--output=x', undefined, { cwd })).rejects.toThrow(
      '--output=x is neither a folder nor a revision',
    );
    await expect(diff('HEAD..main', undefined, { cwd })).rejects.toThrow('give OLD and NEW apart');
    await expect(diff('fit.R', undefined, { cwd })).rejects.toThrow('fit.R is a file');
    const blob = git(cwd, 'rev-parse', 'HEAD:fit.R').trim();
    rmSync(path.join(cwd, '.git/objects', blob.slice(0, 2), blob.slice(2)));
    await expect(diff('HEAD', undefined, { cwd })).rejects.toThrow('git does not have fit.R of HEAD');
    await expect(diff('HEAD', undefined, { cwd: layOut({ 'a.R': '' }) })).rejects.toThrow('this is no git repository');
    await expect(diff('.', '.', { cwd: layOut({}) })).rejects.toThrow('found no R scripts in either version');
  });
});

describe('the command', SLOW, () => {
  const long = `d$x <- ${'d$z + '.repeat(30)}«1¦2» + nchar("\`\`\` <b>")`;
  const code = `d <- read.csv("d.csv")\n${long}\nm <- lm(y ~ x, d)\nlm(y ~ z, d)\n«¦log(d$g)\n»`;

  it('leads with what has changed, shows the change itself, and counts the rest', () => {
    const { stdout, status } = shapeflow(['diff', 'old', 'new'], { cwd: layOutEdit({ code }) });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^changed model main.R:3 {2}m <- lm\(y ~ x, d\)\n {2}`x` is computed otherwise \(main.R:2\)\n {4}- ….* 1 \+ nchar.*\n {4}\+ ….* 2 \+ nchar/,
    );
    expect(stdout).toMatch(/2 results: 1 changed, 1 unchanged\.\n\n1 new finding of check:\n\nmain.R:5/);
  });

  it('keeps code within its fence in Markdown, and tells of a script that is broken', () => {
    const { stdout, stderr, status } = shapeflow(['diff', 'old', 'new', '-f', 'markdown'], {
      cwd: layOutEdit({ code, files: { 'b.R': '«)¦1»' } }),
    });
    expect(stdout).toMatch(
      /^### Results that this change touches\n\n2 results: 1 changed, 1 unchanged\.\n[^]*\n {2}````diff\n.*\n.*\n {2}````\n/,
    );
    expect([status, stderr]).toEqual([3, expect.stringContaining('in the old version')]);
  });
});
