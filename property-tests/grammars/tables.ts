/**
 * What the grammars of packages share. A `full` table has at least the columns `a` and `v` (numbers), `b` (strings),
 * `g` (groups) and `k` (logical), so that code can name them; of any other `table`, no column is taken for granted.
 * For `flat`, see assumptions.ts.
 */
import { lines, type Rules } from './grammar.js';

export const TABLE_PRELUDE = {
  s1: '"a"',
  v1: 'c("a", "v")',
  x1: 'NULL',
  x2: '1',
  // An identity that the analysis cannot see through.
  u1: 'function(p) unserialize(serialize(p, NULL))',
};

export const TABLE_RULES: Rules = {
  X: ['x1', 'x2'],
  column: ['a', 'b', 'g', 'k', 'v'],
  measure: ['a', 'v'],
  key: ['g', 'b', 'k'],
  fresh: ['z', 'y', 'n'],
  target: ['z', 'y', 'n', 'a', 'b', 'g'],
  coin: ['runif(1) < 0.5'],
  columns: lines(`
    a = 1:3, b = c("p_1", "q_2", "p_3"), g = c("u", "w", "u"), k = c(TRUE, FALSE, TRUE), v = c(0.5, 2, 4)
    g = factor(c("u", "w", "w", "u")), a = c(2, NA, 2, 5), v = runif(4), k = c(TRUE, NA, FALSE, TRUE), b = c("p_1", "p_1", NA, "r")
    k = TRUE, b = "p_1", a = 1, v = 2L, g = "u" ¦ a = seq_len(sample(3, 1)), v = 1, b = "q_2", g = sample(c("u", "w"), 1), k = FALSE, z = 0`),
  lookupColumns: lines(`
    g = c("u", "w"), w = c(10, 20) ¦ g = c("u", "u", "t"), a = c(1, 2, 9), w = c("i", "j", "i") ¦ w = TRUE, g = "t", z = "s"`),
  predicate: lines(`a > 1 ¦ k ¦ g == "u" ¦ !is.na(b) ¦ v > 100 ¦ a %in% 1:2 & k ¦ runif(length(a)) < 0.5`),
  numbers: lines(`
    1 ¦ <measure> ¦ a + v ¦ <measure> * 2 ¦ mean(<measure>) ¦ cumsum(<measure>) ¦ as.numeric(k) ¦ nchar(b) ¦ round(<numbers>) ¦ pmax(<numbers>, 1)`),
  cells: lines(`
    1 ¦ "s" ¦ NA ¦ <column> ¦ <numbers> ¦ <numbers> ¦ (<predicate>) ¦ paste(<column>, <column>) ¦ factor(<column>) ¦ as.character(<column>)
    ifelse(<predicate>, <numbers>, NA) ¦ ifelse(k, "s", 0) ¦ as.Date("2020-01-01") + a ¦ cut(v, c(0, 1, 9)) ¦ (if (<coin>) <cells> else <cells>)`),
  statistic: lines(`
    1 ¦ sum(<measure>) ¦ mean(<numbers>) ¦ length(<column>) ¦ <column>[1] ¦ any(k) ¦ paste(b, collapse = "") ¦ sd(v) ¦ median(<measure>, na.rm = TRUE)`),
  test: lines(`
    <coin> ¦ <coin> ¦ TRUE ¦ nrow(<D>) > 2 ¦ "z" %in% names(<D>) ¦ ncol(<D>) == 5 ¦ is.data.frame(<X>) ¦ is.null(<D>$z)
    inherits(<D>, "tbl_df") ¦ inherits(<D>, "data.table")`),
  any: lines(`
    <table> ¦ <table> ¦ <table> ¦ <table> ¦ <table> ¦ <table> ¦ names(<table>) ¦ dim(<table>) ¦ (<full>)$<column> ¦ (<table>)[[1]] ¦ as.list(<table>)
    lapply(<table>, class) ¦ list(a = <table>, <full>) ¦ sapply(<table>, is.numeric) ¦ as.matrix(flat <- <table>)`),
  assignment: lines(`<X> <- <any> ¦ <X> <- <table> ¦ <X> <- <table> ¦ <D> <- <full>`),
  statement: lines(`
    <assignment> ¦ <assignment> ¦ <assignment> ¦ <assignment> ¦ <update> ¦ <update> ¦ if (<test>) { <statement> } else { <statement> } ¦ if (<test>) { <statement> }
    for (s1 in c("a", "v")) { <statement> } ¦ for (i in seq_len(sample(0:2, 1))) { <statement>; <statement> }
    try({ <statement>; if (<coin>) stop("no"); <statement> }, silent = TRUE)`),
  line: lines(`
    <statement> ¦ <statement> ¦ <statement> ¦ <assignment> ¦ <assignment> ¦ <assignment> ¦ <assignment> ¦ s1 <- sample(c("a", "v"), 1)
    v1 <- sample(c("a", "v"), sample(2, 1)) ¦ x1 <- <any> ↵ seam <- x1; x1$z <- 1`),
};
