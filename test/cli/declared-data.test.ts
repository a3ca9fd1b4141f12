import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { layOut } from '../project/folder.js';
import { shapeflow } from './command.js';

const WAVE = 'id,full name,2019\n1,Zebedee,31415\n2,Ann,4\n';

const typesOf = (shape) =>
  shape.columns.map((name) => `${name}:${shape.columnShapes?.[name]?.element ?? 'any'}`).join(' ');

it('checks code against the schema of a file that is not there', () => {
  const owner = layOut({ 'raw/wave.csv': WAVE });
  expect(shapeflow(['schema', 'raw/wave.csv', '-o', 'shapeflow.config.json'], { cwd: owner }).status).toBe(0);
  const config = readFileSync(path.join(owner, 'shapeflow.config.json'), 'utf8');
  expect(config).not.toMatch(/Zebedee|31415/);

  const cwd = layOut({ 'shapeflow.config.json': config, 'main.R': 'd <- read.csv("raw/wave.csv")\nd[, "pay"]' });
  const json = (...args) => JSON.parse(shapeflow([...args, 'main.R', '-f', 'json'], { cwd }).stdout);
  const { shape } = json('shapes', '--no-data').bindings[0];
  expect(typesOf(shape)).toBe('id:number full.name:string X2019:number');
  expect(shape.complete).toBe(true);
  expect(shape.rows ?? [0, null]).toEqual([0, null]);
  expect(json('check').diagnostics.map(({ rule }) => rule)).toContain('undefined-column');
  expect(json('pipeline').files).toMatchObject([{ path: 'raw/wave.csv', status: 'missing' }]);
}, 60_000);

it.each([
  ['read.csv2("d.csv")', 'id:number a.b:string day:string'],
  ['readr::read_csv("d.csv", col_select = c(id, day))', 'id:number day:date'],
  ['data.table::fread("d.csv")', 'id:number a b:string day:date'],
  ['read.csv("d.csv", skip = 1)', ''],
  ['haven::read_dta("d.dta")', 'id:number a b:string day:date'],
  ['readstata13::read.dta13("d.dta")', 'id:any a b:any day:any'],
  ['readxl::read_excel("d.xlsx")', 'id:number a b:string day:any'],
  ['arrow::read_parquet("d.parquet")', 'id:number a b:string day:date'],
  ['readRDS("d.rds")', 'id:number a b:string day:date'],
])(
  'gives %s the declared columns',
  async (code, types) => {
    const columns = { id: 'number', 'a b': 'string', day: 'date' } as const;
    const data = Object.fromEntries(
      ['csv', 'dta', 'xlsx', 'parquet', 'rds'].map((ending) => [`d.${ending}`, { columns }]),
    );
    expect(typesOf((await analyze({ code: `d <- ${code}` }, { data })).shapeAt('1@d'))).toBe(types);
  },
  60_000,
);

it('reads one file in place of another, and says when that is of no use', () => {
  const cwd = layOut({
    'next.csv': WAVE,
    'raw/old.csv': 'a\n1\n',
    'main.R': 'd <- read.csv("raw/old.csv")\ne <- read.csv("gone/e.csv")',
  });
  const pairs = ['raw/old.csv', 'gone/e.csv', 'typo.csv'].flatMap((old) => ['--data', `${old}=next.csv`]);
  const { bindings, problems } = JSON.parse(shapeflow(['shapes', 'main.R', '-f', 'json', ...pairs], { cwd }).stdout);
  expect(bindings.map(({ shape }) => shape.columns.join())).toEqual(['id,full.name,X2019', 'id,full.name,X2019']);
  expect(problems).toMatchObject([{ file: 'typo.csv', severity: 'warning' }]);
  expect(shapeflow(['shapes', 'main.R', '--data', 'a=none.csv'], { cwd }).stderr).toContain('cannot read none.csv');
}, 60_000);

it('names a file without a schema, and keeps the others', () => {
  const cwd = layOut({ 'a.csv': WAVE, 'b.dta': 'no Stata file' });
  const { status, stdout, stderr } = shapeflow(['schema', 'a.csv', 'b.dta'], { cwd });
  expect([status, Object.keys(JSON.parse(stdout).data)]).toEqual([3, ['a.csv']]);
  expect(stderr).toContain('b.dta: error');
}, 60_000);
