/** What a filter's conditions tell of the values that are left, where they compare a column with what the code spells. */
import {
  type CellValue,
  type Dataset,
  type Distinct,
  distinctOf,
  exactCount,
  type Interval,
  type Shape,
  withSomeValues,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo, withoutParentheses } from '../../flowr/walk.js';
import { sureColumn, withColumnValues } from '../shared/distinct.js';
import { allKnown } from '../shared/text.js';

/** A string or number that stands in the code, or each of those in `c()`. */
function spelledValues(code: Expr | undefined): readonly (string | number)[] | undefined {
  const expr = code && withoutParentheses(code);
  if (expr?.kind === 'literal')
    return expr.value === undefined || typeof expr.value === 'boolean' ? undefined : [expr.value];
  const values = isCallTo(expr, 'c') ? allKnown(expr.args.map(({ value }) => spelledValues(value)))?.flat() : undefined;
  return values?.every((value) => typeof value === typeof values[0]) ? values : undefined;
}

interface Test {
  readonly column: string;
  /** `null` stands for NA. */
  readonly holds: (value: CellValue) => boolean | null;
}

const ORDERINGS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

function testOf(data: Dataset, code: Expr, negated = false): Test | undefined {
  const expr = withoutParentheses(code);
  if (!isCallTo(expr, '!', 'is.na', '==', '!=', '%in%', ...Object.keys(ORDERINGS))) return undefined;
  const [operator, left, right] = [expr.callee.name, expr.args[0]?.value, expr.args[1]?.value];
  if (operator === '!') return left && !negated ? testOf(data, left, true) : undefined;
  const column = left?.kind === 'name' && !left.namespace ? sureColumn(data, left.name) : undefined;
  if (left?.kind !== 'name' || column?.kind !== 'vector') return undefined;
  const test = (holds: Test['holds']): Test => ({
    column: left.name,
    holds: (value) => (holds(value) === null ? null : holds(value) !== negated),
  });
  if (operator === 'is.na') return test((value) => value === null);
  const spelled = spelledValues(right) ?? [];
  const [first] = spelled;
  if (first === undefined || (typeof first === 'number') !== (column.element === 'number')) return undefined;
  if (operator === '%in%') return test((value) => value !== null && spelled.includes(value));
  const ordering = ORDERINGS[operator];
  if (spelled.length > 1 || (ordering && typeof first !== 'number')) return undefined;
  return test((value) => {
    if (value === null) return null;
    return ordering ? ordering(Number(value), Number(first)) : (value === first) === (operator === '==');
  });
}

function conjuncts(conditions: readonly (Expr | undefined)[]): (Expr | undefined)[] {
  const [parts, waiting] = [[] as (Expr | undefined)[], [...conditions]];
  while (waiting.length > 0) {
    const next = waiting.pop();
    const expr = next && withoutParentheses(next);
    if (isCallTo(expr, '&')) waiting.push(...expr.args.map(({ value }) => value));
    else parts.push(expr);
  }
  return parts;
}

/** The table with the values that are left in the rows where all conditions are TRUE. */
export function valuesWhere(data: Dataset, conditions: readonly (Expr | undefined)[]): Dataset {
  const tests = conjuncts(conditions).map((expr) => expr && testOf(data, expr));
  const drops = (test: Test | undefined): boolean => {
    const own = test && distinctOf(sureColumn(data, test.column));
    return !test || !own || own.occur === 'some' || own.values.some((value) => !test.holds(value));
  };
  const dropping = tests.filter(drops);
  if (dropping.length === 0) return data;
  const narrowed = (name: string, column: Shape): Distinct | undefined => {
    const own = dropping.filter((test) => test?.column === name);
    // A factor keeps its levels.
    if (own.length === 0 || column.kind !== 'vector' || column.element === 'factor') return undefined;
    const before = distinctOf(own.length === dropping.length ? sureColumn(data, name) : column);
    return before && { ...before, values: before.values.filter((value) => own.every((test) => test?.holds(value))) };
  };
  return withColumnValues(withSomeValues(data), narrowed);
}

/** The least number of rows that are left, which is one where some value surely is. */
export function leastRowsWhere(before: Dataset, after: Dataset): number {
  const holdsValue = ({ shape }: { shape: Shape }): boolean => {
    const own = distinctOf(shape);
    return own !== undefined && own.occur !== 'some' && own.values.length > 0;
  };
  return before.rows[0] > 0 && after.fields.entries.some(holdsValue) ? 1 : 0;
}

/** Whether an index of this length is `order()` of all the rows. */
export const isOrdering = (index: Expr | undefined, length: Interval, { rows }: Dataset): boolean =>
  isCallTo(index, 'order') && exactCount(rows) !== undefined && exactCount(length) === exactCount(rows);
