import { exactCount, valuesOf } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo, withoutParentheses } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import type { AnalysisRun } from '../../program/index.js';
import { callsAround, callsTo, shapeAs, userOf } from '../library-calls.js';
import { codeOf } from '../places.js';
import type { Report, Rule } from '../rule.js';
import { columnAccess, maskAround, valueBehind } from '../table-history.js';

/** The number of values that the code lists, if there are several. */
function listedCount(facts: Facts, node: Expr): number | undefined {
  const shape = shapeAs(facts, node, 'vector');
  const isListed = shape && (valuesOf(shape) !== undefined || isCallTo(node, 'c'));
  const count = isListed ? exactCount(shape.length) : undefined;
  return count !== undefined && count > 1 ? count : undefined;
}

function isColumn(facts: Facts, node: Expr, comparison: Expr): boolean {
  if (maskAround(facts, node)) return true;
  const access = columnAccess(valueBehind(facts, node) ?? node);
  if (!access) return false;
  if (shapeAs(facts, access.table, 'dataset')) return true;
  // What is not known is a table where the comparison picks its rows.
  const picksRows = (call: Expr): boolean =>
    isCallTo(call, '[') && call.args[0]?.value !== undefined && codeOf(call.args[0].value) === codeOf(access.table);
  return callsAround(comparison).some(picksRows);
}

function isRecycledOver(facts: Facts, node: Expr, count: number, comparison: Expr): boolean {
  const shape = facts.shapeOf(node);
  if (!shape || shape.kind === 'matrix' || shape.kind === 'dataset') return false;
  const length = shape.kind === 'vector' ? shape.length : undefined;
  if (length && length[1] <= count) return false;
  if (length && length[0] > count && !valuesOf(shape)) return true;
  // `all(d$year == c(2001, 2002))` checks the column against what it should be.
  return !isCallTo(userOf(comparison), 'all', 'stopifnot') && isColumn(facts, node, comparison);
}

function recycledComparisons({ facts }: AnalysisRun): Report[] {
  return callsTo(facts, '==', '!=').flatMap(({ node, row }) => {
    const [left, right] = node.args.map(({ value }) => value && withoutParentheses(value));
    if (!left || !right) return [];
    const [column, values] = listedCount(facts, right) ? [left, right] : [right, left];
    const count = listedCount(facts, values);
    if (count === undefined || !isRecycledOver(facts, column, count, node)) return [];
    const test = `${codeOf(column)} %in% ${codeOf(values)}`;
    return {
      node,
      message: `\`${row.name}\` recycles the ${count} values, so each element of \`${codeOf(column)}\` is compared with only one of them`,
      suggestion: `write \`${row.name === '==' ? test : `!(${test})`}\``,
    };
  });
}

export default {
  severity: 'warning',
  summary: 'A column that is compared with several values by `==` or `!=`',
  doc: 'R compares the first row with the first value, the second with the second, and so on, and loses most matches. Not reported where both sides are known to have the same length.',
  example: 'two <- subset(ToothGrowth, dose == c(0.5, 2))',
  find: recycledComparisons,
} satisfies Rule;
