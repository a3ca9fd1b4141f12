import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { complete } from '../../cli/repl/editing.js';
import { Workbench } from '../../cli/repl/workbench.js';
import { criteriaAtStart, decodeCode } from '../../queries/line.js';
import { shapeflow } from '../cli/command.js';
import { layOut } from '../project/folder.js';

const repl = (lines: string[], cwd?: string) => shapeflow(['repl'], { input: lines.join('\n'), cwd });

describe('the built REPL', () => {
  test('runs every piped line, without prompts or colour', () => {
    const cwd = layOut({ 'my script.R': 'd <- read.csv("d.csv")\nd$b <- 1', 'd.csv': 'a\n1\n' });
    const { stdout, stderr, status } = repl(
      [
        String.raw`:query @binding-shape (2@y) f <- \(x) x\ny <- f("it's")`,
        ':query* @binding-shape (1@x)',
        ':query @pipeline file://my script.R',
        ':query @dependencies; :query* [{"type": "binding-shape", "filter": ["2@d"]}, {"type": "df-shape"}]',
        String.raw`:query "[{\"type\": \"inspect-fn-props\"}]" "g <- \(p) \"a\""`,
        String.raw`:query @static-slice (3@b) a <- "kept"\nunused <- 2\nb <- a`,
        String.raw`:parse \(z) z`,
        ':quit',
        ':version',
      ],
      cwd,
    );
    expect([stderr, status]).toEqual(['', 0]);
    expect(stdout).toContain('  - 2:1 y: scalar-string "it\'s"');
    expect(stdout).toContain('data-mutate (my script.R:2) `d$b <- 1` from s1');
    expect(stdout).toContain('Read Data');
    expect(stdout).toContain('p: lazy');
    expect(stdout).toContain('a <- "kept"\nb <- a');
    expect(stdout).toContain('function_definition');
    expect(stdout).not.toMatch(/R>|flowR: /);
    expect(stdout).not.toContain('\x1b');
    const [first, second] = stdout
      .split('\n')
      .flatMap((line) => (line.startsWith('{') ? (JSON.parse(line) as object) : []));
    expect(first).toMatchObject({ 'binding-shape': { bindings: [{ name: 'x', role: 'parameter', id: 1 }] } });
    expect(second).toMatchObject({
      'binding-shape': { bindings: [{ shape: { columns: ['a', 'b'] } }] },
      'df-shape': {},
    });
  });

  test('says what is wrong and goes on', () => {
    const mistakes = [
      [':query @binding-shape', 'no code given yet'],
      [':query @binding-shape (5@y) x <- 1', 'no `y` on line 5'],
      [':query @binding-shape (1@x x <- 1', 'closing `)`'],
      [':query @bindings-shape x', 'did you mean binding-shape'],
      [':query [{"type": ] x', 'not valid JSON'],
      [':query [1] x', 'an object with a "type"'],
      [':query [{"type": "pipeline", "fliter": []}] x', '"fliter" is not allowed'],
      [':query [{"type": "static-slice"}] x', 'invalid static-slice query'],
      [':query @static-slice (9@x) x <- 1', '9@x names nothing'],
      [':query @pipeline file://missing.R', 'cannot read missing.R'],
      [':query @dependencies f(', 'syntax error'],
      [':dataflowascii x <- 1 2', 'syntax error'],
      [':nonsense', 'no command :nonsense'],
      [':slicer', 'never runs'],
      ['1 + 1', 'never runs R code'],
      [':check file://missing.R', 'cannot read missing.R'],
      [':check --all', 'takes no options'],
      [':lineage --column', '--column needs FILE:NAME'],
      [':lineage --row 1', 'not --row'],
      [':lineage t.csv wage <- 1', 'does not write t.csv'],
      ['wages', 'did you mean `wage`'],
      ['3@wage', 'no `wage` on line 3'],
    ] as const;
    const { stdout, stderr, status } = repl([...mistakes.map(([line]) => line), ':version']);
    expect(stderr.trimEnd().split('\n')).toEqual(
      mistakes.map(([, message]): unknown => expect.stringContaining(message)),
    );
    expect([status, stdout]).toEqual([0, expect.stringContaining('flowR: 2.9.14')]);
  });

  test('control characters in the code stay text', () => {
    const { stdout } = repl([':query @binding-shape `a\x1b]0;b\x07` <- 1', ':query @dependencies library("\x1b]0;b")']);
    expect(stdout).toContain('a\\u001b]0;b\\u0007');
    expect(stdout).not.toContain('\x1b');
  });
});

describe("the REPL's questions", () => {
  const PROJECT = {
    'people.csv': 'id,age,wage\n1,30,10\n',
    'main.R': 'source("data/clean.R")\nm <- lm(wage ~ age, d)\nwrite.csv(d["id"], "my ids.csv")\nd$old <- TRUE',
    'data/clean.R': 'd <- read.csv("people.csv")\nd <- d[d$age > 17, ]',
    'data/broken.R': 'cars[, "nope"]',
  };

  test.each([
    [':check file://.', ['check', '.']],
    [':pipeline file://.', ['pipeline', '.']],
    [':lineage file://.', ['lineage', '.']],
    [':lineage m file://.', ['lineage', '.', '--of', 'main.R:2@m']],
    [':lineage "my ids.csv" file://.', ['lineage', '.', '--of', 'my ids.csv']],
    [':lineage --column people.csv:wage file://.', ['lineage', '.', '--column', 'people.csv:wage']],
    [':lineage m <- lm(dist ~ speed, cars)', ['lineage', '-e', 'm <- lm(dist ~ speed, cars)']],
  ])('%s answers as the command does', (line, args) => {
    const cwd = layOut(PROJECT);
    const { stdout, stderr } = repl([line], cwd);
    expect(stdout).not.toBe('');
    expect([stdout, stderr]).toEqual([shapeflow(args, { cwd }).stdout, '']);
  });

  test('a name gives what it holds at the end, not in the script that is listed last', () => {
    const { stdout } = repl([':load file://main.R', 'd', 'clean.R:1@d'], layOut(PROJECT));
    expect(stdout).toMatch(/^d: dataset\(id, age, wage, old\).*\n {2}id +vector-opaque<number>/m);
    expect(stdout).toContain('data/clean.R:1:1 d: dataset(id, age, wage)');
  });

  test('warnings are said once for an input, and :notices lists them', () => {
    const { stderr } = repl([':load x <- 1; source("gone.R")', 'x', ':check', ':notices'], layOut({}));
    expect(stderr.match(/cannot find `gone.R`/g)).toHaveLength(2);
  });

  test('the analysis is kept until a file changes', async () => {
    const cwd = layOut({ 'a.R': 'x <- 1' });
    const workbench = await Workbench.start({ cwd });
    workbench.enter({ paths: [`${cwd}/a.R`] });
    const first = await workbench.analysis();
    expect(await workbench.analysis()).toBe(first);
    writeFileSync(`${cwd}/a.R`, 'y <- 1');
    expect((await workbench.analysis()).facts.definitions.map(({ name }) => name)).toEqual(['y']);
  });

  test('names, results and columns are completed', async () => {
    const cwd = layOut(PROJECT);
    const workbench = await Workbench.start({ cwd });
    workbench.enter({ paths: [cwd] });
    const run = await workbench.analysis();
    const candidates = (line: string) => complete(line, workbench.session, [], run)[0];
    expect(candidates('m')).toEqual(['m']);
    expect(candidates(':check f')).toEqual(['file://']);
    expect(candidates(':lineage "my i')).toEqual(['"my ids.csv"']);
    expect(candidates(':lineage --c')).toEqual(['--column ']);
    expect(candidates(':lineage --column people.csv:w')).toEqual(['people.csv:wage']);
  });
});

describe('shapeflow query', () => {
  test("answers in flowR's envelope", () => {
    const { stdout, status } = shapeflow(['query', '@binding-shape (2@x)', '-', '-f', 'json'], { input: 'x <- 1\nx' });
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      'binding-shape': { '.meta': {}, bindings: [{ id: 3, role: 'use', shape: { kind: 'scalar-number', value: 1 } }] },
      '.meta': { timing: expect.any(Number) as number },
    });
  });

  test("mixes flowR's queries with ours, and is partial when a file is broken", () => {
    const cwd = layOut({ 'good.R': 'library(MASS)\nx <- 1', 'bad.R': 'x <- (' });
    const { stdout, stderr, status } = shapeflow(['query', '[{"type":"dependencies"},{"type":"binding-shape"}]', '.'], {
      cwd,
    });
    expect(stdout).toContain('MASS');
    expect(stdout).toContain('good.R:2:1 x: scalar-number 1');
    expect([status, stderr]).toEqual([3, expect.stringContaining('bad.R:1')]);
  });

  test.each([
    [['@binding-shape (4@x)', '-e', 'x <- 1'], 'no `x` on line 4'],
    [['@binding-shape x <- 1'], 'give code with -e'],
    [['@binding-shape'], 'nothing to analyse'],
    [['@dependencies', '-e', 'f('], 'syntax error'],
  ])('%j is bad usage', (args, message) => {
    const { stderr, status } = shapeflow(['query', ...args]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test('shapes --explain', () => {
    const { stdout } = shapeflow(['shapes', '--explain', '2@y', '-e', 'x <- c(1, 2)\ny <- x']);
    expect(stdout).toMatch(/^2:1 y: vector-number.*\n {2}from 1:1 `x <- c\(1, 2\)`/);
  });
});

test.each([
  [String.raw`"a\nb"`, 'a\nb'],
  [String.raw`'cat("a\\n")'`, String.raw`cat("a\n")`],
  [String.raw`cat("a\n")\n\(x) x`, 'cat("a\\n")\n\\(x) x'],
  [String.raw`x <- \"a\"`, 'x <- "a"'],
  ['"a" -> x; "b"', '"a" -> x; "b"'],
  [String.raw`file://C:\new\t.R`, String.raw`file://C:\new\t.R`],
])('the code of %s', (typed, code) => {
  expect(decodeCode(typed)).toBe(code);
});

test('code in parentheses is no list of criteria', () => {
  expect(criteriaAtStart('(x <- 1)')).toEqual({ rest: '(x <- 1)' });
  expect(criteriaAtStart('(1@x; 2:3) (x)')).toEqual({ criteria: ['1@x', '2:3'], rest: '(x)' });
});

test('completion', async () => {
  const { session } = await Workbench.start({});
  const folder = layOut({ 'clean.R': '', 'clean.csv': '', 'code/': '' });
  const candidates = (line: string) => complete(line, session, ['query', 'quit', 'help'])[0];
  expect(candidates(':qu')).toEqual([':query ', ':quit ']);
  expect(candidates(':query @bi')).toEqual(['@binding-shape ']);
  expect(candidates(':query* @pipeline fi')).toEqual(['file://']);
  expect(candidates(`:query @pipeline file://${folder}/c`)).toEqual(['clean.R', 'code/']);
});
