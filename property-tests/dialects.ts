/** What the fuzzer can write, and the R that judges it. */
import { type Distribution, rscriptOf } from '../test/support/packages.js';
import { nativeRunner, type Runner, webRRunner } from '../test/support/runners.js';
import { BASE } from './grammars/base.js';
import { DATA_TABLE } from './grammars/data-table.js';
import type { Grammar } from './grammars/grammar.js';
import { PROJECTS } from './grammars/projects.js';
import { CURRENT_TIDYVERSE, TIDYVERSE } from './grammars/tidyverse.js';

export interface Dialect {
  readonly grammar: Grammar;
  /** Absent: webR. */
  readonly distribution?: Distribution;
}

export const DIALECTS = {
  base: { grammar: BASE },
  tidyverse: { grammar: TIDYVERSE, distribution: 'debian' },
  'tidyverse-current': { grammar: CURRENT_TIDYVERSE, distribution: 'conda' },
  'data.table': { grammar: DATA_TABLE, distribution: 'debian' },
  'data.table-current': { grammar: DATA_TABLE, distribution: 'conda' },
  projects: { grammar: PROJECTS, distribution: 'debian' },
} satisfies Record<string, Dialect>;

export type DialectName = keyof typeof DIALECTS;

/** Throws at once if R or a package is missing. */
export async function runnerOf({ grammar, distribution }: Dialect): Promise<Runner> {
  if (!distribution) return webRRunner();
  const runner = nativeRunner(rscriptOf(distribution), grammar.packages);
  await runner.run('list(main.R = ""), 0L').catch(({ message }: Error) => {
    throw new Error(`${message}\n\`npm run install:r\` sets up R and its packages.`);
  });
  return runner;
}

export const fuzzedPackages = (wanted: Distribution): string[] =>
  Object.values<Dialect>(DIALECTS).flatMap(({ grammar, distribution }) =>
    distribution === wanted ? grammar.packages : [],
  );
