/** Every rule of `check`, with its documentation. docs/rules.md is generated from this table. */
import type { ErrorRule, WarningRule } from '../models/call.js';

export type Severity = 'error' | 'warning';

export interface Rule {
  readonly severity: Severity;
  readonly summary: string;
  /** When it is reported, and when it is not. */
  readonly doc: string;
  /** A program on which it is reported. */
  readonly example: string;
}

const error = (summary: string, doc: string, example: string): Rule => ({ severity: 'error', summary, doc, example });
const warning = (summary: string, doc: string, example: string): Rule => ({
  severity: 'warning',
  summary,
  doc,
  example,
});

export const RULES = {
  'dollar-on-atomic': error(
    '`$` on an atomic vector or matrix',
    'R allows `$` on lists, data frames and environments only.',
    'fit <- c(slope = 2)\nfit$slope',
  ),
  'index-function': error(
    'Indexing a function',
    'Also an undefined `data` or `df`, which is a function of R, when no script of the project could define it. It is a warning where only later code, or code that cannot be read, might.',
    'panel <- data.frame(wave = 1:3)\ndata$wave',
  ),
  'wrong-dimensions': error(
    'The wrong number of indices',
    'Most often a data frame or matrix has dropped to a vector on the way.',
    'girth <- trees[, "Girth"]\ngirth[1:2, ]',
  ),
  'undefined-column': error(
    'A column that does not exist',
    'In base R, dplyr, data.table, model formulas and a ggplot that is printed or saved, when all columns are known and no variable of that name is in reach. `d[condition]` without its comma is a warning, since it fails only if the condition holds in a row past the number of columns.',
    'pre <- data.frame(id = 1, bmi = 22)\nboth <- merge(pre, pre, by = "id")\nboth[, "bmi"]',
  ),
  'out-of-bounds': error(
    'A subscript out of bounds',
    '`[[` past the end of a vector or list, or an index that a matrix does not have.',
    'pair <- list(1, 2)\npair[[3]]',
  ),
  'non-conformable': error(
    'Parts whose sizes do not fit',
    'In `%*%`, `solve` and arithmetic between matrices, and in `cbind`, `rbind`, `data.frame` and `tibble`.',
    'x <- matrix(0, 2, 3)\nx %*% x',
  ),
  'replacement-length': error(
    'A replacement of the wrong length',
    'The new values cannot be recycled to the rows or cells that they are to fill, or there are too many names.',
    'd <- data.frame(id = 1:3)\nd$group <- c("a", "b")',
  ),
  'incompatible-types': error(
    'Values whose types do not go together',
    'Keys of a join in dplyr, where one holds text and the other numbers, and a ggplot that is piped into a layer. Text in arithmetic.',
    'ages <- data.frame(id = 1:2)\npay <- data.frame(id = c("1", "2"))\ndplyr::left_join(ages, pay, by = "id")',
  ),
  'call-non-function': error(
    'Calling something that is no function',
    'By name, only when every attached package is known not to have a function of that name.',
    'settings <- list(tol = 0.1)\nsettings$tol(2)',
  ),
  'unused-argument': error(
    'An argument that the function does not take',
    'For functions of the source, and library functions whose formals are all known.',
    'half <- function(value) value / 2\nhalf(vlaue = 4)',
  ),
  'unreadable-input': error(
    'A file at which its reader stops',
    '`foreign::read.dta` stops at files of Stata 13 or later, `read.spss` at .zsav, `read.xport` at version 8, and `readMat` at version 7.3. `read.table` stops at more columns than names, a short row without `fill`, and repeated row names. The readers of workbooks stop at a missing sheet.',
    'haven::write_dta(cars, "cars.dta")\nforeign::read.dta("cars.dta")',
  ),
  'dollar-null': warning(
    '`$` that gives NULL',
    'The list or data frame surely has no such member. A test such as `is.null(x$a)` is not reported.',
    'd <- data.frame(income = 1:2)\nmean(d$incomes)',
  ),
  'dollar-prefix': warning(
    '`$` that matches only by prefix',
    'It works until a second name starts the same way, or the data becomes a tibble.',
    'd <- data.frame(income_2019 = 1:2)\nmean(d$income)',
  ),
  'missing-input': warning(
    'An input file that is neither shipped nor generated',
    'The project does not hold it, no script writes it, and no other script names it.',
    'd <- read.csv("survey.csv")',
  ),
  'absolute-path': warning(
    'An absolute path',
    "It names a place on the author's machine. Reported once per folder and script.",
    'setwd("C:/Users/ana/paper")',
  ),
  'path-case': warning(
    'A path that differs in case from the file',
    'It works on Windows and macOS, and fails on Linux.',
    'source("MAIN.R")',
  ),
  'unattached-package': warning(
    'A function whose package is never attached',
    'No script of the project attaches it. Reported once per package and script.',
    'fast <- mutate(cars, ratio = dist / speed)',
  ),
  'unseeded-random': warning(
    'A random draw before any `set.seed()`',
    'Reported once per run, unless another script of the project sets a seed for it.',
    'noise <- rnorm(10)',
  ),
} satisfies Record<ErrorRule | WarningRule, Rule> & Record<string, Rule>;

export type RuleName = keyof typeof RULES;

export const isRuleName = (name: string): name is RuleName => Object.hasOwn(RULES, name);
