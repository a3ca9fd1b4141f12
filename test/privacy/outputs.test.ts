import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { shapeflow } from '../cli/command.js';
import { fixture } from '../data/support.js';
import { MARKER, MISTAKES } from './planted.js';
import { everyOutput, layOut } from './support.js';

const SLOW = 300_000;
const TABLE = 'who,pay\nZq-ann,918273\nZq-bob,918274\n';

const PROJECT = {
  ...Object.fromEntries(['RData', 'rds', 'dta', 'xlsx'].map((type) => [`p.${type}`, fixture(`planted.${type}`)])),
  'p.csv': TABLE,
  'p.tsv': TABLE.replaceAll(',', '\t'),
  'p.csv.gz': gzipSync(TABLE),
  '.gitignore': 'local.R\nunused.R\nbroken.R\n*.csv\n',
  'unused.R': 'other <- "Zq-unused"\n',
  'broken.R': 'x <- c("a" "Zq-broken")\n',
  'local.R': `# Zq-comment
login <- "Zq-login"; limit <- 918279; folder <- "C:/Zq-home/data"
prepare <- function(d) subset(d, who != "Zq-excluded")
fit <- lm(dist ~ I(speed + 918278), cars)
logins <- c("Zq-user" = "a"); table <- data.frame(a = 1)
wrong <- cars[, "Zq-column"]
`,
  'notes.Rmd': 'Text\n\n```{r}\napi_token <- "Zq-chunk"\n```\n',
  'a.R': `library(dplyr)
load("p.RData"); saved <- readRDS("p.rds")
first <- toupper(ids[1])
tables <- list(read.csv("p.csv", stringsAsFactors = TRUE, row.names = 1), read.delim("p.tsv"), read.csv("p.csv.gz"),
  readr::read_csv("p.csv"), data.table::fread("p.csv"), haven::read_dta("p.dta"), foreign::read.dta("p.dta"),
  readxl::read_excel("p.xlsx"), openxlsx::read.xlsx("p.xlsx", rowNames = TRUE), readLines("p.csv"))
remote <- read.csv(paste0("https://data.example/x.csv?v=", key))
for (id in ids) { one <- read.csv(paste0(id, ".csv")); write.csv(one, file.path("out", id, "copy.csv")) }
kept <- people[people$who == key, c("pay", ids[1])]
model <- lm(as.formula(paste0("pay ~ \`", key, "\`")), people)
assign(ids[2], 0); repeat { assign(ids[2], runif(1)); key <- paste0(key, "a"); if (runif(1) > 0.5) break }
${MISTAKES.join('\n')}
source("local.R")
who <- login; few <- prepare(head(people, limit)); print(summary(fit))
raw <- read.csv(file.path(folder, "raw.csv"))
password <- "Zq-password" # the old password was: passwd = "Zq-old"
con <- DBI::dbConnect(RPostgres::Postgres(), user = "reader", password = "Zq-argument"); cars[, "spead"]
web <- read.csv("https://reader:Zq-url@data.example/y.csv?api_key=Zq-query&year=2020")
again <- read.csv(paste0("https://data.example/z.csv?p=", password))
setwd("."); setwd(folder); write.csv(raw, "clean.csv"); write.csv(raw, "../up.csv")
source("broken.R")
`,
};

/** The marker, with what surrounds it. */
const leaksIn = (text: string) => text.match(new RegExp(`.{0,60}(?:${MARKER.source}).{0,30}`, 'gi')) ?? [];

describe('planted values', () => {
  it('are in no output of any command', { timeout: SLOW }, () => {
    const outputs = everyOutput(layOut(PROJECT), 'a.R:3@first');
    expect(outputs.flatMap(([command, text]) => leaksIn(text).map((leak) => `${command}: ${leak}`))).toEqual([]);
  });

  it('are in no answer of the library', async () => {
    const analysis = await analyze('.', { cwd: layOut({ ...PROJECT, 'Zq-1.csv': '' }) });
    const answers = [analysis, analysis.pipeline(), analysis.diagnostics(), analysis.loops(), analysis.callGraph()];
    expect(leaksIn(JSON.stringify([answers, await analysis.defUse()]))).toEqual([]);
  });

  it('leave the public parts of paths, and the schemas of ignored data', async () => {
    const analysis = await analyze('.', { cwd: layOut(PROJECT) });
    expect(analysis.pipeline().files.map((file) => file.path)).toEqual(
      expect.arrayContaining([
        'https://data.example/x.csv?v=…',
        'https://…@data.example/y.csv?api_key=…&year=2020',
        'out/…/copy.csv',
        '…/raw.csv',
        '…/clean.csv',
      ]),
    );
    expect(JSON.stringify(analysis.shapeAt('a.R:4@tables'))).toContain('["who","pay"]');
  });
});

describe('code that is printed to be run', () => {
  const code = 'token <- "Zq-token"\nrepeat { done <- ask(token); if (done) break }\n';

  it.each([[['promote']], [['query', '@static-slice (2@token)']]])('keeps its secrets in %s', (command) => {
    expect(shapeflow([...command, 'a.R'], { cwd: layOut({ 'a.R': code }) }).stdout).toContain('"Zq-token"');
  });
});

describe("flowR's own queries", () => {
  it('read nothing outside the root, by a path or by a link', { timeout: SLOW }, () => {
    const top = layOut({
      'p/m.R': 'library(MASS)\nsource("../out.R")\nsource("link.R")\nsource("in.R")\nd <- read.csv("../out.csv")\n',
      'p/in.R': 'library(inside)\n',
      'out.R': 'library(hidden)\n',
      'out.csv': 'hidden\n1\n',
    });
    symlinkSync('../out.R', path.join(top, 'p/link.R'));
    for (const input of ['m.R', '.']) {
      const query = '[{"type":"dependencies"},{"type":"df-shape"},{"type":"files"}]';
      const { stdout } = shapeflow(['query', query, input, '--root', '.', '-f', 'json'], { cwd: path.join(top, 'p') });
      expect(stdout).toContain('inside');
      expect(stdout).not.toContain('hidden');
    }
  });
});

describe('a result that is passed on', () => {
  it.each([
    ['check', 'sarif'],
    ['pipeline', 'html'],
    ['pipeline', 'mermaid'],
    ['pipeline', 'dot'],
  ])('has no path of this machine: %s -f %s', (command, format) => {
    const top = layOut({
      'home/me/study/a.R':
        'd <- read.csv("Raw.csv")\ne <- read.csv("../../far.csv")\nsetwd("../..")\nwrite.csv(d, "o.csv")\n',
      'home/me/study/raw.csv': 'x\n1\n',
      'elsewhere/empty': '',
    });
    const { stdout } = shapeflow([command, path.join(top, 'home/me/study'), '-f', format], {
      cwd: path.join(top, 'elsewhere'),
    });
    expect(stdout).toContain('raw.csv');
    expect(stdout).not.toMatch(/shapeflow-privacy|home\/me/);
  });
});

it("a path of the author's machine stays as written where another script is guessed to mean it", async () => {
  const root = layOut({
    'a.R': 'setwd("/cluster/paper"); write.csv(cars, "Data/panel.csv")',
    'b.R': 'panel <- read.csv("Data/panel.csv")',
  });
  const { files } = (await analyze(root)).pipeline();
  expect(files.map((file) => file.path)).toEqual(['/cluster/paper/Data/panel.csv']);
});
