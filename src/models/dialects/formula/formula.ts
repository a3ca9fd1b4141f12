/** Reading model formulas: their sides, their variables, and what they make of the data. */
import { allDiffer, isKind, type Names, type Shape, stringOf } from '../../../../lattice/index.js';
import type { CallExpr, Expr, Name } from '../../../flowr/syntax.js';
import {
  calleeName,
  childrenOf,
  containsNode,
  isCallee,
  isCallTo,
  walk,
  withoutParentheses,
} from '../../../flowr/walk.js';
import type { Call, Code, Mask, Scope } from '../../call.js';
import { allKnown, words } from '../../shared/text.js';
import { mayHaveSeveralResponses } from './pieces.js';

export interface Sides {
  readonly whole: CallExpr;
  readonly response?: Expr;
  readonly terms: Expr;
}

export interface ModelFormula extends Sides {
  readonly scope: Scope;
}

/** Calls that evaluate every name among their arguments as a variable. Others may quote theirs: `C(f, sum)`. */
const TRANSPARENT = new Set(
  words(`~ + - * / : ^ | %in% == != < > <= >= & ! I log log2 log10 log1p exp sqrt abs factor as.factor ordered
    as.numeric as.integer scale poly ns bs cbind offset relevel interaction Surv strata Error`),
);

/** Calls that evaluate so many of their leading arguments. Those after them may be functions or options. */
const LEADING = new Map([
  ...words(`as.character as.Date as.POSIXct as.logical as_factor paste paste0 round floor ceiling is.na ifelse if_else
    cut lag lead diff rank mean median sd min max sum cumsum asinh year month ymd dmy mdy format substr toupper tolower
    fct_rev fct_infreq fct_inorder fct_relevel str_wrap`).map((name) => [name, 1] as const),
  ...words('reorder fct_reorder pmin pmax').map((name) => [name, 2] as const),
]);

export function sidesOf(expr: Expr): Sides | undefined {
  const whole = withoutParentheses(expr);
  if (!isCallTo(whole, '~')) return undefined;
  const [first, second] = whole.args.map((arg) => arg.value);
  return first && { whole, response: second && first, terms: second ?? first };
}

/** The formula that a value is, or that its text spells. */
export function formulaOf(call: Call, shape: Shape): ModelFormula | undefined {
  const text = stringOf(shape);
  const code = text === undefined ? call.codeOf(shape) : call.parse(text);
  const sides = code && sidesOf(code.expr);
  return sides && { ...sides, scope: code.scope };
}

/** The names that `all.vars` would list, with repeats. */
export function variablesIn(root: Expr): Name[] {
  const names: Name[] = [];
  walk(root, (node) => {
    if (node.kind === 'name' && !isCallee(node)) names.push(node);
  });
  return names;
}

export const maskOf = (data: Shape | undefined): Mask | undefined =>
  data && data.kind !== 'null' ? { data } : undefined;

/** The nodes that every run evaluates. `wrappers` are further calls that evaluate their first argument. */
export function surelyEvaluated(root: Expr, { wrappers = [], lists = [] }: VariableRules): Set<Expr> {
  const found = new Set([root]);
  walk(root, (node) => {
    if (!found.has(node)) return false;
    const name = calleeName(node) ?? '';
    if (node.kind === 'block' || TRANSPARENT.has(name) || lists.includes(name))
      for (const child of childrenOf(node)) found.add(child);
    const leading =
      node.kind === 'call' ? node.args.slice(0, wrappers.includes(name) ? 1 : (LEADING.get(name) ?? 0)) : [];
    for (const { name: formal, value } of leading) if (value && !formal) found.add(value);
    return true;
  });
  return found;
}

export interface VariableRules {
  /** A name may also be a parameter or a keyword of the estimator. */
  readonly freeNames?: boolean;
  readonly wrappers?: readonly string[];
  readonly lists?: readonly string[];
}

/**
 * Evaluates the variables of a part of a formula among the data, which links them to their definitions and reports those
 * that exist nowhere.
 */
export function readTerm(call: Call, { expr: part, scope }: Code, data: Shape | undefined, rules: VariableRules): void {
  const required = rules.freeNames ? undefined : surelyEvaluated(part, rules);
  for (const variable of variablesIn(part)) {
    const { name, namespace, parent } = variable;
    // `.` stands for the other columns, and fixest expands `..name`.
    if (name === '.' || name.includes('..') || namespace) continue;
    // Of `d$x`, only that column is read.
    const expr = isCallTo(parent, '$') && required?.has(parent) && variable !== part ? parent : variable;
    if (required?.has(variable) || call.peek(name, scope)) call.evaluate({ expr, scope }, maskOf(data));
  }
}

/** The same for all of a formula. Unless `strict`, it may hold free names. */
export function readVariables(
  call: Call,
  { whole, scope }: ModelFormula,
  data: Shape | undefined,
  strict: boolean,
): void {
  readTerm(call, { expr: whole, scope }, data, { freeNames: !strict });
}

export const looksUpByName = (node: Expr): boolean => isCallTo(node, 'get', 'get0', 'mget', 'eval', 'environment');

/** The columns that code among the data may read; `undefined` stands for any. */
export function columnsNamedIn(
  call: Call,
  { expr, scope }: Code,
  isNoColumn?: (node: Name) => boolean,
): Names | undefined {
  const names = variablesIn(expr).flatMap((node) => (isNoColumn?.(node) ? [] : node.name));
  const lookups: (string | undefined)[] = [];
  walk(expr, (node) => {
    if (!looksUpByName(node)) return;
    const key = isCallTo(node, 'get') ? node.args[0]?.value : undefined;
    lookups.push(stringOf(key?.kind === 'name' ? call.lookup(key.name, scope) : undefined));
  });
  const found = allKnown(lookups);
  return found && !names.some((name) => name === '.' || name.startsWith('..')) ? [...names, ...found] : undefined;
}

export const mentionsCall = (root: Expr | undefined, ...names: string[]): boolean =>
  root !== undefined && containsNode(root, (node) => isCallTo(node, ...names));

/** The operands of `a + b + c`. */
export function summands(terms: Expr): Expr[] {
  const found: Expr[] = [];
  walk(terms, (node) => {
    const isSum = isCallTo(node, '+');
    if (!isSum && !isCallee(node)) found.push(node);
    return isSum;
  });
  return found;
}

/** The variables of `y ~ a + b`, response first; `undefined` for any formula with more to it than that. */
export function plainVariables({ response, terms }: ModelFormula): string[] | undefined {
  const parts = [...(response ? [response] : []), ...summands(terms)];
  const names = parts.flatMap((part) => (part.kind === 'name' && /^[A-Za-z][\w.]*$/.test(part.name) ? part.name : []));
  return names.length === parts.length && allDiffer(names) ? names : undefined;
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
      const variable = call.peek(name, formula.scope);
      return !variable || isKind(variable, 'vector');
    });
  return ofColumns ? false : undefined;
}
