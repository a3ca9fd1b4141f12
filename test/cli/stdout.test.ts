import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { layOut } from '../project/folder.js';
import { shapeflow } from './command.js';

/** flowR's normalizer logs an error on the first, and its dataflow analysis a warning on the second. */
const FILES = { 'a.R': 'x <- 1\ny <- base::(x)\n', 'b.R': 'source("gone.R")\nz <- 2\n' };

it.each(['shapes', 'pipeline', 'check', 'query @binding-shape', 'query @dependencies'])(
  "`%s` prints its JSON and none of flowR's log",
  (command) => {
    const { stdout, stderr } = shapeflow([...command.split(' '), '.', '-f', 'json'], { cwd: layOut(FILES) });
    expect(JSON.parse(stdout)).toBeTypeOf('object');
    expect(stderr).not.toMatch(/Tree-Sitter|node_modules/);
  },
);

it('the library prints nothing', () => {
  const library = JSON.stringify(new URL('../../dist/index.js', import.meta.url).href);
  const program = `const analysis = await (await import(${library})).analyze('.'); await analysis.callGraph();`;
  const run = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: layOut(FILES),
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

it("after an analysis, flowR's own logger is silent", () => {
  const program = `await (await import('./dist/index.js')).analyze({ code: '1' });
    (await import('@eagleoutice/flowr/r-bridge/lang-4.x/ast/parser/json/parser.js')).parseLog.error('noise');`;
  const cwd = new URL('../..', import.meta.url);
  const run = spawnSync(process.execPath, ['--input-type=module', '-e', program], { cwd, encoding: 'utf8' });
  expect(run).toMatchObject({ status: 0, stdout: '' });
});

it("what flowR's REPL prints past our printer goes to standard error", () => {
  const { stdout, stderr } = shapeflow(['repl'], { input: ':query @config +repl.quickStats=true\n:parse 1\n' });
  expect(stderr).toContain('[REPL Stats]');
  expect(stdout).not.toContain('[REPL Stats]');
});

it('a query that needs no code is answered', () => {
  expect(JSON.parse(shapeflow(['query', '@config', '-f', 'json']).stdout)).toHaveProperty('config');
});
