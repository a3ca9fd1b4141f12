import fc from 'fast-check';
import { WebR } from 'webr';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ScriptParser } from '../src/flowr/parser.js';
import { expression, mutantOf, soup } from './syntax/mutants.js';
import { differenceFromR, R_PARSER } from './syntax/trees.js';

/** Where the tree-sitter grammar and R part ways. */
const SPELLINGS = [
  ...String.raw`d$return; f(return = 1); x[[1] ]; 0x1.8p1; ..1a; f(NULL = 1); r"(a))"; a$r"(b)"; a = b <- c; a <- b = c
    _a; "C:\data"; x <- 1 2; 1e; a$if; f(a + b = 1); function(a =) 1; x |> f; a < b < c; "\u00e9\x41"`.split(/; |\n/),
  'a %\\% b',
  '{ if (a) b\nelsewhere }',
  '(if (a) b\n+ c)',
  'if (a) b\nelse c',
  `c(, ${'1, k = , '.repeat(600)})`,
  `{${'a <- 1\n'.repeat(700)}}`,
];

const webR = new WebR({ interactive: false });
beforeAll(() => webR.init());
afterAll(() => webR.close());

test.each([
  ['odd spellings', SPELLINGS],
  ['expressions', fc.sample(expression, { seed: 1, numRuns: 400 })],
  ['expressions with a slip', fc.sample(mutantOf(expression), { seed: 2, numRuns: 600 }).map(({ text }) => text)],
  ['words at random', fc.sample(soup, { seed: 3, numRuns: 1000 })],
])("we parse %s as R's parser does", async (_, texts) => {
  const parser = new ScriptParser();
  const answers = (await webR.evalRString(`(${R_PARSER})(texts)`, { env: { texts } })).split('\n');
  const refused = answers.filter((answer) => answer.startsWith('!')).length;
  expect(Math.min(refused, texts.length - refused)).toBeGreaterThan(texts.length / 20);
  const differences = texts.map((text, index) => ({
    text,
    ...differenceFromR(parser, text, answers[index] as string),
  }));
  expect(differences.filter(({ kind }) => kind)).toEqual([]);
});
