// Values that double with each line.
import { each, script } from './text.mjs';

const TABLE = 'library(dplyr); library(tidyr); library(data.table); x <- data.frame(id = 1, a = 2)';

/** For each way: the first value of `x`, and the next. */
const WAYS = {
  merge: [TABLE, 'merge(x, x, by = "id")'],
  left_join: [TABLE, 'left_join(x, x, by = "id", suffix = c("l", "r"))'],
  cbind: [TABLE, 'cbind(x, x)'],
  bind_cols: [TABLE, 'bind_cols(x, x)'],
  'data.frame': [TABLE, 'data.frame(l = x, r = x)'],
  'data.table join': [`${TABLE}; setDT(x)`, 'x[x, on = "id"]'],
  across: [TABLE, 'mutate(x, across(everything(), list(l = log, e = exp)))'],
  'column names': [TABLE, 'transmute(x, across(everything(), log, .names = "{.col}{.col}"))'],
  unnest: [TABLE, 'unnest(tibble(l = list(x), r = list(x)), c(l, r), names_sep = "_")'],
  rows: [TABLE, 'expand.grid(a = x$a, b = c(x$a, x$a))'],
  'c() of lists': ['x <- list(a = 1)', 'c(x, x)'],
  'nested lists': ['x <- list(a = 1)', 'list(a = x, b = x, c = x, d = x)'],
  'named vectors': ['x <- c(a = 1)', 'c(l = x, r = x)'],
  rep: ['x <- list("a")', 'rep(x, 2)'],
  paste: ['x <- letters', 'paste0(c(x, x), x)'],
  gsub: ['x <- rep("aa", 2000)', 'gsub("a", strrep(x[1], 40), x)'],
  'matrix columns': ['x <- cbind(a = 1:2)', 'cbind(x, x)'],
  dimensions: ['x <- diag(2)', 'outer(x, x)'],
  formulas: ['x <- y ~ a', 'update(x, . ~ . + log(.))'],
  'quoted code': ['x <- quote(a)', 'bquote(.(x) + .(x))'],
  closures: ['twice <- function(f) { force(f); function(v) f(f(v)) }; x <- abs', 'twice(x); x(1)'],
};

export const DOUBLING = Object.fromEntries(
  Object.entries(WAYS).map(([name, [start, next]]) => [
    `doubling: ${name}`,
    (scale) =>
      script(
        start,
        each(4 * scale, () => `x <- ${next}`),
        'result <- x',
      ),
  ]),
);
