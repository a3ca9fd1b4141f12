import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { FlowrAnalyzerBuilder } from '@eagleoutice/flowr/project/flowr-analyzer-builder.js';
import { FlowrInlineTextFile } from '@eagleoutice/flowr/project/context/flowr-file.js';
import type { FlowrAnalyzer } from '@eagleoutice/flowr/project/flowr-analyzer.js';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { AnswerFrame } from '../../queries/answer.js';
import type { BindingAnswer } from '../../queries/binding-shape/executor.js';
import { registerQueries } from '../../queries/index.js';
import { sharedEngine } from '../../src/flowr/engine.js';
import type { Pipeline } from '../../src/recognizer/index.js';
import { layOut } from '../project/folder.js';

type Result = AnswerFrame & Pipeline & { bindings: BindingAnswer[]; roles: object; props: object };

async function analyzerOf(...inputs: string[]) {
  return new FlowrAnalyzerBuilder()
    .setParser(await sharedEngine())
    .buildSync()
    .addRequest(...inputs);
}

async function ask(analyzer: FlowrAnalyzer | string, ...requests: { type: string; [field: string]: unknown }[]) {
  const asked = typeof analyzer === 'string' ? await analyzerOf(analyzer) : analyzer;
  const results = (await asked.query(requests as never)) as unknown as Record<string, Result>;
  return results[requests[0]?.type ?? ''] as Result;
}

/** Each binding as the analyzer itself describes the node of that id. */
async function seenByFlowr(analyzer: FlowrAnalyzer, bindings: readonly BindingAnswer[]) {
  const { idMap } = await analyzer.normalize();
  return bindings
    .map(({ id }) => idMap.get(id))
    .map((node) => [node?.lexeme, node?.location?.[0], node?.location?.[1]]);
}

const places = (bindings: readonly BindingAnswer[]) => bindings.map(({ name, line, column }) => [name, line, column]);

beforeAll(() => registerQueries());

describe('inspect-fn-props', () => {
  const type = 'inspect-fn-props';
  const code = 'f <- function(x, xs, FUN, opt) { if(missing(opt)) print(length(xs)); lapply(xs, FUN); x }';
  const two = 'f <- function(a) a\ng <- function(b) NULL';

  test("gives flowR's documented answer to the bit", async () => {
    expect(await ask(code, { type })).toEqual({
      '.meta': { timing: expect.any(Number) as number },
      roles: { 32: { 1: 5, 3: 25, 5: 513, 7: 17408 } },
      props: { 32: { props: 0, tags: ['prints'] } },
    });
  });

  test.each([
    [{ only: 'function' }, {}, { 32: { props: 0, tags: ['prints'] } }],
    [{ only: 'arguments', formals: ['x', 'opt'] }, { 32: { 1: 5, 7: 17408 } }, {}],
    [{ props: ['Alias', 'Callee'] }, { 32: { 1: 4, 5: 512 } }, { 32: { props: 0 } }],
    [{ props: ['Prints'] }, {}, { 32: { props: 0, tags: ['prints'] } }],
  ])('%j', async (fields, roles, props) => {
    const result = await ask(code, { type, ...fields });
    expect([result.roles, result.props]).toEqual([roles, props]);
  });

  test.each([
    [{ props: ['alias'] }, 'is "alias" but must be one of'],
    [{ props: [] }, 'at least 1'],
    [{ formals: [] }, 'at least 1'],
    [{ only: 'function', formals: ['x'] }, 'cannot be combined'],
    [{ only: 'function', props: ['Alias'] }, 'names no property of functions'],
    [{ only: 'arguments', props: ['Prints'] }, 'names no property of arguments'],
    [{ maxDepth: 0 }, 'greater than or equal to 1'],
    [{ maxDepth: 1.5 }, 'integer'],
  ])('rejects %j', async (fields, message) => {
    const result = await ask(code, { type, ...fields });
    expect(result.errors?.join()).toContain(message);
    expect(result.roles).toBeUndefined();
  });

  test('unites the filters of several requests', async () => {
    const count = async (...filters: (string[] | undefined)[]) =>
      Object.keys((await ask(two, ...filters.map((filter) => ({ type, filter })))).roles).length;
    expect(await count(['2@function'])).toBe(1);
    expect(await count(['2@function'], ['1:6'])).toBe(2);
    expect(await count(['2@function'], undefined)).toBe(2);
    expect(await count(['9@function'])).toBe(2);
    expect(await count(['1@f'])).toBe(0);
  });
});

describe('binding-shape', () => {
  const type = 'binding-shape';

  test('names the origins of a use', async () => {
    const { bindings } = await ask('x <- 1\nif (u) x <- NULL\nprint(x)', { type, filter: ['3@x'] });
    expect(bindings).toMatchObject([{ role: 'use', shape: { kind: 'union' }, origins: [{ line: 1 }, { line: 2 }] }]);
  });

  test('gives the shape per calling context', async () => {
    const code = 'f <- function(p) p\ng <- function(q) f(q)\nf(1)\ng("a")';
    const [binding] = (await ask(code, { type, filter: ['1@p'] })).bindings;
    expect(binding?.contexts?.map(({ calls, shape }) => [calls.map((call) => call.code), shape.kind])).toEqual([
      [['f(1)'], 'scalar-number'],
      [['g("a")', 'f(q)'], 'scalar-string'],
    ]);
  });

  test('explains where knowledge was lost, and leaves out what is known', async () => {
    const code = 'known <- 1\nlost <- mystery()\npick <- function(a, b) b\nx <- pick(known, lost)';
    const [binding] = (await ask(code, { type, filter: ['4@x'], explain: true })).bindings;
    expect(binding?.explanation?.lostAt).toMatchObject({ line: 2, column: 9, code: 'mystery()' });
    expect(binding?.explanation?.steps.map(({ kind, line }) => `${kind} ${line}`)).toEqual([
      'assignment 4',
      'call 4',
      'parameter 3',
      'assignment 2',
      'call 2',
    ]);
  });

  test('takes the shortest way to the loss', async () => {
    const code = 'lost <- mystery()\nfar <- lost\nx <- if (u) far else lost';
    const [binding] = (await ask(code, { type, filter: ['3@x'], explain: true })).bindings;
    expect(binding?.explanation?.steps.map(({ line }) => line)).toEqual([3, 1, 1]);
  });

  test('cuts a long explanation short', async () => {
    const code = ['x <- 1', ...Array<string>(100).fill('x <- x')].join('\n');
    const [binding] = (await ask(code, { type, filter: ['101:1'], explain: true })).bindings;
    expect(binding?.explanation).toMatchObject({ truncated: true, steps: { length: 40 } });
  });

  test('a bad criterion loses no other', async () => {
    const { bindings, errors } = await ask('x <- 1', { type, filter: ['1@y', '$0', 'x'] });
    expect(places(bindings)).toEqual([['x', 1, 1]]);
    expect(errors).toEqual([expect.stringContaining('no `y` on line 1'), expect.stringContaining('is no criterion')]);
  });
});

test('pipeline keeps what leads to the filter', async () => {
  const code = 'a <- read.csv("a.csv")\nb <- read.csv("b.csv")\nb$n <- 1';
  expect((await ask(code, { type: 'pipeline' })).steps).toHaveLength(3);
  const { steps, edges } = await ask(code, { type: 'pipeline', filter: ['3@b'] });
  expect([steps.map(({ kind, line }) => `${kind} ${line}`), edges.length]).toEqual([
    ['data-load 2', 'data-mutate 3'],
    1,
  ]);
});

describe("the analyzer's own ids", () => {
  const type = 'binding-shape';

  async function expectItsIds(analyzer: FlowrAnalyzer, names: string[]) {
    const { bindings } = await ask(analyzer, { type });
    expect(bindings.map(({ name }) => name).sort()).toEqual(names);
    expect(await seenByFlowr(analyzer, bindings)).toEqual(places(bindings));
    const byId = await ask(analyzer, { type, filter: bindings.map(({ id }) => `$${id}`) });
    expect(places(byId.bindings)).toEqual(places(bindings));
  }

  test('several pieces of code', async () => {
    await expectItsIds(await analyzerOf('a <- 1', 'b <- list(2)'), ['a', 'b']);
  });

  test('a comment that flowR takes for a default', async () => {
    await expectItsIds(await analyzerOf('f <- function(p = # why\n  c(1, 2, 3)) p\nafter <- 1'), ['after', 'f', 'p']);
  });

  test('a folder', async () => {
    const folder = layOut({ '10_b.R': 'b <- 2', '2_a.R': 'a <- c(1, 2)' });
    await expectItsIds(await analyzerOf(`file://${folder}`), ['a', 'b']);
  });

  test('a sourced file', async () => {
    const folder = layOut({ 'main.R': 'source("lib.R")\nb <- a', 'lib.R': '\na <- 1' });
    await expectItsIds(await analyzerOf(`file://${folder}/main.R`), ['a', 'b']);
  });

  test('a chunk that is not run', async () => {
    const text = '```{r, eval=FALSE}\nskipped <- 1\n```\n\n```{r}\nkept <- 2\n```\n';
    await expectItsIds(await analyzerOf(`file://${layOut({ 'a.Rmd': text })}/a.Rmd`), ['kept']);
  });

  test('files in memory', async () => {
    const analyzer = await analyzerOf();
    analyzer.addFile(
      new FlowrInlineTextFile('main.R', 'source("lib.R")\nb <- a'),
      new FlowrInlineTextFile('lib.R', 'a <- 1'),
    );
    await expectItsIds(analyzer.addRequest({ request: 'file', content: 'main.R' }), ['a', 'b']);
  });

  test('new input after a reset', async () => {
    const analyzer = await analyzerOf('a <- 1');
    await expectItsIds(analyzer, ['a']);
    analyzer.reset();
    await expectItsIds(analyzer.addRequest('2; b <- 1'), ['b']);
  });
});

test('errors come back as data', async () => {
  const type = 'pipeline';
  expect((await ask(await analyzerOf(), { type })).errors).toEqual([expect.stringContaining('addRequest')]);
  expect(await ask('x <- (', { type })).toMatchObject({
    problems: [{ severity: 'error', line: 1 }],
  });
  const missing = (await analyzerOf()).addRequest({ request: 'file', content: 'no-such.R' });
  expect((await ask(missing, { type })).errors).toEqual([expect.stringContaining('cannot read no-such.R')]);
});

test('installed beside flowR, the package uses that one flowR', () => {
  const repository = fileURLToPath(new URL('../..', import.meta.url));
  const example = /```js\n([^]*?)```/.exec(
    readFileSync(path.join(repository, 'docs/reference/queries.md'), 'utf8'),
  )?.[1];
  const probe = `
    import { createRequire } from 'node:module';
    console.log(result['binding-shape'].bindings[0].shape.kind);
    const copies = Object.keys(createRequire(import.meta.url).cache).filter((file) => /queries.query\\.js$/.test(file));
    console.log(copies.length);`;
  const user = layOut({ 'use.mjs': `${example}${probe}`, 'node_modules/': '' });
  const installed = path.join(user, 'node_modules/shapeflow');
  mkdirSync(installed);
  for (const part of ['package.json', 'dist'])
    cpSync(path.join(repository, part), path.join(installed, part), { recursive: true });
  for (const name of readdirSync(path.join(repository, 'node_modules')).filter((entry) => !entry.startsWith('.'))) {
    symlinkSync(path.join(repository, 'node_modules', name), path.join(user, 'node_modules', name), 'junction');
  }
  const { stdout, stderr } = spawnSync(process.execPath, ['use.mjs'], { cwd: user, encoding: 'utf8' });
  expect([stdout, stderr]).toEqual(['named-list\n1\n', '']);
});

test("takes the library's `models` and `globals`, and reports a mistake in them", async () => {
  onTestFinished(() => registerQueries());
  const models = { lab: { fetch: { signature: 'from', result: { sameAs: 'from' } } } };
  registerQueries({ models, globals: { store: { kind: 'list-opaque' } } });
  const { bindings } = await ask('x <- lab::fetch(store)', { type: 'binding-shape' });
  expect(bindings).toMatchObject([{ name: 'x', shape: { kind: 'list-opaque' } }]);
  registerQueries({ globals: { store: { kind: 'bag' } as never } });
  expect((await ask('x <- 1', { type: 'binding-shape' })).errors?.[0]).toContain('`globals.store.kind` must be one of');
});
