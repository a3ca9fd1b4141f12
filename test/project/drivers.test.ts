import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDrivers } from '../../src/project/drivers/index.js';
import { resolveInput } from '../../src/project/input.js';
import { relativePath } from '../../src/project/paths.js';
import { MAKEFILES, SHELL_SCRIPTS } from './driver-cases.js';

async function read(files: Readonly<Record<string, string>>) {
  const { tree, gitIgnore, scripts } = resolveInput(
    { sources: { 'a.R': '', 'b.R': '', 'code/d.R': '', ...files } },
    {},
  );
  const { launches, made, problems } = await readDrivers(tree, gitIgnore, scripts);
  const starts = launches.flat().map(({ script, directory, args = ['?'] }) => {
    const folder = directory === tree.root ? [] : [`${directory ? relativePath(tree.root, directory) : '?'}:`];
    return [...folder, relativePath(directory ?? tree.root, script), ...args].join(' ');
  });
  return { starts, made: [...made].map((path) => relativePath(tree.root, path)), problems };
}

test.each([...MAKEFILES, ...SHELL_SCRIPTS])('follows $title', async ({ files, starts }) => {
  expect(await read(files)).toMatchObject({ starts, problems: [] });
});

test.each([
  ["R CMD BATCH --no-save '--args n=1 k' a.R a.Rout", ['a.R n=1 k']],
  ['R -q -f a.R --args k\nR --no-save < b.R > log', ['a.R k', 'b.R']],
  ['Rscript -e \'source("b.R")\' z\nR -e "rmarkdown::render(\'p.Rmd\')"', ['b.R z', '?: p.Rmd']],
  ['./a.R 1\nquarto render p.Rmd', ['a.R 1', '?: p.Rmd ?']],
  ['Rscript a.R $1\nRscript b.R "$(date)"', ['a.R ?', 'b.R ?']],
  ['if [ -n "$1" ]; then n=1; else n=2; fi\nRscript a.R $n', ['a.R ?']],
  ['i=1\nwhile [ $i -lt 3 ]; do Rscript a.R $i; ((i++)); done', ['a.R ?']],
  ['for i in {1..50}; do Rscript a.R $i; done', ['a.R ?']],
  ['R CMD BATCH /project/ana/paper/code/d.R', ['?: code/d.R']],
  ['API_TOKEN=k3j4h5g6f7\nRscript a.R $API_TOKEN\nRscript b.R --password=k3j4h5g6f7', ['a.R ?', 'b.R ?']],
])('%j starts %j', async (code, starts) => {
  expect((await read({ 'run.sh': code, 'p.Rmd': '' })).starts).toEqual(starts);
});

test('starts a script where its paths lead somewhere', async () => {
  expect((await read({ 'jobs/run.sh': 'Rscript code/d.R' })).starts).toEqual(['code/d.R']);
});

test('follows a batch file', async () => {
  const lines = [
    '@echo off',
    'rem Rscript a.R',
    'set "R=C:\\Program Files (x86)\\R\\bin\\Rscript.exe"',
    'cd /d "%~dp0code"',
    '"%R%" d.R "p q" > log.txt 2>&1',
    'cd ..',
    'for /l %%y in (1,1,2) do (',
    '  "%R%" b.R %%y',
    ')',
    'if exist a.R call more.bat 7',
  ];
  const { starts } = await read({ 'run.bat': lines.join('\r\n'), 'more.bat': 'Rscript a.R %1' });
  expect(starts).toEqual(['code: d.R p q', 'b.R 1', 'b.R 2', 'a.R 7']);
});

test('knows the files that other programs make', async () => {
  const Makefile =
    '.PHONY: all\nall: t.dta\n\tcd code && wget -q https://example.org/u.csv\n\tcurl -Lo v.csv $(URL)\nt.dta:\n\tstata -b t.do\n';
  expect((await read({ Makefile })).made).toEqual(['t.dta', 'code/u.csv', 'v.csv']);
});

describe('limits', () => {
  const doubling = (line: (i: number) => string) => Array.from({ length: 60 }, (_, i) => line(i)).join('\n');
  test.each([
    ['Makefile', 'A = $(A)\nall:\n\t$(A)', 'levels deep'],
    ['Makefile', `a0 := xx\n${doubling((i) => `a${i + 1} := $(a${i})$(a${i})`)}`, 'steps'],
    ['run.sh', 'f() { f; }; f', 'levels deep'],
    ['run.sh', `a=xx\n${doubling(() => 'a=$a$a')}`, 'steps'],
    ['run.sh', `echo ${'{1..9}'.repeat(20)}`, 'steps'],
    ['run.bat', `set a=xx\n${doubling(() => 'set a=%a%%a%')}`, 'steps'],
    ['run.sh', '#'.repeat(2 ** 20 + 1), 'bytes'],
  ])('stop %s (%#)', async (name, text, cause) => {
    expect((await read({ [name]: text })).problems).toMatchObject([
      { severity: 'warning', message: expect.stringContaining(cause) },
    ]);
  });

  test('hold for spliced and cut texts, which start only scripts of the project', async () => {
    const texts = [...MAKEFILES, ...SHELL_SCRIPTS].map(({ files }) => files.Makefile ?? files['run.sh'] ?? '');
    const slice = fc
      .tuple(fc.constantFrom(...texts), fc.nat(120), fc.nat(120))
      .map(([text, from, count]) => text.slice(from, from + count));
    const piece = fc.oneof(slice, fc.constantFrom(...'$( ) % %% : = \n \n\t " \\ [ * for if set %~dp0'.split(' ')));
    const property = fc.asyncProperty(
      fc.constantFrom('Makefile', 'run.sh', 'run.bat'),
      fc.array(piece),
      async (name, pieces) => {
        const { starts } = await read({ [name]: pieces.join('') });
        for (const start of starts) expect(start).toMatch(/[abd]\.R/);
      },
    );
    await fc.assert(property, { seed: 15, numRuns: 500 });
  });
});
