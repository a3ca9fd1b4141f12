/** One input of each kind that has broken a parser, with what the user must be told, if anything. */
import { gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import type { Input } from './readings.js';
import { type ParserName, PARSERS } from './table.js';

type HardInput = [what: string, parser: ParserName, bytes: (valid: Buffer) => string | Uint8Array, told?: RegExp];

/** So long that quadratic work passes any cap, and linear work is not felt. */
const long = (unit: string): string => unit.repeat(400_000 / unit.length);
const numbered = (count: number, line: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => line(i)).join('');
const chunk = (header: string, body = ''): string => `\`\`\`{${header}}\n${body}\n\`\`\`\n`;

const bomb = (start: Buffer, unit: Buffer, mebibytes: number): Buffer =>
  Buffer.concat([gzipSync(start), ...Array(mebibytes).fill(gzipSync(Buffer.alloc(2 ** 20, unit)))]);

const withSheet = (xml: string) => (valid: Buffer) =>
  zipSync({ ...unzipSync(valid), 'xl/worksheets/sheet1.xml': Buffer.from(xml) }, { level: 0 });

const SPSS_VARIABLE = Buffer.from(Int32Array.of(2, 0, 0, 0, 0, 0, 0, 0).buffer);
const DESCENT = `cd ${'f'.repeat(200)}\n`.repeat(1000);
const STEPS = /followed only in part: it takes more than/;
const LINE = '{"schemaVersion":1,"project":"a","status":';

const HARD: HardInput[] = [
  ['blanks before an option', 'R Markdown', () => chunk(`r${long(' ')}x=1`)],
  ['blank lines of Python', 'R Markdown', () => chunk('python', 'x' + '\n'.repeat(200_000)), /1 python chunk/],
  ['tabs before an option', 'Quarto', () => chunk('r', `#| ${long('\t')}eval=TRUE`)],
  ['inline code that is never closed', 'Sweave', () => long('\\Sexpr{').repeat(3)],
  ['includes that are never closed', 'Sweave', () => long('\\SweaveInput{').repeat(3)],
  ['options that are never closed', 'Sweave', () => long('\\SweaveOpts{\n').repeat(3)],
  ['a repeated key', '_bookdown.yml', () => 'a:\n  b: 1\n  b: 2\n', /_bookdown.yml: this is no valid YAML/],
  ['deep nesting', '_bookdown.yml', () => `a: ${'['.repeat(150)}${']'.repeat(150)}`, /no valid YAML/],
  ['a binary file', '_quarto.yml', () => '\0', /_quarto.yml: the file is ignored: this is a binary file/],
  ['a path without end', 'shell script', () => DESCENT, STEPS],
  ['a path without end', 'batch file', () => DESCENT, STEPS],
  ['blanks in a loop', 'batch file', () => `for${long(' ')}x`],
  [
    'many starts with a long variable',
    'shell script',
    () => `export A=${'a'.repeat(100_000)}\nfor i in {1..999}; do Rscript code/fit.R $i; done`,
    STEPS,
  ],
  ['a long word', 'other programs', () => long('a')],
  ['a long word', 'system() and comments', () => `system("curl ${long('-')}")`],
  ['a large file', 'DESCRIPTION', () => long('a').repeat(3), /DESCRIPTION: .* larger than 1 MiB/],
  ['a syntax error', 'NAMESPACE', () => 'export(', /NAMESPACE: the file has a syntax error/],
  ['many imports', 'NAMESPACE', () => `import(${numbered(1001, (i) => `p${i},`)}a)`, /more than 1000 times/],
  ['deep nesting', 'renv.lock', () => '['.repeat(50_000), /renv.lock: this is not renv's JSON/],
  ['deep nesting', 'configuration', () => '['.repeat(5000) + ']'.repeat(5000), /json:1: this nests deeper/],
  ['a repeated name', 'configuration', (valid) => `{"data": {"raw/tax.csv": {"columns": [1]}},${valid.subarray(1)}`],
  ['a dictionary without end', 'SPSS', (valid) => bomb(valid.subarray(0, 176), SPSS_VARIABLE, 2000), /120,000 columns/],
  ['deep nesting', 'xlsx', withSheet('<a>'.repeat(200)), /sheet1.xml nests deeper than 100/],
  ['an empty footer', 'Parquet', () => 'PAR1\0\x01\0\0\0PAR1', /damaged \(Parquet: its parts do not fit/],
  ['a long word', 'query', () => `@${long('a')}`, /there is no query/],
  ['a string that is never closed', 'query', () => `["${long('\\"')}`, /not valid JSON/],
  ['deep nesting', 'baseline', () => `{"shapeflowBaseline": ${'['.repeat(50_000)}`, /not valid JSON/],
  ['an unknown status', "batch's lines", () => `${LINE}{}}\n`, /line 1 is damaged/],
  ['an audit without its lists', "batch's lines", () => `${LINE}"done","audit":{}}\n`, /line 1 is damaged/],
];

/** Each takes the place of its parser's first valid input. */
export const HARD_INPUTS = HARD.map(([what, parser, bytes, told]) => {
  const valid = PARSERS[parser][0] as Input;
  const input = (): Input => ({ ...valid, bytes: Buffer.from(bytes(Buffer.from(valid.bytes))) });
  return { name: `${parser}: ${what}`, input, told };
});
