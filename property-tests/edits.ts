/** Small edits of a generated program, such as an author makes. */
import { createHash } from 'node:crypto';
import type { Program } from '../test/support/cases.js';
import { type Generated, programOf } from './programs.js';

/** What may stand for what. */
const RESPELLINGS: readonly (readonly [RegExp, (text: string) => string])[] = [
  [/(?<![\w.])\d+(?![\w.])/g, (number) => String(Number(number) + 1)],
  [
    /(?<= )(?:[-+*]|[<>])(?= )/g,
    (operator) => ({ '+': '-', '-': '+', '*': '+', '<': '>', '>': '<' })[operator] ?? operator,
  ],
  [/\b[cdfklntvx][12]\b/g, (name) => name.replace(/\d/, (digit) => (digit === '1' ? '2' : '1'))],
  [/(?<=[$"( ])[avzpq]\b(?! =)/g, (name) => ({ a: 'v', v: 'z', z: 'a', p: 'q', q: 'p' })[name] ?? name],
  [
    /\b(?:next|break|TRUE|FALSE)\b/g,
    (word) => ({ next: 'break', break: 'next', TRUE: 'FALSE', FALSE: 'TRUE' })[word] ?? word,
  ],
  [/\bif \(/g, () => 'if (!'],
];

/** An edit here may leave a loop without an exit. */
const MAY_NOT_END = /\b(?:fuel|repeat)\b/;

const isSave = (statement: string): boolean => /"result\d+\.rds"/.test(statement);

export interface Edit {
  readonly told: string;
  readonly make: () => Program;
}

/** The first two values of a column change places. */
function withColumnChanged(csv: string, at: number): string {
  const rows = csv.split('\n').map((row) => row.split(','));
  [rows[1][at], rows[2][at]] = [rows[2][at], rows[1][at]];
  return rows.map((row) => row.join()).join('\n');
}

/** Every edit of the program, by its kind. */
function kindsOfEdits(one: Generated): Edit[][] {
  const { statements, files } = one;
  const code = statements.join('\n');
  const places = [...statements.keys()].filter(
    (at) => at > 0 && !isSave(statements[at]) && !MAY_NOT_END.test(statements[at]),
  );
  const replacing = (at: number, count: number, ...put: string[]): Edit => ({
    told: [
      ...statements.slice(at, at + count).map((statement) => `- ${statement}`),
      ...put.map((statement) => `+ ${statement}`),
    ].join('\n'),
    make: () => programOf({ ...one, statements: statements.toSpliced(at, count, ...put) }),
  });
  const respelled = RESPELLINGS.map(([pattern, change]) =>
    places.flatMap((at) =>
      [...statements[at].matchAll(pattern)].map(({ 0: text, index }) =>
        replacing(at, 1, statements[at].slice(0, index) + change(text) + statements[at].slice(index + text.length)),
      ),
    ),
  );
  const renaming = (name: string): Edit => {
    const renamed = (text: string): string => text.replace(new RegExp(`(?<![\\w$])${name}\\b`, 'g'), `my_${name}`);
    return {
      told: `${name} is renamed`,
      make: () => Object.fromEntries(Object.entries(programOf(one)).map(([file, text]) => [file, renamed(text)])),
    };
  };
  const csv = files['raw.csv'];
  // The files that are not shipped are copies of this one, and must stay the same.
  const header = code.includes('"absent.') ? [] : csv.split('\n', 1)[0].split(',');
  const columns = [...header.entries()].filter(([, name]) => code.includes(`raw$${name}`));
  return [
    ...respelled,
    places.map((at) => replacing(at, 1)),
    places.slice(1).map((at) => replacing(at - 1, 2, statements[at], statements[at - 1])),
    places.flatMap((at) => places.map((from) => replacing(at, 1, statements[at], statements[from]))),
    [...new Set(code.match(/\b[dlmnstvx][12](?= <- )/g))].map(renaming),
    columns.map(([at, name]) => ({
      told: `the first two values of raw$${name} change places`,
      make: () => ({ ...programOf(one), 'raw.csv': withColumnChanged(csv, at) }),
    })),
  ].filter(({ length }) => length > 0);
}

/** Edits of different kinds. They are chosen by their own text and the program's seed, so that shrinking keeps them. */
export function editsOf(one: Generated, count: number): Edit[] {
  const seed = one.statements.find((statement) => statement.startsWith('set.seed')) ?? '';
  const inDrawnOrder = (edits: readonly Edit[], salt: string): Edit[] =>
    edits
      .map((edit) => ({ edit, rank: createHash('md5').update(`${salt}${seed}${edit.told}`).digest().readUInt32BE() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ edit }) => edit);
  const drawn = kindsOfEdits(one).map((edits) => inDrawnOrder(edits, 'edit')[0]);
  return inDrawnOrder(drawn, 'kind').slice(0, count);
}
