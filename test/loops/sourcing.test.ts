import { chmodSync, readFileSync } from 'node:fs';
import { WebR } from 'webr';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { runAnalysis } from '../../src/program/index.js';
import { inventoryLoops } from '../../src/loops/index.js';
import { promotionEdits } from '../../src/loops/rewrite.js';
import { editFile } from '../../src/project/edit-file.js';
import { shapeflow } from '../cli/command.js';
import { layOut } from '../project/folder.js';
import { rString } from '../support/instrument.js';

type Files = Record<string, string>;

const webR = new WebR({ interactive: false });
beforeAll(async () => {
  await webR.init();
  await webR.evalRVoid('compiler::enableJIT(0)');
});
afterAll(() => webR.close());

/** What R prints and stops with when it sources main.R into an empty workspace. */
const outcomeInR = (files: Files) =>
  webR.evalRString(`local({
    dir.create(folder <- tempfile()); setwd(folder)
    ${Object.entries(files)
      .map(([name, code]) => `writeLines(${rString(code)}, ${rString(name)})`)
      .join('\n')}
    rm(list = ls(globalenv(), all.names = TRUE), envir = globalenv())
    report <- function(e) cat("error:", conditionMessage(e))
    paste(utils::capture.output(invisible(tryCatch(source("main.R"), error = report))), collapse = "\\n")
  }, new.env(parent = baseenv()))`);

/** As `shapeflow promote NAME` does: only that script is the input. */
async function promoteOne(files: Files, name: string) {
  const run = await runAnalysis(name, { cwd: layOut(files) });
  const loops = inventoryLoops(run).filter(({ node }) => node.script === run.entries[0]);
  const code = files[name] ?? '';
  return {
    text: editFile(Buffer.from(code), code, promotionEdits(run.facts, loops)).toString(),
    promotions: loops.map(({ report }) => report.promotion),
  };
}

async function promoteInTurn(files: Files, names: string[]) {
  const result = { ...files };
  for (const name of names) result[name] = (await promoteOne(result, name)).text;
  return result;
}

const loop = (body = 'NULL', counter = 'k') =>
  `${counter} <- 0\nrepeat { ${counter} <- ${counter} + 1; done <- ${counter} > 3; if (done) break; ${body}; cat(${counter}, "") }\n`;
/** The rewrite of `loop`, made with no thought of other code. */
const carelessly = (code: string) =>
  code.replace(
    /repeat \{(.*?) if \(done\) break; (.*) \}/,
    'is_done_ok <- TRUE; while (is_done_ok) {$1 is_done_ok <- !done; if (is_done_ok) { $2 } }',
  );
const inFunction = (code: string) => `f <- function() {\n${code}}\nf()\n`;

const CLEAR = 'rm(list = setdiff(ls(), "k"))';
const CLEAR_GLOBAL = 'rm(list = setdiff(ls(globalenv()), c("k", "tidy")), envir = globalenv())';
const COMPUTED = 'sub("^x", "", rawToChar(charToRaw("xother.R")))';

describe('a loop is left alone where R shows that a carrier would change the result', () => {
  it.each<[string, Files, string, string?]>([
    [
      'sourced code clears the workspace',
      { 'main.R': loop('source("other.R")'), 'other.R': CLEAR },
      '`rm` at other.R:1',
    ],
    ['a computed source() does', { 'main.R': loop(`source(${COMPUTED})`), 'other.R': CLEAR }, 'could not be followed'],
    [
      'source() is handed over',
      { 'main.R': loop(`lapply(${COMPUTED}, "source")`), 'other.R': CLEAR },
      'could not be followed',
    ],
    [
      'source() has another name',
      { 'main.R': `run <- source\n${loop(`run(${COMPUTED}); run <- source`)}`, 'other.R': CLEAR },
      'could not be followed',
    ],
    [
      'the code writes what it sources',
      { 'main.R': `writeLines('${CLEAR}', "other.R")\n${loop('source("other.R")')}`, 'other.R': '1' },
      'could not be followed',
    ],
    [
      'a computed source() defines what it calls',
      { 'main.R': `source(${COMPUTED})\n${loop('tidy()')}`, 'other.R': `tidy <- function() ${CLEAR_GLOBAL}` },
      'could not be followed',
    ],
    [
      'a computed source() lists the workspace later',
      { 'main.R': `${loop()}source(${COMPUTED})`, 'other.R': 'print(ls())' },
      'could not be followed',
    ],
    [
      'rm is called by a string',
      { 'main.R': loop('do.call("rm", list(list = grep("^is", names(do.call("globalenv", list())), value = TRUE)))') },
      '`rm` on line 2',
    ],
    ['it assigns a computed name', { 'main.R': loop('assign(paste0("is_", "done_ok"), FALSE)') }, 'may overwrite'],
    [
      'it sources its own script',
      { 'main.R': loop('if (!file.exists("once")) { file.create("once"); source("main.R"); k <- 1 }') },
      'its own script',
    ],
    [
      'a function sources into its frame',
      { 'main.R': inFunction(loop('source("other.R", local = TRUE)')), 'other.R': CLEAR },
      "function's frame",
    ],
    [
      'a function calls what a computed source() defines',
      {
        'main.R': `source(${COMPUTED})\n${inFunction(loop('peek()'))}`,
        'other.R': 'peek <- function() cat(ls(parent.frame()))',
      },
      'could not be followed',
    ],
    [
      'the script that sources it lists the workspace',
      { 'main.R': 'source("part.R")\nprint(ls())', 'part.R': loop() },
      '`ls` at main.R:2',
      'part.R',
    ],
    [
      'one that may source it does',
      { 'main.R': `source(${COMPUTED})\nprint(ls())`, 'other.R': loop() },
      '`ls` at main.R:2',
      'other.R',
    ],
    [
      'one that evaluates it does',
      { 'main.R': 'eval(parse("part.R"))\nprint(ls())', 'part.R': loop() },
      '`eval` at main.R:1',
      'part.R',
    ],
    [
      'a script further up does',
      { 'main.R': 'source("middle.R")\nprint(ls())', 'middle.R': 'source(file.path(".", "part.R"))', 'part.R': loop() },
      '`ls` at main.R:2',
      'part.R',
    ],
    [
      'a sibling defines what it calls',
      {
        'main.R': 'source("tools.R")\nsource("part.R")',
        'tools.R': `tidy <- function() ${CLEAR_GLOBAL}`,
        'part.R': loop('tidy()'),
      },
      '`rm` at tools.R:1',
      'part.R',
    ],
    [
      "a sibling's function looks at its caller",
      {
        'main.R': 'peek <- function() cat(ls(parent.frame()))\nsource("part.R")',
        'part.R': inFunction(loop('peek()')),
      },
      '`parent.frame` at main.R:1',
      'part.R',
    ],
    [
      'the script that sources it redefines syntax',
      { 'main.R': '`while` <- function(...) NULL\nsource("part.R")', 'part.R': loop() },
      '`while` is redefined at main.R:1',
      'part.R',
    ],
  ])('%s', async (_, files, reason, name = 'main.R') => {
    const careless = { ...files, [name]: carelessly(files[name] ?? '') };
    expect(await outcomeInR(careless)).not.toBe(await outcomeInR(files));
    expect(await promoteOne(files, name)).toEqual({
      text: files[name],
      promotions: [{ status: 'unsupported', reason: expect.stringContaining(reason) }],
    });
  });
});

describe('scripts of one R process give the same results', () => {
  it.each<[string, Files]>([
    [
      'where each loop sources the next',
      { 'main.R': loop('source("b.R")', 'i'), 'b.R': loop('source("c.R")', 'j'), 'c.R': loop() },
    ],
    [
      'where a function sources the inner one',
      { 'main.R': `solve <- function() source("b.R")\n${loop('solve()', 'i')}`, 'b.R': loop() },
    ],
    [
      "where the caller has the carrier's name",
      { 'main.R': 'is_done_ok <- "mine"\nsource("b.R")\ncat(is_done_ok)', 'b.R': loop() },
    ],
    [
      'where the caller clears the workspace between them',
      { 'main.R': 'source("a.R")\nrm(list = ls())\nif (!exists("k")) source("b.R")', 'a.R': loop(), 'b.R': loop() },
    ],
    ['where a function sources globally', { 'main.R': inFunction(loop('source("b.R")', 'i')), 'b.R': loop() }],
    [
      'where the caller passes a test of another shape',
      {
        'main.R': 'source("b.R")\ncount("T")',
        'b.R':
          'count <- function(go) { k <- 0; while (go) { k <- k + 1; done <- k > 3; if (done) break; cat(k) } }\ncount(TRUE)',
      },
    ],
  ])('%s, in whatever order they are promoted', async (_, files) => {
    const names = Object.keys(files).filter((name) => files[name]?.includes('break'));
    const apart = { ...files };
    for (const name of names) apart[name] = (await promoteOne(files, name)).text;
    const expected = await outcomeInR(files);
    expect(expected).not.toContain('error');
    for (const promoted of [apart, await promoteInTurn(files, names), await promoteInTurn(files, names.toReversed())]) {
      expect(Object.values(promoted).join()).not.toContain('break');
      expect(await outcomeInR(promoted)).toBe(expected);
    }
  });

  it('and a script of another process is no obstacle', async () => {
    const files = { 'main.R': loop(), 'other.R': 'print(ls())\nis_done_ok <- 1\nplot(d, aes(fill = source))' };
    expect((await promoteOne(files, 'main.R')).promotions).toMatchObject([{ carrier: 'is_done_ok' }]);
  });
});

it('--write leaves a read-only file alone, for root too', () => {
  const cwd = layOut({ 'a.R': loop() });
  chmodSync(`${cwd}/a.R`, 0o444);
  expect(shapeflow(['promote', 'a.R', '--write'], { cwd })).toMatchObject({
    status: 2,
    stderr: 'shapeflow: will not replace a.R: it is read-only\n',
  });
  expect(readFileSync(`${cwd}/a.R`, 'utf8')).toBe(loop());
});
