import { expect, it } from 'vitest';
import { FIXTURES } from '../data/support.js';
import { analyseProgram } from '../support/analyse.js';
import { rString } from '../support/instrument.js';
import { traceInR, wrongClaims } from '../support/real-r.js';
import { rscriptRunner } from '../support/runners.js';

const sheetCalls = (sheet: number) => [
  ...[
    '',
    'skip = 2',
    'n_max = 1',
    'col_names = FALSE',
    'range = "A1:D9"',
    'col_types = "text"',
    'trim_ws = FALSE',
    '.name_repair = "minimal"',
  ].map((options) => `readxl::read_excel("book.xlsx", ${sheet}${options && `, ${options}`})`),
  ...['', 'startRow = 3', 'colNames = FALSE', 'check.names = TRUE', 'sep.names = "_"', 'cols = 1:3'].map(
    (options) => `openxlsx::read.xlsx("book.xlsx", ${sheet}${options && `, ${options}`})`,
  ),
];

const CALLS = [
  ...[1, 2, 3].flatMap(sheetCalls),
  ...[110, 113, 114, 115, 117, 118, 119].flatMap((format) =>
    ['haven::read_dta', 'readstata13::read.dta13', 'rio::import'].map((reader) => `${reader}("survey-${format}.dta")`),
  ),
  'foreign::read.dta("survey-114.dta")',
  'readRDS("survey-xz.rds")',
  'readr::read_csv("survey.csv.gz")',
  'readr::read_csv("latin1.csv", locale = readr::locale(encoding = "latin1"))',
  'data.table::fread("latin1.csv", encoding = "Latin-1")',
  'rio::import("book.xlsx")',
  'load("workspace-v3.RData")',
];

it('agrees with real R on the shipped fixtures', async () => {
  const code = [`setwd(${rString(FIXTURES)})`, ...CALLS.map((call, i) => `d${i} <- ${call}`)].join('\n');
  const analysed = await analyseProgram({ 'main.R': code }, { root: FIXTURES });
  const { observations, failures } = await traceInR(analysed, rscriptRunner());
  expect(failures.map(({ message }) => message)).toEqual([]);
  expect(observations.length).toBeGreaterThanOrEqual(CALLS.length);
  expect(wrongClaims(analysed, observations)).toEqual([]);
  const open = analysed.run.facts.definitions.filter(({ shape }) => shape.kind === 'dataset' && !shape.fields.exact);
  // That call takes a record for the header, and its values are not shown.
  expect(open.map(({ name }) => CALLS[Number(name.slice(1))])).toEqual([
    `readxl::read_excel("book.xlsx", 1, skip = 2)`,
  ]);
}, 600_000);
