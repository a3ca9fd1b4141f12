/** Reading model formulas: their sides, their variables, and what they make of the data. */
import { findField, isKind, type Shape, stringOf } from '../../../../lattice/index.js';
import type { CallExpr, Expr, Name } from '../../../flowr/syntax.js';
import { calleeName, containsNode, isCallTo, walk, withoutParentheses } from '../../../flowr/walk.js';
import type { Call, Code, Mask, Scope } from '../../call.js';
import { mayHaveSeveralResponses } from './pieces.js';
import { words } from '../fits/results.js';

export interface ModelFormula {
  readonly whole: CallExpr;
  readonly response?: Expr;
  readonly terms: Expr;
  readonly scope: Scope;
}

/** Calls that evaluate every name among their arguments as a variable. Others may quote theirs: `C(f, sum)`. */
const TRANSPARENT = new Set(
  words(`~ + - * / : ^ | %in% == != < > <= >= & ! I log log2 log10 log1p exp sqrt abs factor as.factor ordered
    as.numeric as.integer scale poly ns bs cbind offset relevel interaction Surv strata Error`),
);

function sidesOf(code: Code | undefined): ModelFormula | undefined {
  const whole = code && withoutParentheses(code.expr);
  if (!code || !isCallTo(whole, '~')) return undefined;
  const [first, second] = whole.args.map((arg) => arg.value);
  if (!first) return undefined;
  return { whole, response: second && first, terms: second ?? first, scope: code.scope };
}

/** The formula that a value is, or that its text spells. */
export function formulaOf(call: Call, shape: Shape): ModelFormula | undefined {
  const text = stringOf(shape);
  return sidesOf(text === undefined ? call.codeOf(shape) : call.parse(text));
}

/** The names that `all.vars` would list, with repeats. */
export function variablesIn(root: Expr): Name[] {
  const names: Name[] = [];
  const callees = new Set<Expr>();
  walk(root, (node) => {
    if (node.kind === 'call') callees.add(node.callee);
    else if (node.kind === 'name' && !callees.has(node)) names.push(node);
  });
  return names;
}

function surelyEvaluated(root: Expr): Set<Expr> {
  const found = new Set<Expr>();
  walk(root, (node) => {
    found.add(node);
    return node.kind === 'block' || TRANSPARENT.has(calleeName(node) ?? '');
  });
  return found;
}

const maskOf = (data: Shape | undefined): Mask | undefined => (data && data.kind !== 'null' ? { data } : undefined);

/**
 * Evaluates the formula's variables among the data, which links them to their definitions and reports those that exist
 * nowhere. Unless `strict`, a name may also be a parameter or a keyword of the estimator.
 */
export function readVariables(
  call: Call,
  formula: ModelFormula,
  data: Shape | undefined,
  strict: boolean,
  part: Expr = formula.whole,
): void {
  const required = strict ? surelyEvaluated(part) : undefined;
  const { scope } = formula;
  for (const expr of variablesIn(part)) {
    // `.` stands for the other columns, and fixest expands `..name`.
    if (expr.name === '.' || expr.name.includes('..') || expr.namespace) continue;
    if (required?.has(expr) || call.lookup(expr.name, scope)) call.evaluate({ expr, scope }, maskOf(data));
  }
}

export const mentionsCall = (root: Expr | undefined, ...names: string[]): boolean =>
  root !== undefined && containsNode(root, (node) => isCallTo(node, ...names));

/** The operands of `a + b + c`. */
export function summands(terms: Expr): Expr[] {
  const found: Expr[] = [];
  walk(terms, (node) => {
    const isSum = isCallTo(node, '+');
    if (!isSum && (node.parent as CallExpr | undefined)?.callee !== node) found.push(node);
    return isSum;
  });
  return found;
}

/** The variables of `y ~ a + b`, response first; `undefined` for any formula with more to it than that. */
export function plainVariables({ response, terms }: ModelFormula): string[] | undefined {
  const parts = [...(response ? [response] : []), ...summands(terms)];
  const names = parts.flatMap((part) => (part.kind === 'name' && /^[A-Za-z][\w.]*$/.test(part.name) ? part.name : []));
  return names.length === parts.length && new Set(names).size === names.length ? names : undefined;
}

/** The columns of the design matrix, where every term is a numeric column of the data. */
export function coefficientNames(formula: ModelFormula | undefined, data: Shape | undefined): string[] | undefined {
  const predictors = formula && plainVariables(formula)?.slice(formula.response ? 1 : 0);
  if (!predictors || data?.kind !== 'dataset') return undefined;
  const isNumeric = (name: string): boolean => {
    const column = findField(data.fields, name);
    return !column?.optional && column?.shape.kind === 'vector' && column.shape.element === 'number';
  };
  return predictors.every(isNumeric) ? ['(Intercept)', ...predictors] : undefined;
}

/** Whether the response has several columns; `undefined` when it may. */
export function isMultivariate(call: Call, formula: ModelFormula | undefined, data?: Shape): boolean | undefined {
  if (!formula) return mayHaveSeveralResponses(call, data) ? undefined : false;
  if (!formula.response) return false;
  const response = call.evaluate({ expr: formula.response, scope: formula.scope }, maskOf(data));
  if (isKind(response, 'vector', 'list', 'null')) return false;
  if (response.kind === 'matrix') {
    const [fewest = 0, most = Infinity] = response.dims?.[1] ?? [];
    if (fewest > 1 || most === 1) return fewest > 1;
  }
  // The columns of data that cannot be seen are assumed to be vectors.
  const ofColumns =
    maskOf(data) !== undefined &&
    !mentionsCall(formula.response, 'cbind', 'as.matrix', 'data.matrix', 'matrix', '[') &&
    variablesIn(formula.response).every(({ name }) => {
      const variable = call.lookup(name, formula.scope);
      return !variable || isKind(variable, 'vector');
    });
  return ofColumns ? false : undefined;
}
