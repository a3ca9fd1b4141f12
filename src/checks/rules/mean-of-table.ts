import { exactNames, type Shape } from '../../../lattice/index.js';
import type { AnalysisRun } from '../../program/index.js';
import { argumentOf, callsWith } from '../library-calls.js';
import { codeOf } from '../places.js';
import type { Report, Rule } from '../rule.js';

/** What the value is, and how to get numbers of it. */
function faultOf(shape: Shape | undefined): readonly [string, string] | undefined {
  if (shape?.kind === 'list') return ['a list', '`unlist` it, or use `sapply(x, mean)`'];
  if (shape?.kind === 'vector' && shape.element === 'string') return ['text', 'convert it with `as.numeric`'];
  if (shape?.kind === 'vector' && shape.element === 'factor')
    return ['a factor', 'compare it with a level, or convert it to numbers'];
  if (shape?.kind !== 'dataset') return undefined;
  const [only, other] = exactNames(shape.fields) ?? [];
  return only !== undefined && other === undefined
    ? ['a table of one column', `take the column out with \`[["${only}"]]\``]
    : ['a table', 'use `colMeans`, or take one column out with `[[`'];
}

function meansOfTables({ facts }: AnalysisRun): Report[] {
  return callsWith(facts, 'averages').flatMap((call) => {
    const operand = call.row.package === 'base' ? argumentOf(call) : undefined;
    const [what, suggestion] = faultOf(operand && facts.shapeOf(operand)) ?? [];
    if (!operand || !what) return [];
    return { node: call.node, message: `\`${codeOf(operand)}\` is ${what}, so its mean is NA`, suggestion };
  });
}

export default {
  severity: 'warning',
  summary: '`mean` of a table, a list, text or a factor',
  doc: 'It is NA, and R goes on. One column of a tibble or a data.table is still a table.',
  example: 'average <- mean(cars["speed"])',
  find: meansOfTables,
} satisfies Rule;
