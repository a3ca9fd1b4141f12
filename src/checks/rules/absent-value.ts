import { type Constant, type Distinct, mayHold, type Shape, valuesOf } from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { calleeName, enclosingFunction, isCallTo, isTarget, withoutParentheses } from '../../flowr/walk.js';
import { type Facts, rowsAt } from '../../interpreter/facts.js';
import { boundOf } from '../../models/shared/distinct.js';
import type { Trait } from '../../models/trait.js';
import { hasTrait, isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { isWithheld } from '../../project/privacy/shown-code.js';
import { libraryCalls } from '../library-calls.js';
import { codeOf } from '../places.js';
import type { Report, Rule } from '../rule.js';

/** A value that the code looks for, with the words for it that may be shown. */
interface Sought {
  readonly value: Constant;
  readonly text: string;
}

interface Search {
  readonly subject: Expr;
  readonly sought: readonly Sought[];
}

const TRAITS: readonly Trait[] = ['tests for values', 'recodes by name', 'names levels'];

/** Scripts clear these away whether or not they occur. */
const STANDS_FOR_MISSING = /^\W*$|^(n\/?a|nan|null|none|missing|unknown|-?inf|-\d+|9[789]|9{3,}\d?|8{2,})$/i;

function soughtIn(facts: Facts, code: Expr | undefined): Sought[] {
  const expr = code && withoutParentheses(code);
  if (!expr) return [];
  if (isCallTo(expr, 'c')) return expr.args.flatMap(({ value }) => soughtIn(facts, value));
  const [value, other] = expr.kind === 'literal' ? [expr.value] : (valuesOf(facts.shapeOf(expr)) ?? []);
  return value === undefined || other !== undefined ? [] : [{ value, text: `\`${codeOf(expr)}\`` }];
}

/** A constant is a setting, and a test of it is meant to fail at times. */
const dataBound = (shape: Shape | undefined): Distinct | undefined => (valuesOf(shape) ? undefined : boundOf(shape));

function searchOf(facts: Facts, call: CallExpr): Search | undefined {
  const [first, ...others] = call.args;
  if (!first?.value || first.name) return undefined;
  if (isCallWith(call, 'tests for values')) {
    const second = others[0]?.value;
    const isReversed = isCallTo(call, '==', '!=') && second && dataBound(facts.shapeOf(second));
    const [subject, values] = isReversed ? [second, first.value] : [first.value, second];
    const sought = soughtIn(facts, values);
    // Of a list that is known in part, what is missing says little.
    return sought.length === valuesOf(values && facts.shapeOf(values))?.length ? { subject, sought } : undefined;
  }
  const sought = isCallWith(call, 'recodes by name')
    ? others.flatMap(({ name }) => (name && !name.startsWith('.') ? [{ value: name, text: `\`${name}\`` }] : []))
    : others.flatMap(({ name, value }) => (name === 'other_level' ? [] : soughtIn(facts, value)));
  return { subject: first.value, sought: sought.filter(({ value }) => typeof value === 'string') };
}

const folded = (value: unknown): string => String(value).trim().toLowerCase();

/** Says how a value differs from one that occurs, but not what that one is. */
function nearMiss({ values }: Distinct, { value }: Sought): string | undefined {
  const near = values.find((other) => typeof other === 'string' && folded(other) === folded(value));
  if (near === undefined) return undefined;
  return String(near).toLowerCase() === String(value).toLowerCase() ? 'case' : 'case or the spaces around it';
}

/** The code asks whether the value occurs, or removes it. */
function isHarmless(call: CallExpr): boolean {
  let outer = call.parent;
  while (outer?.kind === 'block' || isCallTo(outer, '|', '&', 'which')) outer = outer.parent;
  return (
    calleeName(call) === '!=' ||
    calleeName(outer) === '!' ||
    hasTrait(calleeName(outer), 'tallies a test') ||
    outer?.kind === 'if'
  );
}

/** Whether the test alone decides which rows or elements are read. */
function choosesRows(facts: Facts, call: CallExpr): boolean {
  let node: Expr = call;
  while (node.parent && (node.parent.kind === 'block' || isCallTo(node.parent, '&', 'which'))) node = node.parent;
  const outer = node.parent;
  if (outer?.kind !== 'call' || isTarget(outer)) return false;
  const rows = rowsAt(facts, outer);
  return (
    outer.form === 'index' || rows.some(({ name, model }) => model.step?.kind === 'data-filter' || name === 'subset')
  );
}

function report(facts: Facts, call: CallExpr): Report | undefined {
  const search = searchOf(facts, call);
  const shape = search && facts.shapeOf(search.subject);
  const bound = dataBound(shape);
  if (!search || !bound || shape?.kind !== 'vector' || !bound.values.some((value) => value !== null)) return undefined;
  // A function may provide for more settings than its callers use.
  if (bound.shown && shape.element !== 'factor' && enclosingFunction(call)) return undefined;
  const type = shape.element === 'number' ? 'number' : 'string';
  if (search.sought.some(({ value }) => typeof value !== type)) return undefined;
  const occurs = ({ value }: Sought): boolean => mayHold(bound, value as string | number);
  // A list may have several spellings of one value.
  const found = new Set(search.sought.filter(occurs).map(({ value }) => folded(value)));
  const absent = search.sought.filter(({ value }) => !found.has(folded(value)));
  const missed = absent.find((one) => nearMiss(bound, one));
  const real = absent.filter(({ value }) => !STANDS_FOR_MISSING.test(String(value)));
  const isTest = isCallWith(call, 'tests for values');
  // A code of a codebook that no row has is common; a filter that leaves nothing is not.
  const isWrong = type === 'string' || (absent.length === search.sought.length && choosesRows(facts, call));
  const culprit = missed ?? (isWrong && !(isTest && isHarmless(call)) ? real[0] : undefined);
  if (!culprit) return undefined;
  const subject = `\`${codeOf(search.subject)}\``;
  const others = absent.length > 1 ? `, nor ${absent.length - 1} more of these` : '';
  const how = nearMiss(bound, culprit);
  return {
    node: call,
    message: `${subject} ${shape.element === 'factor' ? 'has no level' : 'never has the value'} ${culprit.text}${others}`,
    suggestion: how ? `one of its values differs only in ${how}` : `look at \`unique(${codeOf(search.subject)})\``,
    stops: calleeName(call) === 'relevel',
    cause: `value ${culprit.text} of ${subject}`,
  };
}

const absentValues = ({ facts }: AnalysisRun): Report[] =>
  libraryCalls(facts).flatMap(({ node: call }) =>
    isCallWith(call, ...TRAITS) && !isWithheld(call.script) ? (report(facts, call) ?? []) : [],
  );

export default {
  severity: 'warning',
  summary: 'A test for a value that the column never has',
  doc:
    'For `==`, `%in%`, `recode()` and the functions that name a level, where the [values of the column](data-files.md#values-of-columns) are known. ' +
    'A number is reported only where it leaves a filter with no rows. A code for missing values, and a test that removes a ' +
    'value or asks whether it occurs, are reported only if a value differs just in case or spaces.',
  example: 'pay <- read.csv("pay.csv")\nnorth <- subset(pay, region == "north")',
  exampleFiles: { 'pay.csv': 'region,wage\nNorth,10\nSouth,12\n' },
  find: absentValues,
} satisfies Rule;
