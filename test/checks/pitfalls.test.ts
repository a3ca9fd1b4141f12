import { describe, expect, it } from 'vitest';
import { diagnose } from '../../src/checks/index.js';
import { runAnalysis } from '../../src/program/index.js';
import { layOut } from '../project/folder.js';
import { PITFALLS } from './pitfalls.js';

type Files = Record<string, string>;

const check = async (code: string, files: Files = {}) =>
  diagnose(await runAnalysis('main.R', { cwd: layOut({ 'main.R': code, ...files }) }));
const rules = async (code: string, files?: Files) => (await check(code, files)).map(({ rule }) => rule);

describe.each(Object.entries(PITFALLS))('%s', (rule, { warns, quiet }) => {
  it.each(warns)('is reported on %s', async (code) => expect(await rules(code)).toEqual([rule]));
  it.each(quiet)('is not reported on %s', async (code) => expect(await rules(code)).toEqual([]));
});

describe('files and people', () => {
  const CSV = 'a\n1\n';
  it.each<[string, string, string, Files?]>([
    ['read.csv("survy.csv")', 'missing-input', 'did you mean `survey.csv`?', { 'survey.csv': CSV }],
    ['read.csv("survey.csv")', 'missing-input', 'did you mean `survey.tab`?', { 'survey.tab': CSV }],
    ['read.csv("a.csv")', 'missing-input', 'no script writes it', { 'b.R': 'read.csv("a.csv")' }],
    ['read.csv("a.csv")', 'missing-input', 'only b.R may write it', { 'b.R': 'out <- "a.csv"' }],
    ['source("helper.R")', 'missing-input', 'did you mean `helpers.R`?', { 'helpers.R': '1' }],
    ['read.csv("a.csv")', 'read-before-write', 'run b.R first', { 'b.R': 'write.csv(cars, "a.csv")' }],
    ['source("a.R")\nwriteLines("1", "a.R")', 'read-before-write', 'later, on line 2'],
    ['if (FALSE) saveRDS(1, "a.rds")\nreadRDS("a.rds")', 'read-before-write', 'which no run reaches'],
    ['read.csv("data/a.csv")', 'misplaced-input', 'write `a.csv`', { 'a.csv': CSV }],
    ['source("f.R")', 'misplaced-input', 'write `R/f.R`', { 'R/f.R': '1' }],
    ['pdf("figs/a.pdf")', 'missing-folder', 'dir.create(\\"figs\\"'],
    ['for (i in seq_len(nchar(date()))) png(paste0("figs/", i, ".png"))', 'missing-folder', '`figs`'],
    ['ggplot2::ggsave("a.pdf", path = "Figs")', 'missing-folder', 'did you mean `figs`?', { 'figs/': '' }],
    ['setwd("paper")\npdf("figs/a.pdf")', 'missing-folder', '`setwd` stops'],
    ['dir.create("out")\nsink("out/log/a.txt")', 'missing-folder', '`out/log`'],
    ['saveRDS(1, "out/a.rds")\ndir.create("out")', 'missing-folder', '`out`'],
    ['x <- 1\nsave(x, file = "x.rds")\nreadRDS("x.rds")', 'unreadable-input', 'format of `save`'],
    ['saveRDS(1, "x.RData")\nload("x.RData")', 'unreadable-input', 'format of `saveRDS`'],
    ['f <- function() file.choose()\nf()', 'interactive-call', 'asks a person'],
    ['readline("Go on?")', 'interactive-call', 'without an answer'],
    ['View(cars)', 'interactive-call', 'opens a window'],
    ['setwd(dirname(rstudioapi::getSourceEditorContext()$path))', 'interactive-call', 'outside RStudio'],
    ['own <- sys.frame(1)$ofile', 'interactive-call', 'only under `source()`'],
  ])('%j is %s', async (code, rule, text, files) => {
    const found = await check(code, files);
    expect(found.map((one) => one.rule)).toEqual([rule]);
    expect(JSON.stringify(found)).toContain(text);
  });

  it.each<[string, Files?]>([
    ['if (file.exists("a.rds")) readRDS("a.rds") else saveRDS(1, "a.rds")'],
    ['if (file.exists("local.R")) source("local.R")'],
    ['read.csv("a.csv")\nwrite.csv(cars, "a.csv")', { 'a.csv': CSV }],
    ['pdf("figs/a.pdf")', { 'figs/': '' }],
    ['if (!dir.exists("figs")) dir.create("figs")\npdf("figs/a.pdf")'],
    ['dir.create("out/figs", recursive = TRUE)\npdf("out/a.pdf")'],
    ['for (d in c("a", "b")) dir.create(d)\npdf("b/a.pdf")'],
    ['fs::dir_create("out", "figs")\npdf("out/figs/a.pdf")'],
    ['system("mkdir figs")\npdf("figs/a.pdf")'],
    ['R.utils::mkdirs("figs")\npdf("figs/a.pdf")'],
    ['ggplot2::ggsave("figs/a.pdf", create.dir = TRUE)\npdf("figs/b.pdf")'],
    ['dir.create("out")\nsetwd("out")\npdf("a.pdf")'],
    ['rio::export(cars, "out/a.csv")'],
    ['pdf(file.path(tempdir(), "a.pdf"))'],
    ['if (interactive()) View(cars)'],
    ['ask <- function() menu(1:2)\nif (interactive()) ask()'],
    ['ask <- function(f = file.choose()) f\nask("a")'],
    ['if (rstudioapi::isAvailable()) rstudioapi::getActiveProject()'],
    ['try(sys.frame(1)$ofile)'],
    ['source("b.R")', { 'b.R': 'own <- sys.frame(1)$ofile' }],
  ])('%j is fine', async (code, files) => expect(await rules(code, files)).toEqual([]));
});

describe('a secret', () => {
  it.each([
    'db_password <- "hunter22"',
    'connect(user = "me", password = "hunter22")',
    'u <- "postgres://me:hunter22@db.org/x"',
    'x <- 1\n# password = "hunter22"',
    'Sys.setenv(API_TOKEN = "hunter22a9f3c41d07")',
  ])('is reported and not shown in %j', async (code) => {
    const found = (await check(code)).filter(({ rule }) => rule === 'secret-in-code');
    expect(found).toMatchObject([{ line: code.split('\n').length }]);
    expect(JSON.stringify(found)).not.toContain('hunter');
  });

  it.each(['api_key <- "YOUR_KEY_HERE"', 'pass <- "first"', 'password <- Sys.getenv("DB_PASSWORD")', 'password <- ""'])(
    'is not seen in %j',
    async (code) => expect(await rules(code)).toEqual([]),
  );

  it('may stand in a script that Git ignores', async () => {
    expect(await rules('source("keys.R")', { 'keys.R': 'password <- "hunter22"', '.gitignore': 'keys.R' })).toEqual([]);
  });
});
