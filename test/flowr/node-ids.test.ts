import { describe, expect, it } from 'vitest';
import { flowrEdgesOf } from '../../src/flowr/dataflow.js';
import { ScriptParser } from '../../src/flowr/parser.js';
import { idMismatches } from './id-mismatches.js';

const EVERY_CONSTRUCT = String.raw`
a <- 1; b = 2L; 3i -> c1; d <<- "s"; r"(raw #)" ->> e; ${'`odd name`'} <- NULL
"quoted" <- c(TRUE, F, NA, NA_real_, Inf, NaN, 0x1F, 1e-3)
f <- function(x, y = a + 1, ...) # a comment before the body
  x[[1]]$m@s[, 2, drop = FALSE][]
g <- \(z) { z; (z); {}; ..1 }
stats::lm(y ~ x, data = ); base:::c; f(, 1); f(1)(2); (function() 1)(); "f"(1); x$"m"; x$f(1)
-a + !b * (c1 ^ 2) ** 3 %in% 1:2 %o% d; ~ x; a && b || a >= b; dt[, k := 1]
if (a) b else if (b) { a } else NULL
if (a) { b }
for (i in 1:2) { if (i) next else break }
for (i in a) b
while (a) repeat break
a |> f(1) |> g(z = _)
a %>% f(.) %>% g %T>% print() %$% m
a %<>% f() %>% g()
names(a)[2] <- "n"; ${'`<-`'}(a, 1); switch(a, "k" = , b = 2)
`;

const INFIX = '? <- <<- := = -> ->> ~ | || & && < == + - * / %o% : ^ **'.split(' ');
const PREFIX = ['?', '~', '!', '-', '+', 'repeat', 'while (p)', 'for (i in p)', '\\(p = q)', 'if (p)', 'if (p) q else'];

/** Ids follow the tree, so they differ where two operators nest otherwise than in flowR's grammar. */
const EVERY_PAIR = INFIX.flatMap((second) => [
  ...INFIX.map((first) => `a ${first} b ${second} c`),
  ...PREFIX.flatMap((first) => [`${first} a ${second} b`, `a ^ ${first} b$m ${second} c[1]`]),
]).filter((code) => !/(<|==) b (<|==) /.test(code));

describe('node ids', () => {
  it("are flowR's own, for every construct and in a later file too", async () => {
    const parser = new ScriptParser();
    for (const path of ['first.R', 'second.R']) {
      const { compared, mismatches } = await idMismatches(parser.parse(path, EVERY_CONSTRUCT));
      expect(mismatches).toEqual([]);
      expect(compared).toBeGreaterThan(150);
    }
  });

  it.each([
    ['long lists', `x[${'1, k = f(2), , '.repeat(400)}]; function() {${'a <- 1\n'.repeat(700)}}`],
    [
      'deep trees',
      `a${' %in% b'.repeat(90)}; ${'if (a) { f('.repeat(30)}1${') }'.repeat(30)}; -${'function() { '.repeat(45)}1${'}'.repeat(45)}`,
    ],
    ["spellings that flowR's grammar refuses", 'd$return[[1] ] %\\% 0x1.8p1; f(NULL = r"(a))"); ..1a; a = b <- 1'],
    ['every pair of operators', [...EVERY_PAIR, 'a * b |> f() %o% c + d:e |> g()'].join('\n')],
    ['the statements around a broken one', 'a <- 1\nb <- c(1, 2\nd <- a'],
  ])("are flowR's own for %s", async (_, code) => {
    const { compared, mismatches } = await idMismatches(new ScriptParser().parse('main.R', code));
    expect(mismatches).toEqual([]);
    expect(compared).toBeGreaterThan(5);
  });

  it("give flowR's dataflow analysis every construct", () => {
    const { body } = new ScriptParser().parse('main.R', EVERY_CONSTRUCT);
    const edges = flowrEdgesOf(body);
    expect(edges?.reads.map(([use, definition]) => `${use.line}>${definition.line}`)).toContain('8>2');
    expect(edges?.calls.map(([site, callee]) => `${site.line}>${callee.line}`)).toContain('7>4');
  });
});
