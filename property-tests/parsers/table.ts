/** A line for each parser of ours: how users reach it, and valid inputs from which the fuzzer starts. */
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { XLS_STREAM, xlsWorkbook } from '../../test/data/xls.js';
import type { Input } from './readings.js';

const ROOT = path.resolve(import.meta.dirname, '../..');

const inFolder = (folder: string): [string, Buffer][] =>
  readdirSync(path.join(ROOT, folder)).map((name) => [name, readFileSync(path.join(ROOT, folder, name))]);

const TEXTS = new Map(inFolder('property-tests/parsers/seeds'));
const DATA = new Map([
  ...inFolder('test/data/fixtures'),
  ...inFolder('test/data/tables'),
  ['small.xls', xlsWorkbook()],
  ['large.xls', xlsWorkbook(Buffer.concat([XLS_STREAM, Buffer.alloc(4096)]))],
]);

const dataFiles = (names: RegExp): [string, Buffer][] => [...DATA].filter(([name]) => names.test(name));
const seed = (name: string): Buffer => TEXTS.get(`${name}.txt`) as Buffer;

/** Each of the files under each of the readers. */
const data = (names: RegExp, ...readers: string[]): Input[] =>
  dataFiles(names).flatMap(([file, bytes]) =>
    readers.map((reader) => ({ reading: 'data', file, bytes, beside: { 'main.R': `d <- ${reader}("${file}")` } })),
  );

const inProject = (file: string, beside: Input['beside'] = {}): Input[] => [
  { reading: 'project', file, bytes: seed(file), beside },
];

const typed = (reading: Input['reading'], ...lines: string[]): Input[] =>
  lines.map((line) => ({ reading, file: reading, bytes: Buffer.from(line) }));

const SCRIPTS = { 'code/clean.R': 'args <- commandArgs(TRUE)', 'code/fit.R': 'm <- 1', 'raw/a.csv': 'a\n1\n' };
const CHAPTERS = { 'index.Rmd': '```{r}\nx <- 1\n```\n', 'two.qmd': '```{r}\ny <- 2\n```\n' };
const PACKAGE = { 'R/tidy.R': 'tidy <- function(d) filter(d, id > 1)', 'main.R': 'library(lab)\nx <- tidy(cars)' };
const USES_CONFIG = 'd <- lab::add_bmi(lab::keep(lab::survey("s.dta"), id > 1), "bmi")\nt <- read.csv("raw/tax.csv")';

export const PARSERS = {
  'R Markdown': inProject('report.Rmd', CHAPTERS),
  Quarto: inProject('paper.qmd', CHAPTERS),
  Sweave: inProject('notes.Rnw'),
  read_chunk: inProject('sections.R', { 'a.Rmd': '```{r}\nknitr::read_chunk("sections.R")\n```\n```{r fit}\n```\n' }),
  '_quarto.yml': inProject('_quarto.yml', CHAPTERS),
  '_bookdown.yml': inProject('_bookdown.yml', CHAPTERS),
  Makefile: inProject('Makefile', SCRIPTS),
  'shell script': inProject('run.sh', SCRIPTS),
  'batch file': inProject('run.bat', SCRIPTS),
  'other programs': inProject('prepare.py', { 'main.R': 'system("python prepare.py")\nd <- read.csv("made.csv")' }),
  'system() and comments': inProject('commands.R', SCRIPTS),
  DESCRIPTION: inProject('DESCRIPTION', { ...PACKAGE, NAMESPACE: seed('NAMESPACE') }),
  NAMESPACE: inProject('NAMESPACE', { ...PACKAGE, DESCRIPTION: seed('DESCRIPTION') }),
  'renv.lock': inProject('renv.lock', { 'main.R': 'library(dplyr)' }),
  '.gitignore': inProject('.gitignore', { ...SCRIPTS, [`code/${'a'.repeat(60)}.R`]: '1' }),
  configuration: inProject('shapeflow.config.json', { 'main.R': USES_CONFIG }),
  'delimited text': data(/^survey\.csv|\.csv\.xz$/, 'read.csv', 'read.delim', 'readr::read_csv', 'data.table::fread'),
  zip: [...data(/\.csv\.zip$/, 'readr::read_csv'), ...data(/^stata\.zip$/, 'haven::read_dta')],
  rds: data(/\.rds$/, 'readRDS'),
  RData: data(/\.RData$/, 'load'),
  Stata: [...data(/\.dta(\.gz)?$/, 'haven::read_dta'), ...data(/11[0-5]\.dta$/, 'foreign::read.dta')],
  SPSS: data(/\.z?sav(\.xz)?$/, 'haven::read_sav'),
  SAS: [...data(/\.sas7bdat$/, 'haven::read_sas'), ...data(/\.xpt$/, 'haven::read_xpt')],
  Parquet: data(/\.parquet$/, 'arrow::read_parquet'),
  Feather: data(/\.feather$/, 'arrow::read_feather'),
  dBASE: data(/\.dbf$/, 'foreign::read.dbf'),
  MAT: data(/\.mat$/, 'R.matlab::readMat'),
  JSON: [...data(/\.json$/, 'jsonlite::fromJSON'), ...data(/\.geojson$/, 'sf::st_read')],
  xlsx: data(/^book\.xlsx$/, 'readxl::read_excel', 'openxlsx::read.xlsx'),
  xls: data(/\.xls$/, 'readxl::read_excel'),
  schema: dataFiles(/^(?!several|nested|latin1|workspace|planted\.[Rr]).*(?<!\.(?:shp|shx|prj|mat))$/).map(
    ([file, bytes]): Input => ({ reading: 'schema', file, bytes }),
  ),
  criteria: typed('criterion', '2@m', 'main.R:1:6', '$1', 'out/fit.csv', 'main.R:3', 'raw.csv:wage'),
  query: typed(
    'query',
    String.raw`@binding-shape (1@x;2:1) "x <- \"a\"\ny <- x"`,
    `'@pipeline' file://main.R`,
    '[{"type": "binding-shape", "filter": ["1@x"]}, {"type": "loop-carriers"}] x <- 1',
  ),
  baseline: [{ reading: 'baseline', file: 'baseline.json', bytes: seed('baseline.json') }],
  "batch's lines": [{ reading: 'resume', file: 'results.jsonl', bytes: seed('results.jsonl') }],
} satisfies Record<string, readonly Input[]>;

export type ParserName = keyof typeof PARSERS;
