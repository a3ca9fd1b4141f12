import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { printShape, toPublic } from '../../lattice/index.js';
import { schemaOf } from '../../src/models/dialects/files/schema.js';
import { runAnalysis } from '../../src/program/index.js';
import { DataProblem, inspectFile, readMat } from '../../src/project/formats/index.js';
import { fixture, TABLES } from './support.js';

const table = (name: string) => readFileSync(path.join(TABLES, name));

function columns(name: string, bytes: Uint8Array = table(name)) {
  const schema = schemaOf(Buffer.from(bytes), name);
  return schema instanceof DataProblem ? schema.message : schema.map(({ name, type }) => `${name}:${type}`).join(' ');
}

const COMMON = 'id:number wage:number city:string';

describe('schemaOf', () => {
  it.each([
    ['people.parquet table.feather text.RData', 'sex:factor born:date union:bool'],
    ['old.feather', 'sex:factor born:date union:bool seen:date'],
    ['people.dta people.dta.gz stata.zip', 'sex:number born:date union:number'],
    ['people.sas7bdat', 'sex:number born:date union:number seen:date at:any'],
    ['v8.xpt', 'sex:number born:date union:number a_rather_long_name:number'],
    ['people.dbf', 'sex:string born:date union:bool'],
    ['people.json people.jsonl', 'sex:string born:string union:bool'],
    [
      'people.sav people.zsav people.sav.xz',
      'sex:number born:date union:number seen:date at:any code:string score:number A_long_Name@1:number',
    ],
  ])('reads %s, on disk and in memory', (names, others) => {
    for (const name of names.split(' ')) {
      expect(columns(name)).toBe(`${COMMON} ${others}`);
      expect(schemaOf(path.join(TABLES, name), name)).toEqual(schemaOf(table(name), name));
    }
  });

  it('reads text and workbooks', () => {
    for (const name of ['people.csv.zip', 'sha256.csv.xz']) expect(columns(name)).toContain(COMMON);
    expect(columns('book.xlsx', fixture('book.xlsx'))).toContain(COMMON);
  });

  it.each([
    ['a title and an empty row', 'Pay of Ann,,\n,,\nid,name,année\n1,Ann,2\n2,Bob,3\n'],
    ['a title with a comma', 'Survey, 2020\r\n\r\nid,name,année\r\n1,Ann,2\r\n2,Bob,3\r\n'],
    ['blank lines', 'id,name,année\n\n1,Ann,2\n\n2,Bob,3\n\n'],
    ['rows that are shorter than the header', 'id,name,année\n1,Ann\n2,Bob\n3,Cy\n'],
    ["Excel's line for the separator", '\ufeffsep=;\r\nid;name;année\r\n1;Ann;2,5\r\n2;Bob;3,5\r\n'],
    ['spaces', 'id  name année\n1   Ann  2\n'],
    ['Windows-1252', Buffer.from('id,name,année\n1,Ann,2\n', 'latin1')],
    ['UTF-16', Buffer.from('\ufeffid\tname\tannée\r\n1\tAnn\t2\r\n', 'utf16le')],
  ])('finds the header of a text with %s', (_, text) => {
    expect(columns('A.CSV', Buffer.from(text)).replace(/:\w+/g, '')).toBe('id name année');
  });

  it.each(['Ann,1980-01-02\nBob,1981-02-03\n', '7,Ann,52000\n9,Bob,61000\n', 'a,b\nr1,x,y\nr2,z,w\n'])(
    'takes no record for the header of %j',
    (text) => expect(columns('a.csv', Buffer.from(text))).toMatch(/^has .* header$/),
  );

  it('unpacks only the start of a large member', () => {
    const rows = Array.from({ length: 200_000 }, (_, i) => `${i},${i}\n`);
    const archive = zipSync({ 'big.csv': Buffer.from(`a,b\n${rows.join('')}`) }, { level: 1 });
    archive.fill(0xff, archive.length - 400, archive.length - 200);
    expect(columns('big.zip', archive)).toBe('a:any b:any');
  });

  it.each([
    ['several.zip', table('several.zip'), 'holds more than one file'],
    ['a.fst', table('people.dbf'), 'has no ending'],
    ['a.json', table('nested.json'), 'holds no single table'],
    ['a.json', Buffer.from('[\n{"a": 1},\n{"a" 2}]'), 'is no valid JSON (line 3)'],
    ['a.json', Buffer.from('['.repeat(1e5)), 'nests deeper than 100 levels'],
    ['a.json.gz', gzipSync(Buffer.alloc(2 ** 25 + 1, ' ')), 'past the limit of 32 MiB for JSON'],
    ['a.sav', table('people.dta'), 'is no SPSS system file'],
    ['a.sas7bdat', table('people.dta'), 'is no SAS data set'],
    ['a.xpt', table('people.dta'), 'is no SAS transport file'],
    ['a.dbf', table('people.json'), 'is no dBASE file'],
    ['a.feather', table('people.parquet'), 'is no Feather or Arrow file'],
    ['a.parquet', table('people.parquet').subarray(0, 900), 'truncated'],
  ])('names what is wrong with %s, case %#', (name, bytes, cause) => {
    expect(columns(name, bytes)).toContain(cause);
  });
});

async function analyse(code: string, files: Record<string, Buffer>) {
  const run = await runAnalysis({ paths: ['main.R'], sources: { 'main.R': code, ...files } });
  const shape = run.facts.definitions.find(({ name }) => name === 'd')?.shape;
  const said = [...run.problems, ...run.facts.findings].map(({ message }) => message);
  return { shape: shape && printShape(toPublic(shape)), said };
}

const shipping = (...names: string[]) => Object.fromEntries(names.map((name) => [name, table(name)]));

describe('readers', () => {
  it.each([
    [
      'haven::read_dta("people.dta.gz", col_select = c(id, pay = wage), n_max = 2)',
      'dataset(id, wage) [tibble, 2 rows]',
    ],
    ['arrow::read_parquet("people.parquet", col_select = 2:3)', 'dataset(wage, city) [tibble, 3 rows]'],
    ['read.csv(unz("several.zip", "cars.csv"))', 'dataset(speed, dist) [50 rows]'],
    ['readr::read_csv("several.zip")', 'dataset(speed, dist) [tibble, 50 rows]'],
    ['jsonlite::fromJSON("nested.json")$rows', 'dataset(`2021`, `2020`, place, tags, gap, late) [3 rows]'],
    ['sf::st_read("points.shp")', 'dataset(id, wage, city, sex, born, union, X_rank, geometry)'],
  ])('%s', async (call, printed) => {
    const { shape, said } = await analyse(`d <- ${call}`, shipping(...readdirSync(TABLES)));
    expect(shape).toContain(printed);
    expect(said).toEqual([]);
  });

  it.each([
    ['sf::st_read("points.shp")', 'points.shp', 'points.dbf is missing'],
    ['read.csv(unz("several.zip", "other.csv"))', 'several.zip', 'holds no data under the name other.csv'],
    [
      'foreign::read.dta("people.dta")',
      'people.dta',
      'people.dta is a file of Stata 13 or later, which `read.dta` cannot read',
    ],
    ['haven::read_dta("people.dta", col_select = wages)', 'people.dta', '`wages`'],
  ])('%s tells what is wrong', async (call, name, message) => {
    expect((await analyse(`d <- ${call}`, shipping(name))).said).toEqual([expect.stringContaining(message)]);
  });

  it('finds the variables of a compressed MAT file', () => {
    const plain = table('arrays.mat');
    const parts = [plain.subarray(0, 128)];
    for (let at = 128; at < plain.length;) {
      const size = 8 + plain.readUint32LE(at + 4);
      const packed = deflateSync(plain.subarray(at, (at += size)));
      parts.push(Buffer.from(Uint32Array.of(15, packed.length).buffer), packed);
    }
    expect(readMat(Buffer.concat(parts))).toEqual(readMat(plain));
    expect(readMat(plain)).toContainEqual({ name: 'cube', dimensions: [2, 2, 2] });
  });
});

describe.each(readdirSync(TABLES).filter((name) => !/\.(shp|shx|prj)$|^(several|nested)/.test(name)))('%s', (name) => {
  const bytes = table(name);
  const read = (changed: Uint8Array) =>
    name.endsWith('.mat') ? inspectFile(Buffer.from(changed), readMat) : schemaOf(Buffer.from(changed), name);

  // Files without a count or an end can be cut to shorter ones that are whole.
  it.skipIf(/\.(mat|jsonl|csv\.xz)$/.test(name))('is never misread when it is cut short', () => {
    const whole = read(bytes);
    expect(whole).toBeInstanceOf(Array);
    for (const length of fc.sample(fc.integer({ min: 10, max: bytes.length - 1 }), { seed: 24, numRuns: 40 })) {
      const outcome = read(bytes.subarray(0, length));
      if (!(outcome instanceof DataProblem)) expect(outcome).toEqual(whole);
    }
  });
});
