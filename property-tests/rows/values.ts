/** The arguments of derived calls: named values, the sorts that they belong to, and the sort that a formal asks for. */
import type { Domain } from '../../src/models/signature.js';
import { lines } from '../grammars/grammar.js';

const COLUMNS = 'a = counts, v = reals, b = strings, g = groups, k = bools';

/** A program defines those that it mentions, in this order. Vectors and tables have six rows, so that they fit together. */
export const VARIABLES: Readonly<Record<string, string>> = {
  counts: 'c(3, 1, 4, 1, 5, 2)',
  reals: 'c(2.5, 0.5, 4, 1.25, 7, 3)',
  strings: 'c("p_1", "q_2", "p_3", "p_1", "r 2", "Q_2")',
  groups: 'factor(c("u", "w", "u", "w", "w", "u"))',
  bools: 'c(TRUE, FALSE, TRUE, TRUE, FALSE, FALSE)',
  shares: 'reals / 8',
  named: 'setNames(reals, c("a", "b", "c", "d", "e", "f"))',
  gaps: 'c(NA, reals[-1])',
  gappy_strings: 'c(NA, strings[-1])',
  named_strings: 'c(a = "p_1", b = "q_2")',
  // They are small numbers, for the functions that take them for a size.
  dates: 'as.Date("1970-01-29") + counts',
  times: 'as.POSIXct("1970-01-01 00:00:10", tz = "UTC") + counts',
  series: 'ts(reals, frequency = 2)',
  tallies: 'table(groups)',
  crossed: 'table(groups, bools)',
  mat: 'cbind(a = counts, v = reals)',
  square: 'diag(2) + shares[1]',
  one_row_mat: 'matrix(reals[1:2], 1)',
  string_mat: 'matrix(strings, 3)',
  record: 'list(a = counts[1], b = strings[1], v = reals)',
  items: 'list(counts, reals)',
  frame: `data.frame(${COLUMNS})`,
  numeric_frame: 'data.frame(a = counts, v = reals)',
  lookup: 'data.frame(g = c("u", "z"), w = reals[1:2])',
  empty_frame: 'frame[0, ]',
  one_row_frame: 'frame[1, ]',
  one_column_frame: 'data.frame(a = counts)',
  gappy_frame: 'data.frame(a = counts, v = gaps, b = gappy_strings, g = groups, k = bools)',
  lm_fit: 'lm(v ~ a, frame)',
  glm_fit: 'glm(a ~ v, poisson, frame)',
  a_tibble: `tibble::tibble(${COLUMNS})`,
  grouped: 'dplyr::group_by(a_tibble, g)',
  a_data_table: `data.table::data.table(${COLUMNS})`,
};

export const FILES = { 'table.csv': 'a,v,b\n1,2.5,p\n4,0.5,q\n', 'empty.csv': 'a,v,b\n', 'lines.txt': 'a b\n1 2\n' };

/** Expressions of which any may serve. No string is a path that leaves the program's folder, or that folder itself. */
export type Sort = readonly string[];

export const NUMBERS = lines('reals ¦ counts ¦ reals ¦ shares ¦ 2 ¦ 1:6');
const STRINGS = lines('strings ¦ strings ¦ "p_1" ¦ c("1", "2.5")');
const VECTORS = [...NUMBERS, ...lines('strings ¦ groups ¦ bools')];
const MATRICES = lines('mat ¦ square');
const DATES = lines('dates ¦ times ¦ "2020-01-30"');
const LISTS = lines('items ¦ record ¦ counts ¦ numeric_frame');
const COUNTS = lines('2 ¦ 1 ¦ 3');
export const TABLES = lines('frame ¦ frame ¦ numeric_frame');
export const FITS = lines('lm_fit ¦ glm_fit');
export const FLAGS = lines('TRUE ¦ FALSE');
export const ANYTHING = [...VECTORS, ...lines('reals ¦ counts ¦ mat ¦ numeric_frame')];
export const OPTIONS = lines('2 ¦ 1 ¦ 2 ¦ 1 ¦ "a" ¦ TRUE ¦ 0.5');
export const FUNCTIONS = lines(
  'length ¦ mean ¦ range ¦ is.numeric ¦ function(p, ...) p ¦ function(...) 1 ¦ function(...) "a"',
);
export const MASKED = lines('a ¦ v ¦ g ¦ a > 2 ¦ v * 2 ¦ mean(v)');
export const SELECTIONS = lines('a ¦ g ¦ b ¦ c(a, v) ¦ "v" ¦ -a ¦ 1:2');
export const SHIPPED = Object.keys(FILES).map((name) => `"${name}"`);

/** For a formal whose row names its domain. */
export const IN_DOMAIN: Readonly<Partial<Record<Domain, Sort>>> = {
  table: TABLES,
  list: ['list(frame, lookup)'],
  text: STRINGS,
  array: [...NUMBERS, ...MATRICES],
  numbers: NUMBERS,
  number: COUNTS,
  whole: COUNTS,
};

/** What models get wrong, in the place of the object that a function works on. */
export const ODD_SUBJECTS = lines(`
  NULL ¦ NA ¦ numeric(0) ¦ character(0) ¦ list() ¦ 2 ¦ "a" ¦ reals ¦ strings ¦ bools ¦ named ¦ named_strings ¦ gaps ¦ gappy_strings
  groups ¦ dates ¦ times ¦ series ¦ tallies ¦ crossed ¦ mat ¦ one_row_mat ¦ string_mat ¦ record ¦ items ¦ frame ¦ numeric_frame`);
export const ODD_TABLES = lines(`
  empty_frame ¦ one_row_frame ¦ one_column_frame ¦ gappy_frame ¦ empty_frame ¦ one_row_frame ¦ data.frame() ¦ NULL ¦ mat ¦ record ¦ reals`);
export const PACKAGE_TABLES = lines('a_tibble ¦ grouped ¦ a_data_table');
/** The same in the place of an option. */
export const ODD_OPTIONS = lines('NULL ¦ NA ¦ 0 ¦ -1 ¦ 10 ¦ c(1, 2) ¦ c("a", "v") ¦ ""');

const byName = (sorts: Readonly<Record<string, Sort>>): ReadonlyMap<string, Sort> =>
  new Map(Object.entries(sorts).flatMap(([names, sort]) => names.split(' ').map((name) => [name, sort] as const)));

/** R's authors name formals alike. A function needs these wherever they are among its first. */
export const NEEDED = byName({
  'y Y e1 e2 .y a b q z x0 y0 x1 y1 x2 lx obs pred truth estimate table el vec response predictor': NUMBERS,
  'value values yes no true false': VECTORS,
  'string str text txt s label names nm': STRINGS,
  'pattern split': lines('"_" ¦ "p" ¦ "[0-9]" ¦ "(.)_(.)"'),
  replacement: lines('"x" ¦ ""'),
  'n size k times nn df df1 df2 shape shape1 shape2 lambda nu width i MARGIN': COUNTS,
  'p prob': lines('0.5 ¦ shares'),
  'test condition': ['bools'],
  interval: ['c(0, 5)'],
  'f INDEX INDICES g group': ['groups'],
  'formula fml form fixed': lines('v ~ a ¦ v ~ a ¦ a ~ v + g ¦ v ~ g ¦ ~ a + v ¦ cbind(a, v) ~ g ¦ k ~ v'),
  'data .data .tbl dat tbl dataframe DT': TABLES,
  'X .x .l l': LISTS,
  'm mat A M Sigma r': MATRICES,
  'FUN.VALUE': lines('0 ¦ "" ¦ c(0, 0)'),
  'fmt format': lines('"%s" ¦ "%d" ¦ "%Y"'),
  'dates time date time1 time2': DATES,
  'path paths': lines('"table.csv" ¦ c("a/b.txt", "c")'),
  '.vars .variables .at cols col': lines('"a" ¦ c("a", "v") ¦ "g"'),
  qr: ['qr(mat)'],
  graph: ['igraph::make_ring(6)'],
  phy: ['ape::rtree(6)'],
  recipe: ['recipes::recipe(v ~ ., frame)'],
  design: ['survey::svydesign(~1, weights = ~a, data = frame)'],
  kable_input: ['kableExtra::kbl(frame, "html")'],
  'int int1 int2': ['lubridate::interval(dates, dates + 40)'],
});

export const OPTIONAL = byName({
  'by by.x by.y id.vars measure.vars key on select names_from values_from': lines('"g" ¦ "a" ¦ c("g", "b")'),
  'sep collapse prefix name pad': lines('"_" ¦ "a"'),
  'weights w wt': ['counts'],
  'probs conf.level level alpha prop': lines('0.5 ¦ c(0.25, 0.75)'),
  'levels labels into col.names': lines('c("u", "w")'),
  'digits nrow ncol length.out each lag from to start end stop first last breaks margin dim': COUNTS,
  newdata: TABLES,
  tz: ['"UTC"'],
  'unit units': ['"days"'],
  mapping: ['ggplot2::aes(a, v)'],
});

/** What a function works on that has such a formal beside it. */
export const BESIDE = byName({
  'pattern split fixed useBytes encoding whitespace': STRINGS,
  'MARGIN dims rows perm do.NULL pivot': MATRICES,
  'tz units abbreviate origin': DATES,
  'na.rm digits': NUMBERS,
});

/** What a package's functions work on, where their formal's name does not say. Other packages get anything. */
export const SUBJECTS = byName({
  'stats graphics DescTools pracma moments scales slider Hmisc': [...NUMBERS, 'mat'],
  'stringr stringi glue tools readr snakecase': STRINGS,
  'matrixStats Matrix MASS psych': MATRICES,
  'lubridate hms': DATES,
  forcats: ['groups'],
  'data.table tibble tidyr': [...TABLES, 'reals'],
  'sandwich lmtest car performance': FITS,
  'zoo xts': ['zoo::zoo(reals, dates + 10 * 1:6)', 'xts::xts(mat, dates + 10 * 1:6)'],
  sf: ['sf::st_as_sf(frame, coords = c("a", "v"), crs = 3857)'],
  terra: ['terra::rast(mat)'],
  raster: ['raster::raster(mat)'],
  flextable: ['flextable::flextable(frame)'],
  gt: ['gt::gt(frame)'],
  tinytable: ['tinytable::tt(frame)'],
  officer: ['officer::read_docx()'],
  plotly: ['plotly::plot_ly(frame, x = ~a, y = ~v)'],
});

/** An object for the methods of each class. For another class, a function that is named like it makes one. */
export const OF_CLASS = byName({
  default: ANYTHING,
  'data.frame': TABLES,
  'data.table': ['a_data_table'],
  matrix: MATRICES,
  factor: ['groups'],
  character: STRINGS,
  list: ['record'],
  Date: ['dates'],
  'POSIXct POSIXt': ['times'],
  POSIXlt: ['as.POSIXlt(times)'],
  difftime: ['(dates - dates[1])'],
  numeric_version: ['numeric_version(c("1.2", "1.10"))'],
  table: lines('tallies ¦ crossed'),
  ts: ['series'],
  lm: ['lm_fit'],
  glm: ['glm_fit'],
  formula: lines('v ~ g ¦ v ~ a'),
  'gg ggplot': ['ggplot2::ggplot(frame)'],
  tbl_svy: ['srvyr::as_survey_design(frame, weights = a)'],
});
