import { describe, expect, test } from 'vitest';
import { analyze } from '../../src/index.js';
import { layOut } from '../project/folder.js';

async function analyseAfter(earlier: string, later: string, input: string) {
  const analysis = await analyze(input, { cwd: layOut({ '1_first.R': earlier, '2_second.R': later }) });
  const errors = analysis.diagnostics().filter(({ severity }) => severity === 'error');
  return { errors, shape: analysis.bindings.findLast(({ name }) => name === 'x')?.shape };
}

describe.each(['.', '2_second.R'])('what an earlier script leaves, with %s as the input', (input) => {
  test.each([
    [
      'a table that a branch may rebuild',
      'panel <- data.frame(id = 1:2, wage = c(10, 20))',
      'if (Sys.getenv("TOY") == "yes") panel <- data.frame(id = 1:2)\nx <- panel[, "wage"]',
    ],
    [
      'a table that is loaded unless it is there',
      'panel <- data.frame(id = 1:2, wage = c(10, 20))',
      'if (!exists("panel")) {\n  panel <- data.frame(id = 1:2)\n}\nx <- panel[, "wage"]',
    ],
    [
      'a table that a switch rebuilds',
      'panel <- data.frame(id = 1:2, wage = c(10, 20))',
      'switch(Sys.getenv("MODE"), toy = panel <- data.frame(id = 1:2))\nx <- panel[, "wage"]',
    ],
    ['pi as a matrix', 'pi <- diag(2)', 'stay <- pi\nx <- stay[1, 1]'],
    ['T as a table', 'T = data.frame(a = 1)', 'kept <- T\nx <- kept$a'],
    ['letters as a table', 'letters <- data.frame(to = "a")', 'x <- letters$to'],
    ["a packaged dataset's name", 'cars <- data.frame(price = 1)', 'x <- cars[, "price"]'],
    ["a base function's name", 'scale <- function(d) cbind(d, k = 1)', 'x <- scale(cars)$k'],
    ["a package's function name", 'melt <- function(d) cbind(d, k = 1)', 'x <- melt(cars)[, "k"]'],
    [
      'a vector of column names',
      'keep <- c("wt", "hp")',
      'library(dplyr)\nd <- readRDS(commandArgs()[1])\nx <- select(d, mpg, keep)[, "wt"]',
    ],
  ])('may be %s', async (_, earlier, later) => {
    const { errors, shape } = await analyseAfter(earlier, later, input);
    expect(errors).toEqual([]);
    expect(shape?.kind).not.toBe('unreachable');
  });

  test.each([
    ['another name', 'other <- 1', 'if (runif(1) > 0.5) d <- data.frame(id = 1)\nx <- d'],
    ['a table that is surely rebuilt', 'd <- cars', 'd <- data.frame(id = 1)\nx <- d'],
    ['a cleared workspace', 'd <- cars', 'rm(list = ls())\nif (runif(1) > 0.5) d <- data.frame(id = 1)\nx <- d'],
  ])('does not reach %s', async (_, earlier, later) => {
    const { shape } = await analyseAfter(earlier, later, input);
    expect(shape).toMatchObject({ kind: 'dataset', columns: ['id'], complete: true });
  });
});
