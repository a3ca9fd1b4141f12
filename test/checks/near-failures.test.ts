import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { layOut } from '../privacy/support.js';

async function findings(code: string, files: Record<string, string | Uint8Array> = {}): Promise<string[]> {
  const analysis = await analyze('a.R', { cwd: layOut({ 'a.R': code, ...files }) });
  return analysis.diagnostics().map(({ line, severity, rule }) => `${line} ${severity} ${rule}`);
}

const KEYED = 'library(data.table); a <- data.table(k = c("a", "b"), v = 1:2)\n';

it.each<[string, string[]]>([
  [`${KEYED}a[data.table(k = c(1, 2)), on = "k"]`, ['2 error incompatible-types']],
  [`${KEYED}a[data.table(k = c(NA_real_, NA_real_)), on = "k"]`, ['2 warning incompatible-types']],
  [`${KEYED}v <- a$k; v[v == "z"]`, ['2 warning absent-value']],
  [`${KEYED}v <- a$k; l <- list(a$k); a[1, k := "z"]; v[v == "z"]; w <- l[[1]]; w[w == "z"]`, []],
  ['for (day in date) print(day)', ['1 error function-as-data']],
  ['qt(0.99, df)', ['1 error function-as-data']],
  ['library(dplyr); summarise(cars, n = n(), .groups = "dropp")', ['1 error invalid-value']],
  ['library(ourtools); cars$speed\nswarm(speedd ~ dist, cars)', ['2 warning undefined-name']],
  ['library(ourtools); d <- data.frame(cars, speedd = 1)\nswarm(speedd ~ speed, d)', []],
  ['png("absent/x.png")\npar(mar = rep(1, 4))\nplot(cars)\ndev.off()', ['3 warning missing-folder']],
  ['pdf("absent/x.pdf")\nplot(cars)\ndev.off()', ['1 warning missing-folder']],
])('%s', async (code, expected) => {
  expect(await findings(code)).toEqual(expected);
});

it('warns of a store of targets that nothing builds', async () => {
  const plan = { '_targets.R': 'library(targets)\nlist(tar_target(speeds, cars$speed))' };
  expect(await findings('targets::tar_load(speeds)', plan)).toEqual(['1 warning read-before-write']);
  expect(await findings('targets::tar_make()\ntargets::tar_load(speeds)', plan)).toEqual([]);
});

describe('the values in a binary file', () => {
  it.each([
    ['survey-v3.rds', 'd <- readRDS(FILE)'],
    ['survey-ascii.rds', 'd <- readRDS(FILE)'],
    ['workspace-v3.RData', 'load(FILE); d <- survey'],
    ['survey-114.dta', 'd <- foreign::read.dta(FILE)'],
    ['survey-114.dta', 'd <- haven::read_dta(FILE)'],
    ['survey-118.dta', 'd <- haven::read_dta(FILE)'],
    ['book.xlsx', 'd <- readxl::read_excel(FILE)'],
  ])('are known of %s after %s', async (file, read) => {
    const tests = ['city == "Graz"', 'wage == 1.5', 'city == "Oslo"', 'wage == 2'].map((test) => `subset(d, ${test})`);
    const code = [read.replace('FILE', `"${file}"`), ...tests].join('\n');
    const bytes = readFileSync(new URL(`../data/fixtures/${file}`, import.meta.url));
    expect(await findings(code, { [file]: bytes })).toEqual(['4 warning absent-value', '5 warning absent-value']);
  });
});
