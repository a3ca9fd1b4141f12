import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { analyze } from '../../src/index.js';
import { layOut } from '../project/folder.js';

const TABLE = 'id,age\n1,30\n';
const EXACT = { columns: ['id', 'age'], complete: true };

async function study(files: Record<string, string | Buffer>) {
  const analysis = await analyze('.', { cwd: layOut(files) });
  const { files: inventory, edges, runOrder } = analysis.pipeline();
  return {
    d: analysis.bindings.findLast(({ name }) => name === 'd')?.shape,
    files: inventory.map(({ status, path }) => `${status} ${path}`),
    handed: edges.filter(({ through }) => through === 'file').map(({ binding }) => binding),
    order: runOrder.map(({ file }) => file),
    notices: analysis.problems.map(({ message }) => message),
    missing: analysis.diagnostics().flatMap(({ rule, message }) => (rule === 'missing-input' ? message : [])),
  };
}

describe('a root', () => {
  const project = {
    'p/p.Rproj': 'Version: 1.0\n',
    'p/data/x.csv': TABLE,
    'p/code/data/x.csv': 'other\n1\n',
    'data/x.csv': 'top\n1\n',
  };
  test.each([
    'd <- read.csv(here::here("data", "x.csv"))',
    'top <- here::here("data"); setwd("data"); d <- read.csv(paste0(top, "/x.csv"))',
    'here::i_am("code/a.R"); d <- read.csv(here::here(here::here("data"), "x.csv"))',
    'setwd(here::here()); d <- read.csv(file.path(getwd(), "data/x.csv"))',
    'for (f in list.files(here::here("data"), full.names = TRUE)) d <- read.csv(f)',
    'setwd(here::here("code")); top <- normalizePath(".."); setwd("data"); d <- read.csv(file.path(top, "data/x.csv"))',
    'd <- read.csv(rprojroot::find_rstudio_root_file("data", "x.csv"))',
    'library(rprojroot); d <- read.csv(file.path(find_root(has_file("p.Rproj") | is_git_root), "data/x.csv"))',
    'top <- dirname(dirname(rstudioapi::getSourceEditorContext()$path)); d <- read.csv(fs::path(top, "data/x.csv"))',
  ])('is no guess in %s', async (code) => {
    expect(await study({ ...project, 'p/code/a.R': code })).toMatchObject({
      d: EXACT,
      files: ['shipped p/data/x.csv'],
      notices: [],
    });
  });
});

test('without a sign of a root, the paths of here() outweigh other texts that name files', async () => {
  const code = 'd <- read.csv(here::here("data", "x.csv"))\nlabels <- c("b.R", "c.R")';
  const files = { 'code/a.R': code, 'code/b.R': '', 'code/c.R': '', 'data/x.csv': TABLE };
  expect(await study(files)).toMatchObject({ d: EXACT, notices: [] });
});

test('a document that turns off its chunks says so', async () => {
  const chunks = ['knitr::opts_chunk$set(eval = FALSE)', 'd <- cars'].map((code) => `\`\`\`{r}\n${code}\n\`\`\`\n`);
  expect((await study({ 'a.Rmd': chunks.join('') })).notices).toEqual([expect.stringContaining('`eval = FALSE`')]);
});

test('several files below a root are read one by one', async () => {
  const code = 'for (f in here::here("in", c("x.csv", "y.csv"))) d <- read.csv(f)';
  const { d, files } = await study({ 'a.R': code, 'in/x.csv': TABLE, 'in/y.csv': 'id,pay\n1,2\n' });
  expect([d, files]).toMatchObject([{ columns: ['id'], complete: false }, ['shipped in/x.csv', 'shipped in/y.csv']]);
});

test('guesses with one cause give one notice', async () => {
  const code = 'read.csv("C:/me/data/x.csv")\nread.csv("C:/me/data/y.csv")';
  const { notices } = await study({ 'a.R': code, 'b.R': code, 'data/x.csv': TABLE, 'data/y.csv': TABLE });
  expect(notices).toEqual([expect.stringContaining('likewise for 1 other file')]);
});

test('a script that is sourced again and again is missed once', async () => {
  const { notices } = await study({ 'a.R': 'source("gone.R")\nsource("gone.R")' });
  expect(notices).toEqual([expect.stringContaining('cannot find `gone.R`')]);
});

test.each([
  ['read.csv("out/field/step/t.csv")', ['missing out/field/step/t.csv']],
  ['read.csv("C:/me/out/field/step/t.csv")', ['missing C:/me/out/field/step/t.csv']],
  ['read.csv("\\\\\\\\server\\\\share\\\\u.csv")', ['missing //server/share/u.csv']],
  ['write.csv(cars, "c:/w/u.csv"); read.csv("C:\\\\w\\\\u.csv")', ['generated C:/w/u.csv']],
  ['read.csv(paste0("raw/a_", id, "_w", k, ".csv"))', ['missing raw/a_…_w….csv']],
  ['read.csv(sprintf("out/sim/%s/%s.csv", a, b))', ['shipped out/sim/….csv']],
  ['read.csv(file.path(top, paste0("a_", id, ".csv")))', ['unknown …/a_….csv']],
  ['saveRDS(1, file.path(Sys.getenv("OUT", unset = "made"), "u.rds"))', ['generated made/u.rds']],
  ['Sys.setenv(OUT = x); saveRDS(1, file.path(Sys.getenv("OUT", "made"), "u.rds"))', ['generated …/u.rds']],
  ['readr::read_csv(c("u.csv", "v.csv"))', ['missing u.csv', 'missing v.csv']],
])('%s names %j', async (code, files) => {
  expect((await study({ 'a.R': code, 'out/sim/step/t.csv': TABLE })).files).toEqual(files);
});

test('one finding names all files of a long loop', async () => {
  const body = 'd$v <- log(d$x) + 1\n'.repeat(200);
  const { missing } = await study({ 'a.R': `for (y in 2001:2012) {\nd <- read.csv(paste0("w", y, ".csv"))\n${body}}` });
  expect(missing.map((message) => message.match(/w20\d\d\.csv/g)?.length)).toEqual([12]);
});

test.each([
  'for (k in keys) write.csv(cars, paste0("in/x", k, ".csv"))',
  'unzip("all.zip", exdir = "in")',
  'untar("all.tar", exdir = file.path(getwd(), "in"))',
  'zip::unzip("all.zip", exdir = here::here("in"))',
  'unzip("all.zip", exdir = getwd())',
  'R.utils::gunzip("in/x1.csv.gz")',
  'file.copy("/mnt/x1.csv", "in")',
  'file.rename("old.csv", "in/x1.csv")',
  'curl::curl_download(url, "in/x1.csv")',
  'httr::GET(url, httr::write_disk("in/x1.csv"))',
  'httr2::req_perform(request, path = "in/x1.csv")',
  'googledrive::drive_download("survey", path = "in/x1.csv")',
  'osfr::osf_download(files, path = "in")',
  'piggyback::pb_download("x1.csv", dest = "in")',
  'writeBin(dataverse::get_file_by_name("x1.tab", doi), "in/x1.csv")',
  'system("cd in && wget https://example.org/x1.csv")',
])('%s makes the file that is read', async (code) => {
  const { files, handed, missing } = await study({ 'a.R': code, 'b.R': 'd <- read.csv("in/x1.csv")' });
  expect(files).toContain('generated in/x1.csv');
  expect(handed).toEqual(['in/x1.csv']);
  expect(missing.join()).not.toContain('`in/x1.csv`');
});

test.each([
  'f <- tempfile(); download.file(url, f); d <- read.csv(f)',
  'get <- function(url) { f <- tempfile(); download.file(url, f); read.csv(f) }; d <- get(u)',
  'unzip(archive, exdir = tempdir()); d <- read.csv(file.path(tempdir(), "x.csv"))',
])('%s hands on a temporary file', async (code) => {
  const { files, handed } = await study({ 'a.R': code, 'x.csv': TABLE });
  expect([files, handed.length]).toEqual([[expect.stringMatching(/^generated <temp/)], 1]);
});

test.each(['file.copy("x.csv", "in/y.csv")', 'unzip("all.zip", exdir = "in")'])(
  '%s keeps the columns',
  async (code) => {
    const archive = Buffer.from(zipSync({ 'y.csv': strToU8(TABLE) }));
    const { d } = await study({ 'a.R': `${code}\nd <- read.csv("in/y.csv")`, 'x.csv': TABLE, 'all.zip': archive });
    expect(d).toMatchObject(EXACT);
  },
);

test.each([
  ['raw <- read.csv("secret.csv")', true],
  ['raw <- read.csv("secret.csv"); raw$new <- 1', false],
  ['raw <- recode_all(read.csv("x.csv"))', false],
])('after %s, that a shipped copy gives the columns is %s', async (code, complete) => {
  const writer = `${code}\nwrite.csv(raw, "x.csv", row.names = FALSE)`;
  const { d } = await study({ '1.R': writer, '2.R': 'd <- read.csv("x.csv")', 'x.csv': TABLE });
  expect(d).toMatchObject(complete ? EXACT : { complete });
});

test('a stage that is switched off leaves its files, and no variables', async () => {
  const { order, d, handed } = await study({
    'main.R': 'out <- "made"; k <- 1; on <- FALSE\nsource("c.R")\nif (on) source("b.R")\nsource("a.R")',
    'c.R': 'saveRDS(cars, "c.rds")',
    'b.R': 'k <- 2; saveRDS(readRDS("c.rds"), file.path(out, "b.rds"))',
    'a.R': 'd <- readRDS("made/b.rds")[k]',
  });
  expect(order).toEqual(['main.R', 'c.R', 'b.R', 'a.R']);
  expect([d, handed]).toMatchObject([{ columns: ['speed'], complete: true }, ['c.rds', 'made/b.rds']]);
});

describe('arguments', () => {
  const scripts = {
    'code/a.R': 'd <- readRDS(commandArgs(TRUE))',
    'code/b.R': 'a <- commandArgs(TRUE)\nsaveRDS(read.csv(a[1]), a[2])',
    'x.csv': TABLE,
  };
  test.each([
    ['Makefile', 'fit: m.rds\n\tRscript code/a.R $<\nm.rds: x.csv\n\tcd code && Rscript b.R ../$< ../$@\n'],
    ['main.R', 'system("cd code && Rscript b.R ../x.csv ../m.rds")\nsystem2("Rscript", c("code/a.R", "m.rds"))'],
  ])('come from %s', async (name, text) => {
    const { d, order, files } = await study({ ...scripts, [name]: text });
    expect([d, order.slice(-2), files]).toMatchObject([
      EXACT,
      ['code/b.R', 'code/a.R'],
      ['shipped x.csv', 'generated m.rds'],
    ]);
  });

  test('of each start count, as does its environment', async () => {
    const { files } = await study({
      'run.sh': 'export OUT=made\nfor y in 1 2; do Rscript a.R $y; done',
      'a.R': 'saveRDS(1, paste0(Sys.getenv("OUT", "out"), "/w", commandArgs(TRUE), ".rds"))',
    });
    expect(files).toEqual(['generated made/w1.rds', 'generated made/w2.rds']);
  });
});
