import { optionOf } from '../../../lattice/index.js';
import type { CallExpr } from '../../flowr/syntax.js';
import { isCallTo } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import { isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { libraryCalls } from '../library-calls.js';
import { codeOf } from '../places.js';
import type { Report, Rule } from '../rule.js';
import { causeOfStray, describeStray, MEND_STRAY, strayTextOf } from '../stray-text.js';

/** What R does with the text, if the call is one for numbers. */
function outcomeOf(facts: Facts, call: CallExpr): 'stops' | 'goes on' | undefined {
  const elements = call.args.map(({ value }) => {
    const shape = value && facts.shapeOf(value);
    return shape && optionOf(shape, 'vector')?.element;
  });
  if (isCallWith(call, 'Arith', 'Math')) {
    // Another class may have a method for text, as a plot has for `+`.
    const isPlain = elements.every((element) => element === 'number' || element === 'string');
    return isPlain && !isCallWith(call, 'looks at other rows') ? 'stops' : 'goes on';
  }
  if (isCallTo(call, '<', '>', '<=', '>=')) return elements.includes('number') ? 'goes on' : undefined;
  return isCallWith(call, 'sums up numbers') ? 'goes on' : undefined;
}

function usesAsNumbers(run: AnalysisRun): Report[] {
  const { facts } = run;
  const failing = new Set(facts.findings.map(({ node }) => node));
  return libraryCalls(facts).flatMap(({ node: call }) => {
    const column = call.args.find(({ name, value }) => !name && value && strayTextOf(facts.shapeOf(value)))?.value;
    const stray = column && strayTextOf(facts.shapeOf(column));
    const outcome = stray && !failing.has(call) ? outcomeOf(facts, call) : undefined;
    if (!column || !stray || !outcome) return [];
    return {
      node: call,
      message: `\`${codeOf(column)}\` is used as numbers, but it is text: ${describeStray(run, stray)}`,
      suggestion: MEND_STRAY,
      ...(outcome === 'stops' && { severity: 'error', stops: true }),
      cause: causeOfStray(run, stray),
    };
  });
}

export default {
  severity: 'warning',
  summary: 'A column of numbers that a cell of its file makes text',
  doc:
    'Reported where the column is used as numbers, with the line and column of the cell. The cells that are no numbers ' +
    'must all be alike, and no more than the numbers. It is an error where R stops, as in arithmetic. A comparison goes ' +
    'by the alphabet instead, and a mean is NA.',
  example: 'pay <- read.csv("pay.csv")\nhigh <- pay[pay$wage > 9, ]',
  exampleFiles: { 'pay.csv': 'id,wage\n1,10\n2,n/a\n3,8\n' },
  find: usesAsNumbers,
} satisfies Rule;
