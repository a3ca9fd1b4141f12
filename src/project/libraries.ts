/** The decoders and matchers, loaded on first use. The interpreter is synchronous, which rules out `import()`. */
import { createRequire } from 'node:module';
import type * as Zlib from 'node:zlib';
import type * as Flechette from '@uwdata/flechette';
import type * as Cfb from 'cfb';
import type * as Chardet from 'chardet';
import type * as CsvParse from 'csv-parse/sync';
import type * as Fflate from 'fflate';
import type Iconv from 'iconv-lite';
import type Ignore from 'ignore';
import type * as JsoncParser from 'jsonc-parser';
import type * as Saxes from 'saxes';
import type * as Synckit from 'synckit';
import type * as Yaml from 'yaml';

interface SeekBzip {
  decode(
    input: { readByte(): number; read(target: Buffer, offset: number, count: number): number },
    output: { writeByte(byte: number): void },
  ): void;
}

const load = createRequire(import.meta.url);

export const zlib = (): typeof Zlib => load('node:zlib') as typeof Zlib;
export const cfb = (): typeof Cfb => load('cfb') as typeof Cfb;
export const chardet = (): typeof Chardet => load('chardet') as typeof Chardet;
export const iconv = (): typeof Iconv => load('iconv-lite') as typeof Iconv;
export const csvParse = (): typeof CsvParse => load('csv-parse/sync') as typeof CsvParse;
export const fflate = (): typeof Fflate => load('fflate') as typeof Fflate;
export const gitIgnoreRules = (): typeof Ignore => load('ignore') as typeof Ignore;
export const saxes = (): typeof Saxes => load('saxes') as typeof Saxes;
export const seekBzip = (): SeekBzip => load('seek-bzip') as SeekBzip;
export const flechette = (): typeof Flechette => load('@uwdata/flechette') as typeof Flechette;
export const jsoncParser = (): typeof JsoncParser => load('jsonc-parser') as typeof JsoncParser;
export const synckit = (): typeof Synckit => load('synckit') as typeof Synckit;
export const yaml = (): typeof Yaml => load('yaml') as typeof Yaml;
