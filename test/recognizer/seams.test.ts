import { describe, expect, it } from 'vitest';
import { onLine, pipelineOf, verbs } from './steps.js';

const stepsAfter = async (setup: string, code: string, options = {}) =>
  onLine(await pipelineOf(`${setup}\n${code}`, options), 2);

describe('the table of seams', () => {
  const OBJECTS = [
    'read.csv("a.csv")',
    'mystery()',
    'if (runif(1) > 0.5) read.csv("a.csv") else list(a = 1)',
    'list(a = 1:3)',
    'matrix(0, 9, 9)',
  ];
  it.each([
    ['x$a <- 1', 'mutate', 'mutate?'],
    ['x$a[2] <- 1', 'mutate', 'mutate?'],
    ['x$a <- NULL', 'select', 'select?'],
    ['x[["a"]] <- 1', 'mutate', 'opaque'],
    ['x[1, 2] <- 1', 'mutate', 'opaque'],
    ['x[1] <- 1', 'mutate', 'opaque'],
    ['y <- x[keep, ]', 'filter', 'filter?'],
    ['y <- x[order(key), ]', 'sort', 'sort?'],
    ['y <- x[, 1:2]', 'select', 'select?'],
    ['y <- x[keep, 1:2]', 'filter select', 'filter? select?'],
    ['y <- x[1]', 'filter', 'opaque'],
    ['y <- identity(x)[1]', 'filter', 'opaque'],
    ['y <- x[[1]]', 'opaque', 'opaque'],
    ['y <- x$a', 'opaque', 'opaque'],
    ['x[, b := 1]', 'mutate', 'mutate?'],
    ['y <- x[, .(n = .N), by = a]', 'aggregate', 'aggregate?'],
  ])('%s', async (code, dataset, maybe) => {
    const found = [];
    for (const object of OBJECTS) found.push(verbs(await stepsAfter(`x <- ${object}`, code)));
    expect(found).toEqual([dataset, maybe, maybe, 'opaque', 'opaque']);
  });

  it('says on which axis x[i] works', async () => {
    const [frame] = await stepsAfter('x <- read.csv("a.csv")', 'x[1:2]');
    const [table] = await stepsAfter('x <- data.table::fread("a.csv")', 'x[1:2]');
    expect([frame.params.axis, table.params.axis]).toEqual(['columns', 'rows']);
    expect([frame.restricts, table.restricts]).toEqual([undefined, true]);
  });
});

describe('use evidence', () => {
  it.each([
    ['x[["a"]] <- 1\nlm(y ~ a, data = x)', 'mutate?'],
    ['x[["a"]] <- 1\nx$b <- 2\nz <- x\ndplyr::filter(z, a > 0)', 'mutate?'],
    ['x[1, 2] <- 1\nunheard_of(data = x)', 'mutate?'],
    ['x[["a"]] <- 1\nfit <- function(d) lm(y ~ a, data = d)\nfit(x)', 'mutate?'],
    ['x[["a"]] <- 1\nx <- other()\nlm(y ~ a, data = x)', 'opaque'],
    ['y <- x[1:3, ]\nx %*% b', 'opaque'],
    ['y <- x[1:3, ]\ny %*% b', 'opaque'],
    ['y <- x[1:3, ]\nx[4:6, ] %*% b', 'opaque'],
    ['x[["a"]] <- 1\nlm(y ~ a, data = x[1:9, ])', 'mutate?'],
    ['y <- x[1]\nsaveRDS(x, "x.rds")', 'opaque'],
    ['y <- x[1]\nreadr::write_rds(x, "x.rds")', 'opaque'],
    ['x$a <- 1\nx$run()', 'opaque'],
    ['x$a <- 1\nx$b$c', 'opaque'],
    ['x$obj <- 1\nx$rhs <- 2\ngurobi::gurobi(x)', 'opaque'],
    ['x$maxit <- 1\noptim(0, abs, control = x)', 'opaque'],
  ])('%j', async (code, expected) => {
    expect(verbs(await stepsAfter('x <- mystery()', code))).toBe(expected);
  });

  it('holds for a name that the script inherits', async () => {
    expect(verbs(await stepsAfter('', 'x[["a"]] <- 1\nlm(y ~ a, data = x)'))).toBe('mutate?');
  });

  it('includes what the script that defines an inherited name makes of it', async () => {
    const files = { 'a.R': 'm <- diag(2)\nd <- data.frame(a = 1)', 'b.R': 'r <- m[1, ]\nd[["b"]] <- 1\nd[["c"]] <- 1' };
    expect(verbs((await pipelineOf(files)).steps.filter(({ file }) => file === 'b.R'))).toBe('opaque mutate? mutate?');
  });

  it('is of one object, not of all that a withheld file may hold', async () => {
    const setup = 'load("withheld.RData"); lm(y ~ x, data = obs); weights %*% b';
    const code = ['y <- colours[2]', 'y <- obs[2]', 'y <- other[1:2, ]', 'y <- weights[1:2, ]'];
    const found = await Promise.all(code.map(async (line) => verbs(await stepsAfter(setup, line))));
    expect(found).toEqual(['opaque', 'filter?', 'filter?', 'opaque']);
  });

  it('includes a formula that the call was given', async () => {
    const steps = await stepsAfter('x <- mystery(data = cars, formula = chosen)', 'save(x, file = "x.RData")');
    expect(verbs(steps)).toBe('opaque');
  });

  it('never overrules a known shape', async () => {
    expect(verbs(await stepsAfter('x <- list()', 'x$a <- 1\nlm(y ~ a, data = x)'))).toBe('opaque');
    expect(verbs(await stepsAfter('x <- read.csv("a.csv")', 'x$a <- 1\nx %*% b'))).toBe('mutate');
  });

  it("counts a named consumer's parameter bag as data", async () => {
    const options = { paramBagConsumers: ['gurobi'] };
    expect(verbs(await stepsAfter('m <- list()', 'm$obj <- 1\nm$rhs <- 2\ngurobi(m)', options))).toBe('mutate?');
    expect(verbs(await stepsAfter('m <- list()', 'm$obj <- 1\nother(m)', options))).toBe('opaque');
  });
});

describe('an object that is no variable', () => {
  it.each([
    'V(x)$size <- 5',
    'x[["line"]]$col <- "black"',
    'attributes(x)$note$author <- NULL',
    'x$a$b <- 1',
    'x$a[1, 2] <- 1',
    'x$a[1:2, ]$b <- 1',
    'x@data$b <- 1',
    'colnames(x$a) <- c("p", "q")',
    'y <- coef(x)[, 1]',
    'y <- summary(x)$coefficients[2:3, 1:2]',
    'y <- (x$a)[keep, ]',
    'y <- x[[1]][keep, ][, 1:2]',
    'x$a$z <- 1\nlm(y ~ z, data = x$b)',
    'x$a$z <- 1\nother <- mystery()\nlm(y ~ z, data = other$a)',
  ])('is no dataset by default: %j', async (code) => {
    expect(verbs(await stepsAfter('x <- mystery()', code))).toBe('opaque');
  });

  it.each([
    ['x$a$z <- 1\nlm(y ~ z, data = x$a)', 'mutate?'],
    ['x[["a"]]$z <- 1\nx$n <- 2\nd <- x$a\ndplyr::filter(d, z > 0)', 'mutate?'],
    ['x[[i]]$z <- 1\nlm(y ~ z, data = x[[j]])', 'mutate?'],
    ['y <- x$a[keep, ]\nlm(y ~ z, data = x$a)', 'filter?'],
    ['y <- fetch(x)[keep, 1:2]\nlm(y ~ z, data = y)', 'filter? select?'],
    ['x$a[, z := 1]', 'mutate?'],
    ['y <- fetch(x)[, .N, by = g]', 'aggregate?'],
    ['x[keep, ]$z <- 1', 'mutate?'],
    ['y <- x[keep, ][, 1:2]', 'filter? select?'],
  ])('is one by its use, its syntax or the variable that it is cut from: %j', async (code, expected) => {
    expect(verbs(await stepsAfter('x <- mystery()', code))).toBe(expected);
  });
});

describe('nested forms', () => {
  const SETUP =
    'library(dplyr); library(ggplot2); d <- data.frame(x = 1:9, y = 9:1, g = 1); both <- list(tab = d, v = 1:3); parts <- list(d, d)';
  it.each([
    ['both$tab$z <- 1', 'mutate'],
    ['both$v[2] <- 1', 'opaque'],
    ['both$tab <- both$tab[both$tab$x > 1, ]', 'filter opaque'],
    ['names(d)[names(d) == "y"] <- "Y"', 'rename'],
    ['colnames(both$tab) <- c("a", "b", "c")', 'rename'],
    ['names(both) <- c("a", "b")', 'opaque'],
    ['save(d, file = "d.RData")', 'save'],
    ['v <- 1:3; save(v, file = "v.RData")', 'opaque opaque'],
    ['saveRDS(list(d, mystery(y ~ x)), "all.rds")', 'save?'],
    ['rownames(d) <- NULL', 'opaque'],
    ['levels(d$g) <- "a"', 'mutate'],
    ['d$y[d$y > 4] <- NA', 'mutate'],
    ['d[d$x > 1, ]$y <- 0', 'mutate'],
    ['d$z <- d[, "x"] + d[, "y"]', 'mutate'],
    ['v <- d$x[d$g == 1]', 'opaque'],
    ['k <- d[d[, "x"] > 1, ]', 'filter'],
    ['k <- d[with(d, order(x)), ]', 'sort'],
    ['k <- d[d$x > 1, , drop = FALSE]', 'filter'],
    ['n <- nrow(d[d$x > 1, ])', 'filter opaque'],
    ['m <- lm(y ~ x, d[d$g == 1, ])', 'filter fit'],
    ['m <- lm(d[, 1] ~ d[, 2])', 'fit'],
    ['summary(lm(y ~ x, d))', 'fit'],
    ['m <- with(d, lm(y ~ x))', 'fit'],
    ['k <- mutate(d, z = d[x, "y"], w = head(x, 1))', 'mutate'],
    ['q <- quote(d[d$x > 1, ])', 'opaque'],
    ['ggplot(d, aes(x, y)) + geom_point() + geom_line() + theme_bw()', 'plot'],
    ['p <- d %>% filter(x > 1) %>% ggplot(aes(x, y)) + geom_point()', 'filter plot'],
    ['k <- d %>% filter(x > 1) %>% mystery() %>% select(x)', 'filter opaque select?'],
    ['v <- 1:3 %>% rev() %>% sum()', 'opaque'],
    ['k <- do.call(rbind, parts)', 'bind'],
    ['k <- do.call(rbind, list(1:2, 3:4))', 'opaque'],
    ['k <- Reduce(merge, parts)', 'join'],
    ['k <- lapply(c("a.csv", "b.csv"), read.csv)', 'load'],
    ['k <- purrr::map(parts, ~ .x[.x$g == 1, ])', 'filter opaque'],
    ['s <- sapply(1:3, function(i) i + 1)', 'opaque'],
    ['f <- function(a) {}; suppressMessages(library(tools)); lapply("utils", require, character.only = TRUE)', ''],
    ['k <- as.data.frame(readr::read_csv("a.csv"))', 'load'],
    ['k <- mystery() %>% filter(x > 1)', 'opaque filter?'],
  ])('%s', async (code, expected) => {
    expect(verbs(await stepsAfter(SETUP, code))).toBe(expected);
  });
});

describe('one primitive in three dialects', () => {
  const SETUP = 'library(dplyr); library(data.table); d <- data.frame(g = 1:2, x = 3:4); t <- as.data.table(d)';
  it.each([
    ['filter', 'subset(d, x > 1)', 'filter(d, x > 1)', 't[x > 1]'],
    ['select', 'd[, c("g", "x")]', 'select(d, g)', 't[, .(g, x)]', 't[, x := NULL]'],
    ['mutate', 'transform(d, z = 1)', 'mutate(d, z = 1)', 't[g == 1, z := 1]', 't[, `:=`(a = 1, b = 2), by = g]'],
    ['rename', 'setNames(d, c("a", "b"))', 'rename(d, a = g)', 'setnames(t, "g", "a")'],
    ['sort', 'd[order(d$x), ]', 'arrange(d, x)', 't[order(x)]', 'setorder(t, x)'],
    ['aggregate', 'aggregate(x ~ g, d, mean)', 'summarise(d, m = mean(x))', 't[, .(m = mean(x))]', 't[, sum(x), g]'],
    ['join', 'merge(d, d, by = "g")', 'left_join(d, d, by = "g")', 't[t, on = "g"]'],
    ['bind', 'rbind(d, d)', 'bind_rows(d, d)', 'rbindlist(list(t, t))'],
    ['reshape', 'stack(d)', 'tidyr::pivot_longer(d, x)', 'melt(t, id.vars = "g")'],
    ['create', 'data.frame(a = 1)', 'tibble(a = 1)', 'data.table(a = 1)'],
    ['load', 'read.csv("a.csv")', 'readr::read_csv("a.csv")', 'fread("a.csv")'],
    ['save', 'write.csv(d, "a.csv")', 'readr::write_csv(d, "a.csv")', 'fwrite(t, "a.csv")'],
  ])('%s', async (expected, ...spellings) => {
    for (const code of spellings) expect(verbs(await stepsAfter(SETUP, code)), code).toBe(expected);
  });
});
