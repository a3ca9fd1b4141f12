/** Each reader of a binary format, with its options, on files that R has written. */
import { expect, it } from 'vitest';
import { printShape, toPublic } from '../../lattice/index.js';
import { TABLES } from '../data/support.js';
import { analyseProgram } from '../support/analyse.js';
import { rString } from '../support/instrument.js';
import { rscriptOf } from '../support/packages.js';
import { traceInR, wrongClaims } from '../support/real-r.js';
import { rscriptRunner } from '../support/runners.js';

const calls = (readers: string, files: string, ...options: string[]) =>
  readers
    .split(' ')
    .flatMap((reader) =>
      files.split(' ').flatMap((file) => ['', ...options].map((more) => `${reader}("${file}"${more && `, ${more}`})`)),
    );

const HAVEN = [
  'n_max = 2',
  'n_max = 0',
  'skip = 1',
  'skip = 5',
  'col_select = c(city, id, pay = wage)',
  'col_select = !starts_with("w")',
  'col_select = NULL',
  '.name_repair = "minimal"',
];
const SELECTIONS = ['col_select = c(id, pay = wage)', 'col_select = 2:3'];

/** Of these, all names are known. */
const EXACT = [
  ...calls('arrow::read_parquet', 'people.parquet kinds.parquet grouped.parquet nano.parquet'),
  ...calls('arrow::read_parquet', 'people.parquet', ...SELECTIONS),
  ...calls('arrow::read_feather', 'kinds.feather table.feather old.feather', ...SELECTIONS),
  ...calls('feather::read_feather', 'table.feather old.feather'),
  ...calls('nanoparquet::read_parquet', 'people.parquet nano.parquet', 'col_select = c("sex", "id")'),
  ...calls('haven::read_dta', 'people.dta people.dta.gz stata.zip', ...HAVEN),
  ...calls('haven::read_sav', 'people.sav people.zsav people.sav.xz', 'user_na = TRUE', ...HAVEN),
  ...calls('haven::read_sav haven::read_spss', 'essay.sav accents.sav'),
  ...calls('haven::read_sas', 'people.sas7bdat', ...HAVEN),
  ...calls('haven::read_xpt', 'v5.xpt v8.xpt', ...HAVEN),
  ...calls(
    'foreign::read.spss',
    'people.sav',
    'to.data.frame = TRUE',
    'use.value.labels = FALSE',
    'to.data.frame = TRUE, stringsAsFactors = TRUE',
    'max.value.labels = 1',
  ),
  ...calls('foreign::read.xport', 'v5.xpt', 'stringsAsFactors = TRUE'),
  ...calls('foreign::read.dbf', 'people.dbf points.dbf', 'as.is = TRUE'),
  ...calls('sf::st_read sf::read_sf', 'points.shp points.geojson', 'stringsAsFactors = TRUE'),
  'sf::st_read(".", "points", quiet = TRUE)',
  ...calls('R.matlab::readMat', 'arrays.mat', 'fixNames = FALSE'),
  ...calls('jsonlite::fromJSON', 'people.json nested.json points.geojson', 'flatten = TRUE'),
  ...calls('jsonlite::read_json', 'nested.json', 'simplifyVector = TRUE'),
  'jsonlite::fromJSON("nested.json")$rows',
  'jsonlite::fromJSON("nested.json", flatten = TRUE)$rows',
  'jsonlite::stream_in(file("people.jsonl"), verbose = FALSE)',
  ...calls('readr::read_csv', 'people.csv.zip several.zip sha256.csv.xz'),
  ...calls('data.table::fread', 'people.csv.zip'),
  'read.csv("sha256.csv.xz")',
  'read.csv(unz("several.zip", "people.csv"))',
  'readr::read_csv(unz("several.zip", filename = "people.csv"))',
  'readRDS(gzcon(unz("several.zip", "people.rds")))',
  'get(load("text.RData"))',
  ...calls('rio::import', 'people.sav people.csv.zip', 'setclass = "tibble"', 'setclass = "data.table"'),
  ...calls(
    'rio::import',
    'people.sav people.zsav people.sas7bdat v8.xpt points.dbf people.parquet table.feather people.json people.csv.zip',
  ),
];

const PARTLY_KNOWN = [
  ...calls('arrow::read_parquet', 'people.parquet', 'col_select = c(sex, id)').slice(1),
  ...calls('feather::read_feather', 'table.feather', 'c("sex", "id")').slice(1),
  ...calls('foreign::read.spss', 'essay.sav', 'to.data.frame = TRUE'),
  ...calls('sf::st_read sf::read_sf', 'uneven.geojson'),
];

const REFUSED = [
  'foreign::read.dta("people.dta")',
  'foreign::read.spss("people.zsav")',
  'foreign::read.xport("v8.xpt")',
];

async function inR(statements: readonly string[]) {
  const code = [`setwd(${rString(TABLES)})`, ...statements.map((call, i) => `d${i} <- ${call}`)].join('\n');
  const analysed = await analyseProgram({ 'main.R': code }, { root: TABLES });
  return { analysed, ...(await traceInR(analysed, rscriptRunner(rscriptOf('conda')))) };
}

it('gives the names, types and rows that R does', async () => {
  const all = [...EXACT, ...PARTLY_KNOWN];
  const { analysed, observations, failures } = await inR(all);
  expect.soft(failures.map(({ message }) => message)).toEqual([]);
  expect.soft(observations.length).toBeGreaterThanOrEqual(all.length);
  expect.soft(wrongClaims(analysed, observations)).toEqual([]);
  const open = analysed.run.facts.definitions.flatMap(({ name, shape }) => {
    const call = /^d\d+$/.test(name) ? EXACT[Number(name.slice(1))] : undefined;
    const isExact = (shape.kind === 'dataset' || shape.kind === 'list') && shape.fields.exact;
    return call && !isExact ? `${call}: ${printShape(toPublic(shape))}` : [];
  });
  expect(open).toEqual([]);
}, 600_000);

it('reports the files at which R stops', async () => {
  const { analysed, failures } = await inR(REFUSED);
  expect(failures).toHaveLength(REFUSED.length);
  expect(analysed.run.facts.findings.map(({ rule }) => rule)).toEqual(REFUSED.map(() => 'unreadable-input'));
}, 600_000);
