import { describe, expect, test } from 'vitest';
import { analyze, printShape } from '../../src/index.js';
import { runAnalysis } from '../../src/program/index.js';
import { iconv } from '../../src/project/libraries.js';
import { recognize } from '../../src/recognizer/index.js';
import { layOut } from '../project/folder.js';
import { shapeflow } from '../cli/command.js';

type Files = Record<string, string | Buffer>;

const chunk = (code: string, options = ''): string => `\`\`\`{r${options}}\n${code}\n\`\`\`\n`;
const child = (path: string, more = ''): string => chunk('', `, child="${path}"${more}`);
const runFolder = (files: Files) => runAnalysis('.', { cwd: layOut(files) });

describe('entry points', () => {
  const QGIS = "<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>\n<qgis version='3.22'></qgis>";
  test.each<[string, Files, string[]]>([
    ['a child', { 'a.Rmd': chunk('x'), 'z.Rmd': child('a.Rmd') }, ['z.Rmd']],
    ['a child that is switched off', { 'a.Rmd': chunk('x'), 'z.Rmd': child('a.Rmd', ', eval=FALSE') }, ['z.Rmd']],
    ['listed children', { 'a/b.Rmd': '', 'z.Rmd': chunk('', ', child=list.files("a", full.names=TRUE)') }, ['z.Rmd']],
    ['children of one another', { 'a.Rmd': child('b.Rmd'), 'b.Rmd': child('a.Rmd') }, ['a.Rmd']],
    ['an include', { '_a.qmd': chunk('x'), 'z.qmd': '{{< include _a.qmd >}}' }, ['z.qmd']],
    ["a chunk's file", { 'a.R': '1', 'z.Rmd': chunk('', ', file="a.R"') }, ['z.Rmd']],
    ['read_chunk', { 'a.R': '## ---- a\n1', 'z.Rmd': chunk('knitr::read_chunk("a.R")') }, ['z.Rmd']],
    ['QGIS metadata', { 'a.R': '1', 'roads.qmd': QGIS }, ['a.R']],
    ['a merged book', { '01.Rmd': '', 'index.Rmd': '', '_bookdown.yml': '' }, ['index.Rmd']],
    [
      'a book of several sessions',
      { '01.Rmd': '', 'index.Rmd': '', '_bookdown.yml': 'new_session: yes' },
      ['index.Rmd', '01.Rmd'],
    ],
    [
      "Quarto's book",
      {
        'a.qmd': '',
        'b.qmd': '',
        'index.qmd': '',
        '_quarto.yml':
          'book:\n  chapters:\n    - index.qmd\n    - part: One\n      chapters: [b.qmd]\n  appendices: [a.qmd]',
      },
      ['index.qmd', 'b.qmd', 'a.qmd'],
    ],
  ])('%s', async (_, files, expected) => {
    const { entries, displayPath } = await runFolder(files);
    expect(entries.map(({ path }) => displayPath(path))).toEqual(expected);
  });
});

test('an error stands where the user sees its code, and a child starts at its chunk', async () => {
  const run = await runFolder({
    'main.Rmd': `Text\n\n${child('_part.Rmd')}It is \`r cars[, "b"]\`.\n${chunk('', ', file="code.R"')}`,
    '_part.Rmd': `---\ntitle: Part\n---\n> \`\`\`{r}\n> cars[, "a"]\n> \`\`\`\n`,
    'code.R': '\n  cars[, "c"]',
  });
  const places = run.facts.findings.map(
    ({ node }) => `${run.displayPath(node.script.path)}:${node.line}:${node.column}`,
  );
  expect(places.sort()).toEqual(['_part.Rmd:5:3', 'code.R:2:3', 'main.Rmd:6:10']);
  expect(recognize(run).runOrder[1]).toEqual({ file: '_part.Rmd', startedBy: { file: 'main.Rmd', line: 3 } });
});

test.each<[Files, string]>([
  [{ 'a.Rmd': 'Text\n```{python}\nx = [\n```\n```{python}\n```\n' }, '2 notice: 2 python chunks are not analysed'],
  [{ 'a.Rmd': `\n${child('gone.Rmd')}` }, '2 warning: cannot find `gone.Rmd`'],
  [{ 'a.Rmd': '---\ntitle: A\nparams:\n  a: 1\n  a: 2\n---\n' }, '5 warning: the header is no valid YAML'],
  [{ 'a.Rmd': chunk('1', ', eval=(') }, '1 warning: cannot read the options of this chunk'],
  [{ 'a.qmd': '', '_quarto.yml': 'a: 1\na: 2' }, '2 warning: this is no valid YAML'],
])('tells of what it cannot follow: %j', async (files, expected) => {
  const { problems } = await runFolder(files);
  expect(problems.map(({ line, severity, message }) => `${line} ${severity}: ${message}`)).toEqual([
    expect.stringContaining(expected),
  ]);
});

test('a chunk in another language may assign a variable', async () => {
  const other = '```{sql, connection=db, output.var="d"}\nselect 1\n```\n';
  const { facts } = await runFolder({ 'a.Rmd': chunk('d <- cars') + other + chunk('d[, "total"]') });
  expect(facts.findings).toEqual([]);
});

test.each(['shapes', 'pipeline', 'query @files'])('%s masks a secret among the parameters', (command) => {
  const cwd = layOut({ 'a.Rmd': `---\nparams:\n  password: Zq-hidden\n---\n${chunk('p <- params$password')}` });
  const { stdout } = shapeflow([...command.split(' '), 'a.Rmd', '--format', 'json'], { cwd });
  expect(stdout).toContain('a.Rmd');
  expect(stdout).not.toContain('Zq-hidden');
});

test('source() reads a script in the encoding that it is given', async () => {
  const files = {
    'main.R': 'source("lib.R", encoding = "CP1251")\nx <- d',
    'lib.R': iconv().encode('d <- data.frame(Чай = 1)', 'CP1251'),
  };
  const analysis = await analyze('.', { cwd: layOut(files) });
  expect(analysis.problems).toEqual([]);
  expect(analysis.bindings.map(({ shape }) => printShape(shape))).toEqual(Array(2).fill('dataset(Чай) [1 row]'));
});

test('a plan gives a Quarto document its parameters and its targets', async () => {
  const plan = 'tar_target(kept, cars), tarchetypes::tar_quarto(paper, "a.qmd", execute_params = list(n = "two"))';
  const files = {
    '_targets.R': `library(targets)\nlist(${plan})`,
    'a.qmd': `---\nparams:\n  n: 1\n---\n${chunk('d <- targets::tar_read(kept)\nn <- params$n')}`,
  };
  const { bindings } = await analyze('.', { cwd: layOut(files) });
  const shapeOf = (name: string) => bindings.find((binding) => binding.name === name)?.shape;
  expect(shapeOf('d')).toMatchObject({ kind: 'dataset', columns: ['speed', 'dist'] });
  expect(shapeOf('n')?.kind).toBe('unknown');
});
