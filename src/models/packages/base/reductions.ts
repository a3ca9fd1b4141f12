/** Functions that reduce their arguments to a few numbers. */
import { exactly, join, matrix, object, ONE, type Shape, valuesOf, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { remembered } from '../../dialects/fits/results.js';
import { describedRows, describing, reducing } from '../../dialects/vectors/rules.js';
import { summaryOf } from '../../dialects/vectors/summaries.js';
import { definePackage } from '../../model.js';
import { hasClass, isCells, isClassless, NUMBER, NUMBERS, type Transfer, withValues } from '../../shared/cells.js';
import { allKnown } from '../../shared/text.js';

type Fold = (values: readonly number[]) => readonly (number | undefined)[] | undefined;

/** A member of R's Summary group. */
function reduction(fold: Fold, length = ONE): Transfer {
  return (_, call) => {
    const parts = call.dots.map((arg) => arg.shape);
    if (parts.some((part) => part.kind === 'object')) return call.unknown();
    const result = summaryOf(parts, length);
    const values = result.element === 'number' ? allKnown(parts.map(valuesOf))?.flat() : undefined;
    return withValues(result, values && fold(values.map(Number)));
  };
}

/** R accumulates in long doubles, so only small whole numbers are sure to give the same result. */
function accumulated(
  values: readonly number[],
  step: (a: number, b: number) => number,
  start: number,
): number[] | undefined {
  const bound = values.reduce((total, value) => step(total, Math.max(1, Math.abs(value))), start);
  return values.every(Number.isInteger) && bound < 2 ** 31 ? [values.reduce(step, start) + 0] : undefined;
}

const least = (values: readonly number[]): number => values.reduce((a, b) => Math.min(a, b), Infinity);
const greatest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), -Infinity);

/** The mean of anything but numbers and dates is a missing number. */
function mean(x: Shape, call: Call): Shape {
  if (x.kind === 'object') return call.unknown();
  const numeric = x.kind === 'list' || x.kind === 'dataset' || (isCells(x) && x.element === 'string');
  return numeric ? NUMBER : summaryOf([x], ONE);
}

const SUMMARY_CLASSES = ['summaryDefault', 'table'];
const SUMMARY_NAMES = ['Min.', '1st Qu.', 'Median', 'Mean', '3rd Qu.', 'Max.'];

function summary(x: Shape, call: Call): Shape {
  const ofFit = remembered(x, 'summary');
  if (ofFit) return ofFit;
  if (hasClass(x, 'table')) return object(['summary.table']);
  if (hasClass(x, 'zoo')) return matrix('string', undefined, { classes: ['table'] });
  // Packages give their tables methods that return other tables, or lists.
  if (x.kind === 'dataset' && x.classes?.length !== 0) return call.unknown();
  if (x.kind === 'dataset') return matrix('any', undefined, { classes: ['table'] });
  if (x.kind === 'matrix') {
    const table = matrix('any', undefined, { classes: undefined });
    return x.dims?.length === 2 ? table : join(table, vector('any'));
  }
  // A list gives a table with a row per member, or a vector if it has none.
  if (x.kind === 'list') return x.length[0] > 0 ? matrix('any') : join(matrix('any'), vector('any'));
  if (x.kind !== 'vector') return x.kind === 'null' ? vector('any') : call.unknown();
  if (x.element === 'factor') return NUMBERS;
  if (x.element !== 'number' || !isClassless(x)) return vector('any');
  const names = x.values ? SUMMARY_NAMES : undefined;
  return vector('number', names ? exactly(6) : [6, 7], { classes: SUMMARY_CLASSES, names });
}

export default definePackage({
  rows: describedRows('base', {
    sum: reducing(reduction((values) => accumulated(values, (a, b) => a + b, 0))),
    prod: reducing(reduction((values) => accumulated(values, (a, b) => a * b, 1))),
    min: reducing(reduction((values) => [least(values)])),
    max: reducing(reduction((values) => [greatest(values)])),
    range: reducing(reduction((values) => [least(values), greatest(values)], exactly(2))),
    'mean mean.default': reducing(mean),
    tabulate: NUMBERS,
    'summary summary.data.frame': describing('object', summary),
  }),
});
