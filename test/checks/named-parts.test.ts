import { describe, expect, it } from 'vitest';
import { diagnose } from '../../src/checks/index.js';
import { runAnalysis } from '../../src/program/index.js';
import { layOut } from '../project/folder.js';

const check = async (code: string, others = {}) =>
  diagnose(await runAnalysis('main.R', { cwd: layOut({ 'main.R': code, ...others }) }));
const found = async (...args: Parameters<typeof check>) =>
  (await check(...args)).map(({ severity, rule }) => `${severity} ${rule}`);

describe('a coefficient', () => {
  const FIT = 'm <- lm(len ~ supp + dose + log(dose), ToothGrowth)\n';

  it.each([
    ['b <- coef(summary(m))\nb["weight", 1]', ['error undefined-coefficient']],
    ['vcov(m)["suppVC", "weight"]', ['error undefined-coefficient']],
    ['car::linearHypothesis(m, "suppVC = weight")', ['error undefined-coefficient']],
    ['coef(m)["Intercept"]', ['warning undefined-coefficient']],
    ['summary(m)$coefficients[c("suppVC", "log(dose)", "(Intercept)"), 1]', []],
    ['b <- coef(summary(m))\nrownames(b) <- c("a", "b", "c", "e")\nb["a", 1]', []],
    ['try(vcov(m)["weight", 1])', []],
  ])('in %j gives %j', async (code, findings) => {
    expect(await found(FIT + code)).toEqual(findings);
  });
});

describe('a plot that lacks a column', () => {
  const PLOT = 'library(ggplot2)\nggplot(cars, aes(sped, dist)) + geom_point()';

  it('fails where R shows it', async () => {
    expect(await check(PLOT)).toMatchObject([{ severity: 'error', suggestion: 'did you mean `speed`?' }]);
  });

  it('is a warning in a sourced script, which shows nothing', async () => {
    expect(await found('source("plot.R")', { 'plot.R': PLOT })).toEqual(['warning undefined-column']);
  });
});

describe('a stop', () => {
  it('names its condition, and where the column went', async () => {
    expect(await check('d <- subset(cars, select = dist)\nif (!"speed" %in% names(d)) stop("no")')).toMatchObject([
      {
        message: '`stop` ends the run here, since `!"speed" %in% names(d)` is TRUE',
        suggestion: '`speed` is gone after `subset` on line 1',
      },
    ]);
  });

  it('without a condition is a warning', async () => {
    expect(await found('stop("draft")')).toEqual(['warning failed-guard']);
  });
});

it('warns of a colour that R does not know', async () => {
  expect(await found('plot(1, col = c("Light Blue", "#00000033"), lty = "44")')).toEqual([]);
  expect(await check('plot(1, col = "greyy")')).toMatchObject([{ severity: 'warning', rule: 'invalid-value' }]);
});
