import { describe, expect, test } from 'vitest';
import { commentsIn } from '../../src/flowr/comments.js';
import { ScriptParser } from '../../src/flowr/parser.js';
import { brokenStatementsOf } from '../../src/flowr/walk.js';

const parser = new ScriptParser();
const brokenIn = (code: string) => brokenStatementsOf(parser.parse('main.R', code));

test.each([
  ['x <- 1 2', '1:8', 'unexpected `2`; is a comma or operator missing?'],
  ['f(a "secret")', '1:5', 'unexpected string; is a comma'],
  ['p <- "C:\\data"', '1:9', '`\\d` is no escape that R knows'],
  ['p <- "C:\\Users"', '1:9', '`\\U` needs hexadecimal digits'],
  ['p <- "a\\0"', '1:8', 'nul character'],
  ['_a <- 1', '1:1', 'a name cannot start with `_`'],
  ['x <- 1e', '1:6', 'a malformed number'],
  ['if (a) 1\nelse 2', '2:1', '`else` must be on the line where its `if` ends'],
  ['if (a = 1) 2', '1:7', 'write `==` to compare'],
  ['a < b < c', '1:7', 'comparisons cannot be chained'],
  ['d$in', '1:3', 'as a name it needs backticks'],
  ['dplyr::\nx', '1:6', 'unfinished after `::`'],
  ['x <- 1 +\n', '1:8', 'unfinished after `+`'],
  ['function(a, a) 1', '1:13', 'the parameter `a` is repeated'],
  ['x |> f', '1:6', 'a call must follow `|>`'],
  ['x |> f(_)', '1:8', 'must be a named argument'],
  ['x |> f(a = g(_))', '1:14', 'the placeholder `_`'],
  ['f(1))', '1:5', 'no bracket is open'],
  ['f(x[1)', '1:6', 'a `[` is still open'],
  ['y <- c(1, 2\nz <- 3', '1:7', 'this `(` is never closed'],
  ['f <- function() {\n  1\ny <- 2\n', '1:17', 'this `{` is never closed'],
  ['x <- "abc\ny <- 1\n', '1:6', 'this `"` is never closed'],
  ['x <- "abc\ny <- "d"\n', '1:6', 'this `"` is never closed'],
  ['x <- “a”\n', '1:6', 'a typographic quotation mark; R needs a straight one'],
  ['x <-\u00a01\n', '1:5', 'a no-break space; R needs a plain one'],
  ['x <- 1\u200b', '1:7', 'the character U+200B'],
  [`${'f('.repeat(600)}${')'.repeat(600)}`, '1:1001', 'nested too deeply'],
])('an error is placed at its cause: %#', (code, place, cause) => {
  const errors = brokenIn(code).map(({ error }) => [`${error.line}:${error.column}`, error.message]);
  expect(errors).toEqual([[place, expect.stringContaining(cause)]]);
});

test.each([
  ['a <- 1\n«b <- 1 2»\nc <- 3'],
  ['a <- 1; «b <- 1 2»; c <- 3'],
  ['«dplyr::»\n«x <- 1 +»'],
  ['«a <- c(1, 2»\nb <- 2\n«c <- f(1))»\nd'],
  ['«a <- c(1,»\nb <- 2'],
  ['«a <- list(b = 1\nc = 2\n)»\nd'],
  ['«a <- read.csv("a.csv)»\nb <- read.csv("b.csv")\nc'],
  ['«p <- "C:\\data\\"»\nq <- "a"'],
  ['«f <- function(x) {\ny <- 1 2\ny\n}»\nz'],
  ['«f <- function(x) {\n  y <- c(1,\n  y\n}»\nz'],
  ['«f <- function(x) {\n  if (x) {\n    1\n}»\nz <- 1'],
  ['«lapply(x, function(i) {\n  i\n)»\nz'],
  ['a\n«for (i in x)\n  b <- 1\n  c <- 2\n}»\nd'],
  ['a\n«}»\nb'],
  ['«d %>%\n  filter(a b) %>%\n  select(a)»\ne'],
  ['«e <- d\n  %>% filter(a)\n  %>% select(a)»\nf'],
  ['«if (a b) {\n  1\n} else\n  2»\nc'],
  ['if (a) {\n  1\n}\n«else {\n  2\n}»\nb'],
  ['a; «x |> f»; b'],
])('an error costs its own statement: %j', (marked) => {
  const code = marked.replace(/[«»]/g, '');
  const expected = Array.from(marked.matchAll(/«([^»]*)»/g), ([, part]) => part);
  expect(brokenIn(code).map(({ start, end }) => code.slice(start, end))).toEqual(expected);
});

test.each([
  ['a <- b = f(k = c d)', 'a b'],
  ['names(d)[i] <- 1 2', 'd'],
  ['d$a b <- 1', 'd b'],
  ['d[1, <- 0', 'd'],
  ['f(1 2) -> names(y)', 'y'],
  ['"s" <- `a b` <- 1 2', 's a b'],
  ['d %<>% f(1 2)', 'd'],
  ['x <– 1', 'x'],
  ['for (i in 1 2) { a = i\n b[i] <- c }', 'i a b'],
  ['f <- function(p) { own <- 1 2; shared <<- p }', 'f shared'],
  ['f <- function(p, q = 1) {', 'f p q'],
  ['plot(x y, main = t)', ''],
])('%j might assign: %s', (code, names) => {
  expect(brokenIn(code).map(({ targets }) => targets.map(({ name }) => name).join(' '))).toEqual([names]);
});

test('comments are found beside a broken statement, and not in strings', () => {
  const code = '# a\nx <- 1 2 # b\ny <- "# c" # d';
  expect(commentsIn(code).map(({ start, end }) => code.slice(start, end))).toEqual(['# a', '# b', '# d']);
});

describe('the search for the ends of broken statements', () => {
  test('gives up where it would take quadratic time', () => {
    const { body } = parser.parse('main.R', 'f({\n'.repeat(50_000));
    expect(body.length).toBeLessThan(1000);
    expect(body.at(-1)).toMatchObject({ endLine: 50_001, error: { message: expect.stringContaining('the rest') } });
  });

  test('goes on through hundreds of errors that end on their line', () => {
    expect(parser.parse('main.R', `${'a b\n'.repeat(900)}x <- 1`).body.at(-1)).toMatchObject({ kind: 'assign' });
  });
});
