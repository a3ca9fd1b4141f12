import type { Expr } from '../../flowr/syntax.js';
import { calleeName } from '../../flowr/walk.js';
import type { AnalysisRun } from '../../program/index.js';
import type { Neighbours } from '../neighbours.js';
import type { Report, Rule } from '../rule.js';
import { localSeedOf } from '../local-seeds.js';

function unseededDraws({ facts, entries }: AnalysisRun, neighbours: Neighbours): Report[] {
  const analysed = new Set(entries.map(({ path }) => path));
  // A master script that is not among the analysed ones may set the seed before it sources this one.
  const seededElsewhere = (node: Expr): boolean => neighbours.seedBeforeSourcing(node.script, analysed);
  return facts.unseededDraws
    .filter((node) => !localSeedOf(node) && !seededElsewhere(node))
    .map((node) => ({
      node,
      message: `\`${calleeName(node) ?? 'this call'}\` draws random numbers before any seed is set, so results differ from run to run`,
      suggestion: 'call `set.seed()` first',
    }));
}

export default {
  severity: 'warning',
  summary: 'A random draw before any `set.seed()`',
  doc: 'Reported once per run, unless another script of the project sets a seed for it.',
  example: 'noise <- rnorm(10)',
  find: unseededDraws,
} satisfies Rule;
