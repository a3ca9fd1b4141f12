import { describe, expect, it } from 'vitest';
import { diagnose } from '../../src/checks/index.js';
import { runAnalysis } from '../../src/program/index.js';
import { layOut } from '../project/folder.js';

type Files = Record<string, string>;

const OTHER_RULES = ['unseeded-random', 'missing-input'];

async function check(code: string, others: Files = {}, entry = 'main.R'): Promise<string[]> {
  const found = diagnose(await runAnalysis(entry, { cwd: layOut({ [entry]: code, ...others }) }));
  return found
    .filter(({ rule }) => !OTHER_RULES.includes(rule))
    .map(
      ({ line, severity, rule, message, suggestion = '' }) => `${line} ${severity} ${rule}: ${message} / ${suggestion}`,
    );
}

const lock = (name: string, Version: string): Files => ({
  'renv.lock': JSON.stringify({ Packages: { [name]: { Version } } }),
});

describe('one finding', () => {
  it.each<[string, RegExp, Files?]>([
    ['total <- 1\ntotl + 1\nprint(totl)', /^2 error undefined-name.*did you mean `total`/],
    ['meann(1:3)', /^1 error undefined-name.*did you mean `mean`/],
    ['d <- cars\nrm(d)\nnrow(d)', /^3 error undefined-name: `d` was removed on line 2/],
    ['print(late)\nlate <- 1', /^1 error undefined-name.*line 2 defines it/],
    ['f <- function() { inner <- 1 }\nf()\ninner', /^3 error.*local to its function/],
    ['for (i in 1:3) out[i] <- i', /^1 error undefined-name/],
    ['f <- function(x) x + 1\nf(nothing)', /^2 error undefined-name/],
    ['f <- function() nothing\nsapply(1:2, function(i) f())', /^1 error undefined-name/],
    ['if (nchar(date()) > 3) print(nothing)', /^1 warning undefined-name.*branch/],
    ['lmtest::coeftest(fit)', /^1 \w+ undefined-name/],
    ['library(dplyr)\nmutate(cars, z = logg(speed))', /^2 error undefined-name.*`log`/],
    ['library(ourtools)\nscores <- 1\nrate(cars, scoress)', /^3 warning undefined-name.*`scores`/],
    ['library(AER)\nnrow(Journals)', /^2 error.*data\("Journals", package = "AER"\)/],
    ['library(dplyr)\nrbind_all(list(cars))', /^2 warning undefined-name.*old versions/],
    ['lm(dist ~ logg(speed), cars)', /^1 \w+ undefined-name.*`log`/],
    ['library(ggplot2)\nggplot(cars, aes(factorr(speed))) + geom_bar()', /^2 \w+ undefined-name.*`factor`/],
    ['save(gone, file = "a.RData")', /^1 error undefined-name/],
    ['uniroot(function(v) v - shift, c(0, 1))', /^1 error undefined-name/],
    ['for (k in 1:nchar(date())) if (k > 2) out[k] <- 0', /^1 warning undefined-name/],
    ['merge(data.table(cars), cars)[, list(m = 1), by = speed]', /^1 warning unattached-package/],
    ['windows()', /^1 warning undefined-name.*Windows/],
    [
      'nrow(panel)\nnrow(waves)',
      /^1 warning inherited-name.*a\.R.*likewise `waves`/,
      { 'a.R': 'panel <- waves <- cars' },
    ],
    ['rm(list = ls())\nnrow(panel)', /^2 error undefined-name/, { 'a.R': 'panel <- cars' }],
    ['draw(2)', /^1 warning inherited-name.*lib\/h\.R/, { 'lib/h.R': 'draw <- function(n) n' }],
    ['cars %>% head()', /^1 warning unattached-package: `%>%`/],
    ['cars %>% mutate(a = 1) %>% filter(a > 0)', /^1 warning unattached-package.*library\(dplyr\)/],
    ['filter(cars, speed > 3)', /^1 warning unattached-package.*dplyr/],
    ['fread("a,b\\n1,2")', /^1 warning unattached-package.*only a\.R attaches/, { 'a.R': 'library(data.table)' }],
    [
      'library(ourplots)\nggplot(cars)',
      /^2 warning unattached-package.*fails here if ourplots neither attaches it/,
      { 'a.R': 'library(ggplot2)' },
    ],
    [
      'library(ourplots)\nlibrary(ourfits)\nggplot(cars)',
      /^3 warning unattached-package.*if each of our\w+ and our\w+ neither/,
      { 'a.R': 'library(ggplot2)' },
    ],
    ['cars %>% filter(speed > 3) %>% mutate(a = 1)', /^1 warning unattached-package(?!.*`speed`).*`filter`/],
    ['data(SwissLabor)\nnrow(SwissLabor)', /^2 warning unattached-package.*AER/],
    ['stats::cor.tests(1:3, 1:3)', /^1 error not-exported.*`cor.test`/],
    ['dplyr::slice_tops(cars)', /^1 warning not-exported.*renv\.lock/, lock('dplyr', '9.0.0')],
    ['library(ggplott2)', /^1 warning misspelt-import.*`ggplot2`/],
    ['data("Journalss", package = "AER")\nnrow(Journals)', /^1 warning misspelt-import.*`Journals`/],
    [
      'library(dplyr)\nlibrary(multcomp)\nselect(cars, speed)',
      /^3 error unused-argument.*with multcomp on line 2.*dplyr::select/,
    ],
    ['cor(1:3, 1:3, na.rm = TRUE)', /^1 error unused-argument/],
    ['dplyr::lag(1:6, k = 2)', /^1 error unused-argument/],
    ['f <- function(a, b) a / b\nf(1)', /^1 error missing-argument.*`b`/],
    ['rnorm(mean = 1)', /^1 error missing-argument.*`n`/],
    ['f <- function(how = c("fast", "slow")) match.arg(how)\nf("fsat")', /^1 error invalid-value.*`fast`/],
    ['t.test(1:5, alternative = "grater")', /^1 error invalid-value.*`greater`/],
  ])('on %j', async (code, expected, files) => {
    expect(await check(code, files)).toEqual([expect.stringMatching(expected)]);
  });
});

describe('no finding', () => {
  it.each<[string, Files?]>([
    ['if (!exists("cutoff")) cutoff <- 1\nif (exists("other")) print(other)'],
    ['try(nothing)\ntryCatch(nowhere(), error = function(e) NULL)'],
    ['safely <- function(code) try(code)\nsafely(nothing)'],
    ['f <- function(x, unused) x\nf(1, nothing)'],
    ['f <- function(x) deparse(substitute(x))\nf(nothing)'],
    ['f <- function() nothing()'],
    ['for (i in 1:nchar(date())) { if (i > 1) print(last); last <- i }'],
    ['library(ourtools)\ntidy_up(cars, speed)\nnrow(their_survey)'],
    ['source("absent.R")\nhelper(setting)'],
    ['load("absent.RData")\nnrow(panel)'],
    ['Rcpp::sourceCpp("fast.cpp")\nfast_sum(1:3)'],
    ['boxplot(len ~ supp, ToothGrowth)\nlm(dist ~ speed, cars, weights = speed)'],
    ['dplyr::select(cars, starts_with("s"))\ndplyr::arrange(cars, desc(speed))'],
    ['d <- data.table::as.data.table(cars)\nd[speed > 3, .(n = .N), by = dist]\nd[J(4), on = "speed"]'],
    ['library(foreach)\nforeach(i = 1:2, .packages = "MASS") %dopar% ginv(diag(i))'],
    ['`%>%` <- function(a, b) a\ncars %>% head()'],
    ['stats:::Pillai'],
    ['cor(1:3, 1:3, meth = "s")\nf <- function(...) cor(...)\nf(1:3, 1:3)'],
    ['f <- function(x, i) x[i]\nf(1:3)\ng <- function(a, b) if (missing(b)) a else b\ng(1)'],
    ['library(table1)'],
    ['subset(readRDS("grob.rds")$layout, grepl("guides", name), t:r)'],
    ['tidyr::nest_legacy(cars, -c(speed))'],
    ['dplyr::slice_head(cars)', { 'renv.lock': '[1, {' }],
  ])('on %j', async (code, files) => {
    expect(await check(code, files)).toEqual([]);
  });

  it('in a chunk whose errors are shown', async () => {
    expect(await check('```{r, error=TRUE}\nnothing\n```\n', {}, 'doc.Rmd')).toEqual([]);
    expect(await check('```{r}\nnothing\n```\n', {}, 'doc.Rmd')).toHaveLength(1);
  });
});
