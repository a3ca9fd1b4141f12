/** Programs of calls that are derived from the model table, so that a new row is fuzzed without an edit here. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { groupBy } from '../../lattice/index.js';
import { BUILT_IN_MODELS } from '../../src/models/index.js';
import type { Effect, LibraryFunction, PackageModel } from '../../src/models/model.js';
import { ModelTable } from '../../src/models/table.js';
import { hasTrait } from '../../src/models/traits.js';
import type { Program } from '../../test/support/cases.js';
import { CONDA_PREFIX } from '../../test/support/packages.js';
import { RAW } from '../grammars/lineage.js';
import type { DerivedGrammar, Generated } from '../programs.js';
import { deriveCall, type Draw, hasEffect, isFuzzed, isPartOfR } from './calls.js';
import { keyOf } from './judge.js';
import { FILES, VARIABLES } from './values.js';

export const isInstalled = (name: string): boolean =>
  !isPartOfR(name) && existsSync(path.join(CONDA_PREFIX, 'lib', 'R', 'library', name));

/** A program calls one package, since loading another may add methods. It has this many calls, or so many a row. */
const CALLS = 30;
const CALLS_PER_ROW = 6;

/** A linear congruential generator: a call is two numbers, which keeps drawing and shrinking cheap. */
function drawing(seed: number): Draw {
  let state = Math.imul(seed, 0x9e3779b1);
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** The definitions of the variables that the code mentions, and of those that they mention. */
function definitionsFor(code: string, variables: Program): string[] {
  const mentioned = new Set(code.match(/[\w.]+/g));
  return Object.entries(variables)
    .toReversed()
    .flatMap(([name, value]) => {
      if (!mentioned.has(name)) return [];
      for (const word of value.match(/[\w.]+/g) ?? []) mentioned.add(word);
      return `${name} <- ${value}`;
    })
    .toReversed();
}

/** It may change an argument in place, and then fail. */
const changesArguments = (row: LibraryFunction): boolean =>
  row.signature.formals.some(({ roles }) => roles.includes('written') && !roles.includes('resource')) ||
  (!isPartOfR(row.package) && hasEffect(row, ['invisible']));

/** With the values of its variables spelled out, a call shares nothing with the others. */
const inlined = (code: string): string =>
  code.replace(/(?<![\w.$:`"])\w+(?![\w.("`]| =)/g, (name) =>
    Object.hasOwn(VARIABLES, name) ? inlined(VARIABLES[name]) : name,
  );

interface Choice {
  readonly wanted: (row: LibraryFunction) => boolean;
  readonly models?: readonly PackageModel[];
  readonly calls?: number;
}

interface Call {
  readonly row: string;
  readonly code: string;
}

/** Lists of statements, of which the first leaves its value in `r1`, and so on. */
function callsOf({ wanted, models = [], calls = CALLS }: Choice): fc.Arbitrary<Call[]> {
  const table = new ModelTable([...BUILT_IN_MODELS, ...models]);
  const fuzzed = table.rows().filter((row) => wanted(row) && isFuzzed(row));
  const choices = [...groupBy(fuzzed, (row) => row.package).values()].map((rows) => {
    const count = Math.min(calls, CALLS_PER_ROW * rows.length);
    const call = fc.tuple(fc.constantFrom(...rows), fc.noShrink(fc.nat()));
    const statement = ([row, seed]: [LibraryFunction, number], at: number): Call => {
      const setting = { table, peers: rows, draw: drawing(seed), scratch: `made${at + 1}` };
      const code = deriveCall(row, `r${at + 1}`, setting);
      return { row: keyOf(row), code: changesArguments(row) ? inlined(code) : code };
    };
    // A list shrinks to its shortest length, so each place holds a call or nothing.
    const places = fc.array(
      fc.oneof(
        { withCrossShrink: true },
        { arbitrary: fc.constant(undefined), weight: 1 },
        { arbitrary: call, weight: 99 },
      ),
      {
        minLength: count,
        maxLength: count,
      },
    );
    return {
      weight: Math.ceil((CALLS_PER_ROW * rows.length) / count),
      arbitrary: places.map((drawn) => drawn.filter((one) => one !== undefined).map(statement)),
    };
  });
  return fc.oneof(...choices);
}

/** Calls of the rows that are `wanted`, among the built-in ones and `models`. */
export const rowGrammar = (choice: Choice): DerivedGrammar => ({
  packages: [],
  programs: () =>
    callsOf(choice).map((calls): Generated => {
      const lines = calls.map((call) => call.code);
      const code = lines.join('\n');
      const files = Object.fromEntries(Object.entries(FILES).filter(([name]) => code.includes(name)));
      return {
        statements: [...definitionsFor(code, VARIABLES), ...lines],
        sourced: 0,
        files,
        rows: calls.map(({ row }) => row),
      };
    }),
});

export const ROWS = rowGrammar({ wanted: (row) => isPartOfR(row.package) });
export const PACKAGE_ROWS = rowGrammar({ wanted: (row) => isInstalled(row.package) });

const FROM_RAW_DATA = {
  ...VARIABLES,
  counts: 'raw$c1 + 0',
  reals: 'raw$v',
  strings: 'raw$b1',
  groups: 'factor(raw$g1)',
  bools: 'raw$k',
  // A fit's lineage is that of its model, though `glm` also keeps the table's other columns.
  glm_fit: 'glm(a ~ v, poisson, numeric_frame)',
};
const UNSTEADY: readonly Effect[] = ['ambient', 'non-deterministic', 'file', 'temp-file', 'draws-graphics'];

/** Other values move without any column: grid numbers its objects, and an environment may hold all variables. */
const isSteady = (row: LibraryFunction): boolean =>
  !hasEffect(row, UNSTEADY) && row.package !== 'grid' && !hasTrait(row.name, 'reaches out', 'sees its frame');

/** The same calls on the columns of raw.csv, each as a result that is saved. */
export const lineageOfRows = (wanted: Choice['wanted']): DerivedGrammar => ({
  packages: [],
  programs: () =>
    callsOf({ wanted: (row) => wanted(row) && isSteady(row) && !changesArguments(row), calls: 10 }).map(
      (calls): Generated => ({
        statements: [
          'raw <- read.csv("raw.csv")',
          ...definitionsFor(calls.map(({ code }) => code).join('\n'), FROM_RAW_DATA),
          ...calls.flatMap(({ code }, at) => [
            'set.seed(1)',
            `saveRDS(local({ ${code}; r${at + 1} }), "result${at + 1}.rds")`,
          ]),
        ],
        sourced: 0,
        files: { 'raw.csv': RAW },
      }),
    ),
});
