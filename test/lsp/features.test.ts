import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type * as lsp from 'vscode-languageserver/node';
import { Editor, type Files } from './editor.js';

const editor = new Editor();
beforeAll(() => editor.start());
afterAll(() => editor.stop());

const DATA = { 'data/people.csv': 'id,wage,home town\n1,2.5,Ås\n2,3,Bø\n', 'data/firms.csv': 'id,size\n1,10\n' };
const START = `library(dplyr); library(tidyr); library(ggplot2); library(data.table)
d <- readr::read_csv("data/people.csv")
firms <- read.csv("data/firms.csv"); dt <- as.data.table(d)
`;
const PEOPLE = ['id', 'wage', 'home town'];
const withCode = (code: string): Files => ({ ...DATA, 'main.R': START + code });

describe('completion', () => {
  const items = async (files: Files) => (await editor.askIn<lsp.CompletionList>(files, 'completion')).items;
  const labels = async (files: Files) => (await items(files)).map(({ label }) => label);

  it.each<[string, string[]]>([
    ['d$‸', PEOPLE],
    ['d$wa‸\nx <- 1', PEOPLE],
    ['d[["‸', PEOPLE],
    ['d[["‸"]]', PEOPLE],
    ['d[[‸', PEOPLE],
    ['d[, c("id", "‸', PEOPLE],
    ['if (d$‸', PEOPLE],
    ['for (i in seq_along(d$‸\n  print(i)\n}', PEOPLE],
    ['d$‸ <- 1', PEOPLE],
    ['d %>% filter(‸', PEOPLE],
    ['d |> filter(wage > mean(‸ # a comment', PEOPLE],
    ['d %>% mutate(a = 1, b = ‸', [...PEOPLE, 'a']],
    ['d %>%\n  mutate(a = log(‸\n         b = 2) %>%\n  select(a)', PEOPLE],
    ['d %>%\n  rename(pay = wage) %>%\n  select(id, ‸\nx <- 1', ['id', 'pay', 'home town']],
    ['d %>% group_by(id) %>% summarise(m = mean(wage)) %>% arrange(desc(‸', ['id', 'm']],
    ['d %>% mutate(across(c(‸', PEOPLE],
    ['d %>% select(all_of(c("‸', PEOPLE],
    ['d %>% filter(.data$‸', PEOPLE],
    ['d %>% pivot_longer(‸', PEOPLE],
    ['d %>% pivot_longer(wage) %>% count(‸', ['id', 'home town', 'name', 'value']],
    ['left_join(d, firms, by = "‸', [...PEOPLE, 'size']],
    ['d %>% left_join(firms, join_by(‸', [...PEOPLE, 'size']],
    ['merge(d, firms, by = c("‸', [...PEOPLE, 'size']],
    ['dt[‸', PEOPLE],
    ['dt[wage > 1, .(m = mean(‸', PEOPLE],
    ['dt[, a := 1][, .N, by = ‸', [...PEOPLE, 'a']],
    ['dt[, .N, by = "‸', PEOPLE],
    ['ggplot(d, aes(x = ‸', PEOPLE],
    ['d %>% ggplot() +\n  geom_point(aes(id, ‸', PEOPLE],
    ['p <- ggplot(d)\np + facet_wrap(~‸', PEOPLE],
    ['ggplot(d) + geom_line(data = firms, aes(‸', ['id', 'size']],
    ['lm(wage ~ ‸, data = d)', PEOPLE],
    ['lm(data = firms, size ~ log(‸', ['id', 'size']],
    ['lm(wage ~ ‸', [...PEOPLE, 'size']],
    ['with(d, mean(‸', PEOPLE],
    ['subset(firms, ‸', ['id', 'size']],
    ['f <- function(x) {\n  x %>% filter(‸\n}\nf(firms)', ['id', 'size']],
    ['f <- function(x, v) summarise(x, mean({{ v }}))\nf(firms, ‸', ['id', 'size']],
    ['broken(1, 2\nx <- list(a = 1, b = list(c = 2))\nx$b$‸', ['c']],
    ['read.csv("‸', ['data']],
    ['read.csv("data/p‸, sep = ";")', ['firms.csv', 'people.csv']],
    ['read.csv(file.path("data", "‸', ['firms.csv', 'people.csv']],
    ['saveRDS(d, "data/clean.rds")\nreadRDS("data/‸")', ['firms.csv', 'people.csv', 'clean.rds']],
    ['x <- ‸', []],
    ['print(‸', []],
    ['d %>% filter(id == "‸', []],
    ['d %>% filter(id > 1) # d$‸', []],
    ['d["‸", ]', []],
  ])('%j', async (code, expected) => expect(await labels(withCode(code))).toEqual(expected));

  it('gives types and origins', async () => {
    const found = await items(withCode('d <- mutate(d, rich = wage > 2)\nd$‸'));
    expect(found.map(({ detail }) => detail)).toEqual([
      'number, from data/people.csv',
      'number, from data/people.csv',
      'string, from data/people.csv',
      'bool, from main.R:4',
    ]);
  });

  it.each([
    ['d$ho‸', 'd$`home town`'],
    ['filter(d, `home t‸', 'filter(d, `home town`'],
    ['filter(d, `h‸x` == 1)', 'filter(d, `home town` == 1)'],
    ['d[["ho‸', 'd[["home town"'],
    ["d[['ho‸m']]", "d[['home town']]"],
    ['d[[‸]]', 'd[["home town"]]'],
    ['"😀é"; d$h‸', '"😀é"; d$`home town`'],
  ])('spells the name in %j', async (code, expected) => {
    const edit = (await items(withCode(code))).find(({ label }) => label === 'home town')?.textEdit as lsp.TextEdit;
    expect(editor.applied({ changes: { [editor.uriOf('main.R')]: [edit] } })['main.R']).toBe(START + expected);
  });

  it.each(['report.Rmd', 'report.qmd'])('works in the chunks and the inline code of %s, with CRLF', async (name) => {
    const page = (rest: string) =>
      `# Tïtle\n\n\`\`\`{r}\nd <- data.frame(größe = 1)\n\`\`\`\n\n${rest}\n`.replaceAll('\n', '\r\n');
    expect(await labels({ [name]: page('```{r}\nwith(d, mean(gr‸\n```\n\nText (') })).toEqual(['größe']);
    expect(await labels({ [name]: page('It is `r mean(d$‸`.') })).toEqual(['größe']);
    expect(await labels({ [name]: page('It is d$‸') })).toEqual([]);
    expect(await labels({ [name]: page('```{python}\nd$‸\n```') })).toEqual([]);
  });

  it('knows a file that another script writes', async () => {
    const files = { '1.R': 'write.csv(data.frame(a = 1), "x.csv", row.names = FALSE)', '2.R': 'read.csv("x.csv")$‸' };
    expect(await labels(files)).toEqual(['a']);
  });
});

describe('hover', () => {
  const shown = async (code: string) =>
    ((await editor.askIn<lsp.Hover | null>(withCode(code), 'hover'))?.contents as lsp.MarkupContent | undefined)?.value;

  it('shows the columns of a table, and no value of its file', async () => {
    const text = await shown('‸d');
    expect(text).toMatch(
      /^d: dataset\(id, wage, `home town`\).*\n {2}id +number\n {2}wage +number\n {2}`home town` +string$/,
    );
    expect(await shown('d$`home‸ town`')).not.toContain('Ås');
  });

  it.each(['lm(p‸ay ~ id, e)', 'e$p‸ay', 'select(e, pay‸)'])(
    'shows the type and lineage of the column in %j',
    async (code) => {
      expect(await shown(`e <- mutate(d, pay = wage * 12)\n${code}`)).toBe(
        'pay: column, number (main.R:4)\nfrom\n  data/people.csv: wage\nthrough\n  main.R:4  pay = wage * 12',
      );
    },
  );

  it('says why a value is unknown', async () => {
    expect(await shown('x <- mystery(1)\n‸x')).toMatch(/^x: unknown \(.*`mystery`.*\)\nsince main.R:4$/);
  });

  it('leaves functions to other servers', async () => expect(await shown('me‸an(1)')).toBeUndefined());
});

it('hints at the columns that each stage gains and loses', async () => {
  const code = '‸d %>%\n  mutate(pay = wage * 12) %>%\n  filter(pay > 1) %>%\n  select(id, `a b` = pay)';
  const range = { start: { line: 0, character: 0 }, end: { line: 9, character: 0 } };
  const hints = await editor.askIn<lsp.InlayHint[]>(withCode(code), 'inlayHint', { range });
  expect(hints.map(({ position, label }) => [position.line, position.character, label])).toEqual([
    [4, 25, '+pay'],
    [6, 25, '+`a b` −wage −`home town` −pay'],
  ]);
});

describe('definition and references', () => {
  const places = async (files: Files, method: string, includeDeclaration = true) =>
    (await editor.askIn<lsp.Location[]>(files, method, { context: { includeDeclaration } })).map((one) =>
      editor.describe(one),
    );

  it.each<[string, string[]]>([
    ['filter(d, wa‸ge > 1)', ['data/people.csv:1 wage']],
    ['read.csv("data/people.csv")$home.t‸own', ['data/people.csv:1 home town']],
    ['e <- mutate(d, wage = wage * 2)\ne$w‸age', ['main.R:4 wage']],
    ['d$pay <- 1\nd$x <- 2\nlm(p‸ay ~ x, d)', ['main.R:4 pay']],
    ['dt[, pay := 1]\ndt[, sum(p‸ay)]', ['main.R:4 pay']],
    ['dt[, .(m = mean(wage)), by = id][order(‸m)]', ['main.R:4 m']],
    ['e <- pivot_longer(d, wage, names_to = "key")\ncount(e, k‸ey)', ['main.R:4 "key"']],
    ['f <- function(x) mutate(x, z = 1)\nf(d)$‸z', ['main.R:4 z']],
    ['if (runif(1) > 0.5) d$a <- 1 else\nd$a <- 2\nd$‸a', ['main.R:4 a', 'main.R:5 a']],
    ['limit <- 2\nfilter(d, wage > li‸mit)', ['main.R:4 limit']],
  ])('finds the definition in %j', async (code, expected) =>
    expect(await places(withCode(code), 'definition')).toEqual(expected),
  );

  const sourced = (code: string): Files => ({
    'R/tools.R': 'rate <- 2\nscale_up <- function(x) x * rate\nother <- function(rate) rate',
    'main.R': `source("R/tools.R")\n${code}`,
  });

  it('follows source()', async () => {
    expect(await places(sourced('sca‸le_up(rate)'), 'definition')).toEqual(['R/tools.R:2 scale_up']);
    expect(await places(sourced('scale_up(ra‸te)'), 'definition')).toEqual(['R/tools.R:1 rate']);
    expect(await places(sourced('source("R/to‸ols.R")'), 'definition')).toEqual(['R/tools.R:1']);
    expect(await places(sourced('scale_up(ra‸te)'), 'references')).toEqual([
      'R/tools.R:1 rate',
      'R/tools.R:2 rate',
      'main.R:2 rate',
    ]);
    expect(await places(sourced('sca‸le_up(1)\nsapply(1:2, scale_up)'), 'references', false)).toEqual([
      'main.R:2 scale_up',
      'main.R:3 scale_up',
    ]);
  });

  it('follows a generated file, and a name that another script leaves', async () => {
    const first = { '1.R': 'rate <- 2\nd <- data.frame(a = 1)\nsaveRDS(d, "d.rds")\nsave(d, file = "d.RData")' };
    expect(await places({ ...first, '2.R': 'readRDS("d.rds")$‸a' }, 'definition')).toEqual(['1.R:2 a']);
    expect(await places({ ...first, '2.R': 'load("d.RData")\nd$‸a' }, 'definition')).toEqual(['1.R:2 a']);
    expect(await places({ ...first, '2.R': 'print(ra‸te)' }, 'definition')).toEqual(['1.R:1 rate']);
  });

  it('keeps a column apart from a variable and from the column of another table', async () => {
    const code = 'wage <- 1\nfilter(d, w‸age > 1)\ndata.frame(wage = 2)$wage\nd[["wage"]] + wage';
    expect(await places(withCode(code), 'references')).toEqual([
      'data/people.csv:1 wage',
      'main.R:5 wage',
      'main.R:7 "wage"',
    ]);
  });
});

describe('rename', () => {
  const renamed = async (files: Files, newName = 'income') =>
    editor.applied(await editor.askIn<lsp.WorkspaceEdit>(files, 'rename', { newName }));
  const MAKE = 'd <- mutate(d, p‸ay = wage * 12)\n';
  /** `PAY` is a `pay` that must stay. */
  const spelt = (code: string, name: string) => code.replace('‸', '').replaceAll('pay', name).replaceAll('PAY', 'pay');

  it.each([
    'd$pay; d[["pay"]]; d[, c("id", \'pay\')]; d$pay[1] <- 0',
    'd %>% filter(pay > 1, .data$pay < 9) %>% group_by(id) %>% summarise(pay = sum(pay)) %>% arrange(desc(pay))',
    'select(d, -pay); select(d, all_of("pay")); rename(d, other = pay); mutate(d, pay = NULL)',
    'm <- lm(log(pay) ~ id, data = d)\nn <- lm(id ~ pay, data = d)\npredict(n, data.frame(pay = 1))',
    'coef(lm(id ~ pay, d))["pay"]; mutate(d, across(c(id, pay), log))',
    'f <- pay ~ id\nlm(f, d)',
    'bands <- data.frame(pay = 1, band = "a")\nleft_join(d, bands, by = "pay"); merge(d, bands); bands$pay',
    'left_join(d, firms, by = c(pay = "size")); left_join(d, firms, join_by(pay == size))',
    'ggplot(d, aes(id, pay)) + geom_point(aes(size = pay)) + labs(y = "PAY")',
    't <- as.data.table(d)\nt[pay > 1, pay := 0][, .(m = mean(pay)), by = "pay"]',
    'f <- function(x) x$pay\nf(d); with(d, pay); replace_na(d, list(pay = 0))',
    'PAY <- 3; print(PAY); other <- data.frame(PAY = 1); other$PAY',
  ])('renames in %j', async (code) => {
    const files = withCode((MAKE + code).replaceAll('PAY', 'pay'));
    expect(await renamed(files)).toEqual({ 'main.R': START + spelt(MAKE + code, 'income') });
  });

  it('goes through generated files and notebooks, and adds backticks', async () => {
    const page = (name: string) => `\`\`\`{r}\r\ne <- readRDS("clean.rds")\r\nmean(e$${name})\r\n\`\`\`\r\n`;
    const files = { ...withCode(`${MAKE}saveRDS(d, "clean.rds")\nd["pay"]`), 'report.Rmd': page('pay') };
    expect(await renamed(files, 'år lønn')).toEqual({
      'main.R': `${START}d <- mutate(d, \`år lønn\` = wage * 12)\nsaveRDS(d, "clean.rds")\nd["år lønn"]`,
      'report.Rmd': page('`år lønn`'),
    });
  });

  it('renames a column that `names<-` has named', async () => {
    const code = 'names(firms) <- c("id", "pay")\nfirms$p‸ay';
    expect(await renamed(withCode(code))).toEqual({ 'main.R': START + spelt(code, 'income') });
  });

  it.each<[string, RegExp]>([
    ['v <- "pay"\nd[[v]]', /main.R:5: the string "pay" may name the column/],
    ['d[[paste0("p", "ay")]]', /main.R:5: /],
    ['d[[readline()]]', /main.R:5: the name of this column is computed/],
    ['mystery(d)', /main.R:5: the table is given to `mystery`/],
    ['mystery()$pay', /main.R:5: it is not known whether this `pay`/],
    ['lm(as.formula("pay ~ id"), d)', /main.R:5: this string may be code/],
    ['mutate(d, across(starts_with("pa"), log))', /main.R:5: this pattern/],
    ['d[, grep("^pa", names(d))]', /main.R:5: /],
    ['summarise(d, across(pay, list(m = mean)))', /main.R:5: more than that one name/],
    ['d$income <- 1', /main.R:5: this table has a column `income` already/],
    ['income <- 2\nfilter(d, wage > income)', /main.R:6: this `income` would mean the column/],
    ['mean(d$pay))', /main.R:5: this statement has a syntax error/],
    ['coef(lm(id ~ log(pay), d))["log(pay)"]', /main.R:5: /],
    ['as.data.frame(d)$pa', /main.R:5: /],
  ])('refuses at %j', async (code, message) => {
    await expect(renamed(withCode(MAKE + code))).rejects.toThrow(message);
  });

  it("refuses a raw file's column before a name is asked for, and leaves variables to other servers", async () => {
    await expect(editor.askIn(withCode('d$wa‸ge'), 'prepareRename')).rejects.toThrow(
      /main.R:2: `wage` comes from data\/people.csv/,
    );
    expect(await editor.askIn(withCode('‸d'), 'prepareRename')).toBeNull();
    expect(await editor.askIn(withCode(MAKE), 'prepareRename')).toMatchObject({ placeholder: 'pay' });
  });
});

describe('quick fixes', () => {
  it.each([
    ['cars[, "sped"]', 'Change to speed', 'cars[, "speed"]'],
    ['dplyr::mutate(cars, sped = sped * 2)', 'Change to speed', 'dplyr::mutate(cars, sped = speed * 2)'],
    ['total <- 1\nprint(totl)', 'Change to total', 'total <- 1\nprint(total)'],
    [
      '# Cars\r\nx <- 1\r\nmutate(cars, a = x)',
      'Add library(dplyr)',
      '# Cars\r\nlibrary(dplyr)\r\nx <- 1\r\nmutate(cars, a = x)',
    ],
    [
      'library(stats)\nmutate(cars, a = 1)',
      'Add library(dplyr)',
      'library(stats)\nlibrary(dplyr)\nmutate(cars, a = 1)',
    ],
    [
      '{\n  cars[, "a"]\n}',
      'Ignore undefined-column on this line',
      '{\n  # shapeflow: ignore undefined-column\n  cars[, "a"]\n}',
    ],
    [
      '# shapeflow: ignore dollar-null -- why\ncars[, "a"]',
      'Ignore undefined-column on this line',
      '# shapeflow: ignore dollar-null, undefined-column -- why\ncars[, "a"]',
    ],
  ])('mends %j', async (code, title, expected) => {
    await editor.enter({});
    const { textDocument } = await editor.type('new.R', code);
    const diagnostics = await editor.diagnostics('new.R');
    const actions = await editor.ask<lsp.CodeAction[]>('codeAction', {
      textDocument,
      range: diagnostics[0]?.range,
      context: { diagnostics },
    });
    const { edit = {} } = actions.find((action) => action.title === title) ?? {};
    expect(editor.applied(edit)).toEqual({ 'new.R': expected });
    await editor.type('new.R', expected);
    expect(await editor.diagnostics('new.R')).toEqual([]);
  });
});
