/** What the fuzzer can write, and the R that judges it. */
import type { BudgetLimits } from '../lattice/index.js';
import { type Distribution, rscriptOf } from '../test/support/packages.js';
import { nativeRunner, type Runner, webRRunner } from '../test/support/runners.js';
import { BASE } from './grammars/base.js';
import { CONTROL } from './grammars/control.js';
import { DATA_TABLE } from './grammars/data-table.js';
import type { Grammar } from './grammars/grammar.js';
import { LINEAGE_GRAMMARS } from './grammars/lineage.js';
import { PROJECTS } from './grammars/projects.js';
import { CURRENT_TIDYVERSE, TIDYVERSE } from './grammars/tidyverse.js';
import type { DerivedGrammar } from './programs.js';
import { isPartOfR } from './rows/calls.js';
import { lineageOfRows, PACKAGE_ROWS, ROWS } from './rows/grammar.js';
import { survivingCrashes } from './rows/runner.js';

export interface Dialect {
  readonly grammar: Grammar | DerivedGrammar;
  /** Absent: webR. */
  readonly distribution?: Distribution;
  readonly limits?: Partial<BudgetLimits>;
  /** What a quick run must put to the test: a share of known shapes, and a count of proved steps and of errors. */
  readonly minimums?: { readonly known: number; readonly stepsAndErrors: number };
}

/** So small a budget that most programs run out of it. */
export const STARVED = { perNode: 1, reserve: 200, refillPerNode: 1, minimumReserve: 90, perCall: 1, perScript: 1 };

export const DIALECTS = {
  base: { grammar: BASE },
  control: { grammar: CONTROL, minimums: { known: 0.6, stepsAndErrors: 0 } },
  starved: { grammar: CONTROL, limits: STARVED, minimums: { known: 0.3, stepsAndErrors: 0 } },
  tidyverse: { grammar: TIDYVERSE, distribution: 'debian' },
  'tidyverse-current': { grammar: CURRENT_TIDYVERSE, distribution: 'conda' },
  'data.table': { grammar: DATA_TABLE, distribution: 'debian' },
  'data.table-current': { grammar: DATA_TABLE, distribution: 'conda' },
  projects: { grammar: PROJECTS, distribution: 'debian' },
  rows: { grammar: ROWS },
  'package-rows': { grammar: PACKAGE_ROWS, distribution: 'conda' },
} satisfies Record<string, Dialect>;

export type DialectName = keyof typeof DIALECTS;

/** For lineage and `diff`. Each program runs once for each column or edit, for which webR is too slow. */
export const LINEAGE_DIALECTS = {
  base: { grammar: LINEAGE_GRAMMARS.base, distribution: 'debian' },
  control: { grammar: LINEAGE_GRAMMARS.control, distribution: 'debian' },
  starved: { grammar: LINEAGE_GRAMMARS.control, limits: STARVED, distribution: 'debian' },
  travels: { grammar: LINEAGE_GRAMMARS.travels, distribution: 'debian' },
  tidyverse: { grammar: LINEAGE_GRAMMARS.tidyverse, distribution: 'debian' },
  'data.table': { grammar: LINEAGE_GRAMMARS['data.table'], distribution: 'debian' },
  rows: { grammar: lineageOfRows((row) => isPartOfR(row.package)), distribution: 'debian' },
} satisfies Record<string, Dialect>;

/** Saves each variable that holds data. Unlike those of lineage, these programs branch on random numbers. */
function savingVariables({ grammar, ...rest }: Dialect & { readonly grammar: Grammar }): Dialect {
  const variables = Object.keys(grammar.prelude).filter((name) => /^[delmnstvx]\d$/.test(name));
  const results = Object.fromEntries(variables.map((name) => [name, [name]]));
  return { distribution: 'debian', ...rest, grammar: { ...grammar, watched: [], results } };
}

export const SLICE_DIALECTS = {
  base: savingVariables(DIALECTS.base),
  control: savingVariables(DIALECTS.control),
  starved: savingVariables(DIALECTS.starved),
  travels: savingVariables(LINEAGE_DIALECTS.travels),
  tidyverse: savingVariables(DIALECTS.tidyverse),
  'data.table': savingVariables(DIALECTS['data.table']),
  projects: savingVariables(DIALECTS.projects),
} satisfies Record<string, Dialect>;

/** Throws at once if R or a package is missing. */
export async function runnerOf({ grammar, distribution }: Dialect): Promise<Runner> {
  if (!distribution) return webRRunner();
  const opening = 'programs' in grammar ? [] : grammar.opening;
  const attached = grammar.packages.filter((name) => opening?.includes(`library(${name})`));
  const runner = nativeRunner(rscriptOf(distribution), grammar.packages, attached);
  await runner.run('list(main.R = ""), 0L').catch(({ message }: Error) => {
    throw new Error(`${message}\n\`npm run install:r\` sets up R and its packages.`);
  });
  return 'programs' in grammar ? survivingCrashes(runner) : runner;
}

export const fuzzedPackages = (wanted: Distribution): string[] =>
  Object.values<Dialect>(DIALECTS).flatMap(({ grammar, distribution }) =>
    distribution === wanted ? grammar.packages : [],
  );
