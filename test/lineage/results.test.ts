import { describe, expect, it } from 'vitest';
import { analyze, type LineageOptions } from '../../src/index.js';
import { shapeflow } from '../cli/command.js';
import { layOut } from '../project/folder.js';

const PEOPLE = 'id,age,wage,hours,state,sex\n1,22,19,25,B,f\n2,29,30,30,C,m\n';
const START = 'library(ggplot2); library(dplyr); d <- read.csv("people.csv")\n';

const resultsOf = async (code: string, options?: LineageOptions) =>
  (await analyze({ sources: { 'main.R': START + code, 'people.csv': PEOPLE } })).lineage(options).results;

const outline = async (code: string, options?: LineageOptions) =>
  (await resultsOf(code, options))
    .filter(({ savedBy }) => !savedBy)
    .map(({ kind, line, paths, sources, complete }) =>
      [`${kind}@${line}`, ...paths, ...sources.map(({ column }) => column), ...(complete ? [] : ['?'])].join(' '),
    );

describe('results', () => {
  it.each([
    [
      'a device takes each plot with its additions',
      'pdf("f.pdf")\nplot(d$age)\nlines(d$wage)\nprint(ggplot(d, aes(id, hours)) + geom_point())\ndev.off()\nhist(d$id)',
      ['figure@3 f.pdf age wage', 'figure@5 f.pdf hours id', 'figure@7 id'],
    ],
    [
      'a device that a helper draws to',
      'show <- function(v) hist(v)\npng("f.png")\nshow(d$age)\ndev.off()',
      ['figure@2 f.png age'],
    ],
    [
      'a plot that is printed into a device later',
      'p <- ggplot(d, aes(age)) + geom_bar()\npng("f.png")\np\ndev.off()',
      ['figure@4 f.png age'],
    ],
    ['a device with nothing in view', 'png("f.png")\ndev.off()', ['figure@2 f.png ?']],
    [
      'a saved plot has the layers that are added on the way',
      'p <- ggplot(d, aes(age, wage))\nggsave("f.png", p + geom_line(aes(y = hours)))',
      ['figure@3 f.png age hours wage'],
    ],
    ['the last plot', 'ggplot(d, aes(state)) + geom_bar()\nggsave("f.png")', ['figure@3 f.png state']],
    [
      'a sink takes what is printed until it ends',
      'sink("log.txt")\nmean(d$age)\nx <- d$id\nprint(table(d$sex))\nsink()\nmean(d$wage)',
      ['table@2 log.txt age sex'],
    ],
    ['text that is written', 'cat(mean(d$age), file = "n.tex")', ['table@2 n.tex age']],
    [
      'a helper gives one for each call, and none without a call',
      'fit <- function(y) lm(reformulate("age", y), d)\nunused <- function() lm(id ~ age, d)\nfor (y in c("wage", "hours")) fit(y)',
      ['model@2 age wage', 'model@2 age hours'],
    ],
    ['an unknown function is a gap', 'lm(wage ~ age, polish(d))', ['model@2 age wage ?']],
  ])('%s', async (_, code, expected) => {
    expect(await outline(code)).toEqual(expected);
  });

  it('a table keeps the restrictions of its models apart', async () => {
    const [table] = await resultsOf(
      'd <- d[d$age > 20, ]\na <- lm(wage ~ id, d)\nb <- lm(wage ~ id, filter(d, sex == "f"))\nstargazer::stargazer(a, b, out = "t.tex")',
      { of: 't.tex' },
    );
    const lines = (steps) => steps.map(({ line }) => line);
    expect(lines(table.restrictions)).toEqual([2]);
    expect(table.models.map(({ name, restrictions }) => [name, lines(restrictions)])).toEqual([
      ['a', [2]],
      ['b', [2, 4]],
    ]);
  });

  it("the restrictions of an earlier script come before a later one's", async () => {
    const sources = {
      '1.R': 'd <- read.csv("people.csv")\nd$a <- log(d$age)\nd$b <- log(d$a)\nsaveRDS(d[d$age > 20, ], "d.rds")',
      '2.R': 'lm(wage ~ id, na.omit(readRDS("d.rds")))',
      'people.csv': PEOPLE,
    };
    const { restrictions } = (await analyze({ sources })).lineage().results.at(-1);
    expect(restrictions.map(({ file }) => file)).toEqual(['1.R', '2.R']);
  });

  it('a variable has the chain that made it, through a file', async () => {
    const [model] = await resultsOf(
      'd |> filter(age > 1) |> mutate(pay = wage * hours, old = age > 60) |> saveRDS("c.rds")\ne <- readRDS("c.rds")\ne$lp <- log(e$pay)\nm <- lm(lp ~ id, e)',
      { of: '5@m' },
    );
    expect(model.restrictions.map(({ code }) => code)).toEqual(['filter(age > 1)']);
    expect(model.variables.map(({ name, chain }) => [name, chain.map(({ code }) => code)])).toEqual([
      ['lp', ['pay = wage * hours', 'saveRDS("c.rds")', 'e$lp <- log(e$pay)']],
      ['id', ['saveRDS("c.rds")']],
    ]);
  });
});

describe('questions', () => {
  const code =
    'fit <- function(t) lm(wage ~ age, t)\na <- fit(d)\nb <- fit(d[d$sex == "f", ])\nv <- d$hours * 2\nlm(id ~ age, polish(d))';

  it('a call of a helper names its own result', async () => {
    expect(await outline(code, { of: '4@b' })).toEqual(['model@2 age sex wage']);
  });

  it('any other value can be asked for', async () => {
    expect(await outline(code, { of: '5@v' })).toEqual(['data@5 hours']);
  });

  it('a column gives the results that it reaches, and those that it may', async () => {
    const results = await resultsOf(code, { column: 'people.csv:sex' });
    expect(results.map(({ calls, dependence }) => [calls[0]?.line, dependence])).toEqual([
      [4, 'indirect'],
      [undefined, 'perhaps'],
    ]);
  });

  it('the command names a file that is not there, and the query answers', () => {
    const cwd = layOut({ 'main.R': START + code, 'people.csv': PEOPLE });
    const refused = shapeflow(['lineage', '.', '--column', 'peple.csv:sex'], { cwd });
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('people.csv')]);
    const { stdout } = shapeflow(['query', '@column-lineage (4@b)', 'main.R', '-f', 'json'], { cwd });
    expect(JSON.parse(stdout)['column-lineage'].results).toMatchObject([
      { kind: 'model', restrictions: [{ line: 4 }] },
    ]);
  });
});

describe('a table of more columns than are traced at once', () => {
  const names = Array.from({ length: 1200 }, (_, i) => `c${i}`);
  const columnsBehind = async (code: string) => {
    const sources = {
      'main.R': `library(dplyr); d <- read.csv("wide.csv")\n${code}`,
      'wide.csv': `${names.join()}\n${names.map((_, i) => i).join()}\n`,
    };
    return (await analyze({ sources })).lineage().results[0]?.sources.map(({ column }) => column);
  };

  it('still gives a model its own columns', async () => {
    expect(await columnsBehind('d$k <- d$c4\nlm(c1 ~ k, d[d$c3 > 0, ])')).toEqual(['c1', 'c3', 'c4']);
  });

  it('has all its columns behind the file that it is written to', async () => {
    expect(await columnsBehind('d$c5 <- NULL\nwrite.csv(d, "out.csv")')).toEqual(
      names.filter((name) => name !== 'c5').sort(),
    );
  });

  it('loses no source in a call that sets every column', async () => {
    const code = 'k <- mean(cars$dist)\ne <- mutate(d, across(everything(), ~ .x + k))\nlm(c1198 ~ c1199, e)';
    expect(await columnsBehind(code)).toEqual(expect.arrayContaining(['c1198', 'c1199', 'dist']));
  });
});
