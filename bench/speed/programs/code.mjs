// Long or deep code in one script.
import { COIN, each, listed, script } from './text.mjs';

const PACKAGES = ['dplyr', 'MASS', 'data.table', 'plyr', 'tidyr', 'zoo'];

export const CODE = {
  variables: (scale) =>
    script(
      'v0 <- runif(10)',
      each(1000 * scale, (i) => `v${i + 1} <- v${i} + ${i}`),
    ),
  branches: (scale) =>
    script(
      'x <- 0',
      each(1000 * scale, (i) => `if (${COIN}) v${i} <- x + ${i} else x <- ${i}`),
    ),
  nesting: (scale) =>
    script(
      'd <- cars',
      each(
        2 * scale,
        (i) => `for (i${i} in seq_len(nrow(women))) { d$v${i} <- tryCatch(i${i}, error = function(e) NA)`,
      ),
      '}'.repeat(2 * scale),
      'result <- d',
    ),
  loops: (scale) => script(each(200 * scale, (i) => `s${i} <- c()\nfor (i in seq_len(n)) s${i} <- c(s${i}, i)`)),
  'call chain': (scale) =>
    script(
      'f0 <- function(x) x[x$speed > 0, , drop = FALSE]',
      each(1000 * scale, (i) => `f${i + 1} <- function(x) f${i}(x)`),
      `result <- f${1000 * scale}(cars)`,
    ),
  functions: (scale) =>
    script(
      each(
        400 * scale,
        (i) => `f${i} <- function(d) { d$a${i} <- 1; d }\ng${i} <- function() f${i}(r${i})\nr${i} <- f${i}(cars)`,
      ),
    ),
  methods: (scale) =>
    script(
      'area <- function(x) UseMethod("area")',
      each(
        200 * scale,
        (i) => `area.k${i} <- function(x) ${i}\nr <- area(structure(list(), class = "k${i}")) + area(u)`,
      ),
    ),
  'undefined names': (scale) => script(each(500 * scale, (i) => `value${i} <- valeu${i} + helper${i}(1)`)),
  'ls and rm': (scale) =>
    script(
      each(300 * scale, (i) => `v${i} <- cars; t${i} <- 1; rm(t${i}); n <- ls(); rm(list = ls(pattern = "^tmp"))`),
    ),
  'cleared workspace': (scale) => script(each(400 * scale, (i) => `v${i} <- cars; rm(list = ls())`)),
  'unseen loads': (scale) => script(each(300 * scale, (i) => `v${i} <- cars; load("absent${i}.RData")`)),
  'computed names': (scale) =>
    script(each(300 * scale, (i) => `v${i} <- cars; assign(paste0("fit_", u), ${i}); x <- get(paste0("v", u))`)),
  'saved variables': (scale) =>
    script(
      each(400 * scale, (i) => `v${i} <- data.frame(a${i} = 1)`),
      `save(${listed(400 * scale, (i) => `v${i}`)}, file = "a.RData"); save.image("b.RData")`,
      'rm(list = ls()); load("a.RData"); load("b.RData"); all <- mget(ls())',
    ),
  'written files': (scale) =>
    script(each(300 * scale, (i) => `if (${COIN}) write.csv(cars, "f${i}.csv")\nd${i} <- read.csv("f${i}.csv")`)),
  'listed files': (scale) =>
    script(each(200 * scale, (i) => `saveRDS(cars, "f${i}.rds"); n <- list.files(); d <- readRDS(paste0(u, ".rds"))`)),
  packages: (scale) =>
    script(
      each(
        200 * scale,
        (i) => `if (${COIN}) library(${PACKAGES[i % PACKAGES.length]}) else library(own${i})\nd <- select(cars, speed)`,
      ),
    ),
  'table aliases': (scale) =>
    script(
      'library(data.table); t0 <- data.table(a = 1)',
      each(200 * scale, (i) => `t${i + 1} <- t${i}; t${i + 1}[, a := ${i}]`),
    ),
};
