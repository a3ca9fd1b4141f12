import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { analyseFiles, dataFiles, type Files, type Judge, startJudge } from './slice-in-r.js';

let judge: Judge;
beforeAll(async () => void (judge = await startJudge()), 120_000);
afterAll(() => judge.close());

/** `¦` breaks a line, and `--- name ---` starts a further file. */
function filesOf(text: string): Files {
  const pieces = `--- main.R ---${text.replaceAll(' ¦ ', '\n')}`.split(/\s*--- (\S+) ---\s*/).slice(1);
  return Object.fromEntries(pieces.flatMap((name, at) => (at % 2 === 0 ? [[name, pieces[at + 1]]] : [])));
}

function resultIn(files: Files): string {
  for (const [name, text] of Object.entries(files)) {
    const line = text.split('\n').findIndex((one) => /\br <- /.test(one));
    if (line >= 0) return `${name}:${line + 1}@r`;
  }
  return 'out.txt';
}

async function sliceOf(text: string, result?: string) {
  const files = filesOf(text);
  return (await analyseFiles(files)).slice(result ?? resultIn(files));
}

/** The result is `r`, or else out.txt. No statement with the word `unused` is needed. */
const CASES: Record<string, string> = {
  variables: 'a <- 1 ¦ unused <- 2 ¦ a <- a + 1; unused <- 3 ¦ r <- a ¦ a <- "unused"',
  'branches and loops':
    'n <- 0 ¦ for (i in 1:9) { ¦ unused <- i ¦ if (i == 2) next ¦ if (i > 4) { print("unused"); break } else unused <- 1 ¦ n <- n + i ¦ } ¦ r <- n',
  'a nested if keeps its else':
    'a <- 0 ¦ k <- nrow(cars[cars$dist > 9, ]) ¦ if (k < 1) if (k > 2) a <- 1 else unused <- 2 else a <- 3 ¦ r <- a',
  'a loop over nothing sets its variable': 'a <- 1 ¦ for (a in list()) unused <- 1 ¦ r <- a',
  'one call of a helper':
    'f <- function(x) x + k ¦ k <- "unused" ¦ k <- 1 ¦ unused <- f(2) ¦ r <- f(3) ¦ k <- 2; unused <- f(4)',
  'a counter':
    'make <- function() { n <- 0; function() n <<- n + 1 } ¦ tick <- make() ¦ tick() ¦ unused <- 1 ¦ tick() ¦ r <- tick()',
  'draws since the seed':
    'set.seed(1) ¦ unused <- rnorm(1) ¦ set.seed(2) ¦ a <- runif(3) ¦ unused <- 1 ¦ if (a[1] > 0) sample(5) ¦ r <- rnorm(1)',
  'a function that seeds': 'f <- function(s) { set.seed(s); runif(1) } ¦ set.seed(9); unused <- f(1) ¦ r <- f(2)',
  'the generator': 'RNGkind("Wichmann-Hill") ¦ set.seed(1) ¦ r <- runif(1) ¦ RNGkind("default")',
  options: 'options(digits = 3) ¦ r <- format(pi) ¦ options(unused = 1)',
  packages: 'library(tools) # unused ¦ library(splines) ¦ r <- unname(coef(lm(dist ~ ns(speed, 2), cars)))',
  'a formula made before its variables': 'f <- y ~ x ¦ x <- 1:4 ¦ y <- c(1, 3, 2, 9) ¦ unused <- 1 ¦ r <- coef(lm(f))',
  'a formula from text': 'w <- cars$speed^2 ¦ v <- "w" ¦ r <- coef(lm(as.formula(paste("dist ~", v)), cars))',
  'a column hides a variable': 'speed <- "unused" ¦ r <- coef(lm(dist ~ speed, cars))',
  'update() reads the data again':
    'd <- cars ¦ m <- lm(dist ~ speed, d) ¦ d$z <- d$speed^2 ¦ r <- coef(update(m, . ~ . + z))',
  'coef() does not': 'd <- cars ¦ m <- lm(dist ~ speed, d) ¦ d$unused <- 1 ¦ r <- coef(m)',
  'quoted code': 'e <- quote(a + 1) ¦ a <- 2 ¦ b <- 3 ¦ r <- eval(e) + eval(parse(text = "b"))',
  'computed code that assigns': 'k <- 2 ¦ for (i in 1:2) eval(parse(text = paste0("v", i, " <- k * ", i))) ¦ r <- v2',
  'assign and get':
    'for (i in 1:2) assign(paste0("v", i), i) ¦ unused <- 1 ¦ r <- get(paste0("v", nrow(cars[cars$speed < 5, ])))',
  'a listing of variables': 'm1 <- 1 ¦ m2 <- 2 ¦ unused <- 3 ¦ r <- mget(ls(pattern = "^m"))',
  'an environment':
    'e <- new.env() ¦ same <- e ¦ put <- function(x, k) x[[k]] <- 1 ¦ put(same, "a") ¦ same$b <- 2 ¦ unused <- 1 ¦ r <- mget(sort(ls(e)), e)',
  'attach and detach':
    'attach(cars) ¦ a <- mean(speed) ¦ detach(cars) ¦ attach(women) # unused ¦ detach(women) ¦ r <- list(a, exists("speed"))',
  rm: 'pi <- 3 ¦ a <- pi ¦ rm(pi) ¦ unused <- 1; rm(unused) ¦ r <- a + pi',
  'an S3 method':
    'format.cash <- function(x, ...) sign ¦ format.unused <- function(x, ...) 1 ¦ sign <- "$" ¦ r <- format(data.frame(a = structure(1, class = c("cash", "AsIs"))))',
  'a replacement function': '`top<-` <- function(x, value) { x[1] <- value; x } ¦ a <- 1:2 ¦ top(a) <- 5L ¦ r <- a',
  'a sourced script': 'k <- 1 ¦ source("a.R") ¦ k <- 2 ¦ source("a.R") ¦ r <- a --- a.R --- a <- k ¦ unused <- 1',
  chdir:
    'source("sub/a.R", chdir = TRUE) ¦ r <- c(a, readLines("x.txt")) --- sub/a.R --- a <- readLines("x.txt") --- sub/x.txt --- in --- x.txt --- out',
  setwd: 'setwd("sub") ¦ unused <- 1 ¦ r <- readLines("x.txt") --- sub/x.txt --- in --- x.txt --- out',
  'a script in a function':
    'f <- function(k) { source("a.R", local = TRUE); a } ¦ a <- 0 ¦ r <- c(f(2), a) --- a.R --- a <- k * 2 ¦ unused <- 1',
  'scripts in a loop':
    'for (s in c("a.R", "b.R", "c.R")) source(s) ¦ r <- b --- a.R --- a <- 1 --- b.R --- b <- a + 1 --- c.R --- unused <- 1',
  'scripts through a helper':
    'run <- function(s) source(s) ¦ run("a.R") ¦ run("unused.R") ¦ r <- a --- a.R --- a <- 1 --- unused.R --- b <- 1',
  'scripts through lapply':
    'invisible(lapply(c("a.R", "b.R"), source)) ¦ r <- b --- a.R --- a <- 1; unused <- 1 --- b.R --- b <- a',
  'a script in an environment': 'e <- new.env() ¦ sys.source("a.R", e) ¦ r <- as.list(e) --- a.R --- a <- 1',
  'a file between statements':
    'dir.create("o") ¦ dir.create("unused") ¦ put <- function(x, p) saveRDS(x, p) ¦ put(1, "o/a.rds") ¦ put(2, "o/unused.rds") ¦ r <- readRDS("o/a.rds")',
  'save and load': 'a <- 1 ¦ save(a, file = "a.RData") ¦ a <- "unused" ¦ load("a.RData") ¦ r <- a',
  'appended lines': 'cat("a\\n", file = "out.txt") ¦ unused <- 1 ¦ cat("b\\n", file = "out.txt", append = TRUE)',
  'a connection':
    'con <- file("x.txt", "w") ¦ writeLines("a", con) ¦ unused <- 1 ¦ writeLines("b", con) ¦ close(con) ¦ r <- readLines("x.txt")',
  'a sink':
    'print("unused") ¦ sink("out.txt") ¦ a <- 1 ¦ unused <- 2 ¦ a ¦ source("a.R") ¦ sink() ¦ print("unused") --- a.R --- "unused" ¦ cat("b\\n")',
};

describe('R gives the same result from the slice', () => {
  it.each(Object.entries(CASES))('%s', async (_title, text) => {
    const files = filesOf(text);
    const probe = resultIn(files) === 'out.txt' ? 'readLines("out.txt")' : 'r';
    const { code } = await sliceOf(text);
    const expected = await judge.outcome(files, [files['main.R']], probe);
    expect(expected).not.toMatch(/^failed/);
    expect(await judge.outcome(dataFiles(files), [code], probe), code).toBe(expected);
    const unneeded = text.split(' ¦ ').flatMap((line) => /^(.*) # unused$/.exec(line)?.[1] ?? []);
    for (const word of ['unused', ...unneeded]) expect(code).not.toContain(word);
  });

  it.each([
    ['in a function', 'f <- function(k) { ¦ r <- k * 2 ¦ 0 } ¦ unused <- 1 ¦ f(4)', '8'],
    [
      'after another session',
      'r <- c(readRDS("a.rds"), exists("k"), pi > 3) --- a.R --- k <- 1; pi <- 0; unused <- 1 ¦ options(digits = 3) ¦ saveRDS(k + pi, "a.rds")',
      'c(1, 0, 1)',
    ],
    [
      'with what another script leaves',
      'r <- f(k) --- a.R --- k <- 2; unused <- 1 --- z.R --- f <- function(x) x + 1',
      '3',
    ],
    [
      "with another script's package",
      'r <- readRDS("b.rds") --- a.R --- library(tools); k <- "x.csv"; unused <- 1 --- b.R --- saveRDS(file_ext(k), "b.rds")',
      '"csv"',
    ],
    [
      'after Rscript',
      'k <- 5 ¦ system("Rscript a.R") ¦ r <- k + readRDS("a.rds") --- a.R --- k <- 1; unused <- 1 ¦ saveRDS(k, "a.rds")',
      '6',
    ],
    ["on another's machine", 'setwd("C:/Users/me/study/sub") ¦ r <- readLines("x.txt") --- sub/x.txt --- in', '"in"'],
    [
      'in a notebook',
      '1 --- n.Rmd --- ```{r one, eval=FALSE} ¦ a <- a + 1 ¦ ``` ¦ ```{r} ¦ a <- 1; unused <- 1 ¦ ``` ¦ ```{r} ¦ <<one>> ¦ r <- a ¦ ```',
      '2',
    ],
  ])('%s', async (_title, text, expected) => {
    const { code } = await sliceOf(text);
    expect(await judge.outcome(dataFiles(filesOf(text)), [code], 'r'), code).toBe(expected);
    expect(code).not.toContain('unused');
  });
});

const statementsOf = (code: string): string =>
  code
    .split('\n')
    .filter((line) => /^[^#]/.test(line))
    .join(' ¦ ');

describe('what a slice keeps', () => {
  it('a change by reference through a call that may give the table itself', async () => {
    const kept = 'library(data.table) ¦ t <- data.table(a = 1) ¦ unique(t)[, b := 2] ¦ (t[])[, c := 3]';
    const { code } = await sliceOf(`${kept} ¦ t[a > 0][, unused := 1] ¦ r <- t`);
    expect(statementsOf(code)).toBe(`${kept} ¦ r <- t`);
  });

  it.each([
    [
      'a device',
      'plot(0) ¦ pdf("a.pdf") ¦ par(mar = 1:4) ¦ k <- 1 ¦ plot(1) ¦ abline(h = 1) ¦ dev.off() ¦ plot(2)',
      'a.pdf',
      'pdf("a.pdf") ¦ par(mar = 1:4) ¦ plot(1) ¦ abline(h = 1) ¦ dev.off()',
    ],
    [
      'the last plot',
      'library(ggplot2) ¦ ggplot(women) ¦ theme_set(theme_bw()) ¦ ggplot(cars) ¦ ggsave("a.png")',
      'a.png',
      'library(ggplot2) ¦ theme_set(theme_bw()) ¦ ggplot(cars) ¦ ggsave("a.png")',
    ],
    [
      'masking order',
      'library(dplyr) ¦ library(survival) ¦ library(MASS) ¦ library(ggplot2) ¦ theme_set(theme_bw()) ¦ r <- dplyr::filter(Boston, rm > 1)',
      undefined,
      'library(dplyr) ¦ library(MASS) ¦ r <- dplyr::filter(Boston, rm > 1)',
    ],
    [
      'an unknown package',
      'library(nobodys) ¦ r <- 1',
      undefined,
      'if (requireNamespace("nobodys", quietly = TRUE)) library(nobodys) ¦ r <- 1',
    ],
    ['its function', 'library(nobodys) ¦ r <- own(1)', undefined, 'library(nobodys) ¦ r <- own(1)'],
    [
      'updates by reference',
      'library(data.table) ¦ a <- data.table(x = 1) ¦ b <- a ¦ c <- copy(a) ¦ f <- function(d) d[, z := 1] ¦ b[, y := 2] ¦ f(a) ¦ f(c) ¦ r <- names(a)',
      undefined,
      'library(data.table) ¦ a <- data.table(x = 1) ¦ b <- a ¦ f <- function(d) d[, z := 1] ¦ b[, y := 2] ¦ f(a) ¦ r <- names(a)',
    ],
    [
      'a workbook',
      'library(openxlsx) ¦ w <- createWorkbook() ¦ k <- 1 ¦ addWorksheet(w, "a") ¦ saveWorkbook(w, "a.xlsx")',
      'a.xlsx',
      'library(openxlsx) ¦ w <- createWorkbook() ¦ addWorksheet(w, "a") ¦ saveWorkbook(w, "a.xlsx")',
    ],
    ['a line alone', 'a <- 1 ¦ b <- 2 ¦ print(a)', 'main.R:3', 'a <- 1 ¦ print(a)'],
  ])('%s', async (_title, text, result, expected) => {
    expect(statementsOf((await sliceOf(text, result)).code)).toBe(expected);
  });

  it('marks each part with its origin', async () => {
    const { code, parts, name } = await sliceOf('source("a.R") ¦ r <- b --- a.R --- a <- 1 ¦ b <- a');
    expect(code).toContain('# a.R:1-2\na <- 1\nb <- a\n\n# main.R:2\nr <- b\n');
    expect([name, parts.map(({ file, line }) => `${file}:${line}`)]).toEqual(['r', ['a.R:1', 'a.R:2', 'main.R:2']]);
  });
});

describe('notices', () => {
  it.each([
    ['password <- "hunter2" ¦ r <- nchar(password)', 'secret'],
    ['r <- read.csv("gone.csv")', 'gone.csv is not in the project'],
    ['source("gone.R") ¦ r <- 1', 'gone.R could not be read'],
    ['r <- runif(1)', 'without a seed'],
    ['r <- nowhere + 1', 'no script defines `nowhere`'],
    ['f <- function() { ¦ r <- 1 }', 'no script calls'],
    ['source("own.R") ¦ r <- a --- own.R --- a <- "hunter2" --- .gitignore --- own.R', 'Git ignores it'],
  ])('%s', async (text, message) => {
    const { code, notices } = await sliceOf(text);
    expect(notices.map((notice) => notice.message)).toEqual([expect.stringContaining(message)]);
    expect(code).toContain(message);
    expect(code).not.toContain('hunter2');
  });
});

it.each([
  ['out/tabel.csv', 'does not write out/tabel.csv; the nearest that it writes: out/table.csv'],
  ['main.R:2@models', 'did you mean main.R:1@model?'],
  ['model', 'say which assignment you mean: main.R:1@model'],
  ['main.R', 'is a script'],
  ['main.R:9', 'no expression on line 9'],
])('--of %s is refused', async (result, message) => {
  await expect(sliceOf('model <- cars ¦ write.csv(cars, "out/table.csv")', result)).rejects.toThrow(message);
});
