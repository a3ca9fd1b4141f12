import type { Expr } from '../../flowr/syntax.js';
import { calleeName, isCallTo, withoutParentheses } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import { isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { argumentOf, callsWith, type LibraryCall, shapeAs, userOf } from '../library-calls.js';
import { codeOf, describePlace } from '../places.js';
import type { Report, Rule } from '../rule.js';
import { definitionOf, nameGivenTo } from '../table-history.js';

const NUMBER = /^\s*-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?\s*$/i;
/** What people call codes that they want, and the graphical parameters that take them. */
const NAME_FOR_CODES =
  /(?:^|[._])(?:id|idx|index|code|codes|rank|level|pos|position|group|cluster)\d*(?:$|[._])|[a-z](?:I[Dd]|id)$|^(?:col|bg|pch|lty|x(?:min|max|end)?|at)$/;

/** As an index, or shifted to start at 0 or beside an axis's ticks. */
function wantsCodes(node: Expr, operand: Expr): boolean {
  const user = userOf(node);
  if (user?.kind === 'call' && user.form === 'index' && user.args[0]?.value !== node) return true;
  if (isCallTo(user, '-', '+') && user.args.some(({ value }) => value?.kind === 'literal' && Number(value.value) <= 1))
    return true;
  return [nameGivenTo(node), codeOf(operand).replace(/.*\$/, '')].some((name) => NAME_FOR_CODES.test(name ?? ''));
}

/** The call that made the factor of numbers, and kept them as its levels. */
function factorOfNumbers(facts: Facts, operand: Expr): Expr | undefined {
  const maker = definitionOf(facts, operand);
  if (!isCallWith(maker, 'makes a factor') || maker.args.length > 1) return undefined;
  return shapeAs(facts, maker.args[0]?.value, 'vector')?.element === 'number' ? maker : undefined;
}

function codesTaken(run: AnalysisRun, call: LibraryCall): Report[] {
  const { facts } = run;
  const { node } = call;
  const operand = argumentOf(call);
  const factor = shapeAs(facts, operand, 'vector');
  // `as.numeric(factor(x))` is the usual way to number groups.
  if (!operand || factor?.element !== 'factor' || isCallWith(withoutParentheses(operand), 'makes a factor')) return [];
  const { levels } = factor;
  const maker = factorOfNumbers(facts, operand);
  const differs = levels
    ? levels.every((level) => NUMBER.test(level)) && levels.some((level, at) => Number(level) !== at + 1)
    : maker !== undefined && calleeName(node) !== 'as.integer';
  if (!differs || wantsCodes(node, operand)) return [];
  const code = codeOf(operand);
  const made = maker ? `, made on ${describePlace(run, maker, node)}` : '';
  return [
    {
      node,
      message: `\`${code}\` is a factor of numbers${made}, so this gives its codes 1, 2, … and not those numbers`,
      suggestion: `write \`${calleeName(node) ?? 'as.numeric'}(as.character(${code}))\``,
    },
  ];
}

export default {
  severity: 'warning',
  summary: '`as.numeric` of a factor of numbers',
  doc: 'It gives the positions of the levels, not the numbers that they spell. Not reported where the two are the same, or where the codes are plainly wanted: `as.numeric(factor(x))`, `as.numeric(f) - 1`, an index, or a name such as `firm_id`.',
  example: 'dose <- factor(c(10, 250, 50))\nmean(as.numeric(dose))',
  find: (run) => callsWith(run.facts, 'converts to numbers').flatMap((call) => codesTaken(run, call)),
} satisfies Rule;
