/** Makes a formula of another: `update`, and the templates that packages fill in. */
import { MAX_CODE_DEPTH, MAX_ITEMS } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import {
  calleeName,
  containsNode,
  isCallTo,
  sourceText,
  startOf,
  syntaxKey,
  walk,
  withoutParentheses,
} from '../../../flowr/walk.js';
import { isWithheld } from '../../../project/privacy/shown-code.js';
import type { Call, Scope } from '../../call.js';
import { type ModelFormula, sidesOf } from './formula.js';

/** The brackets let it go on after a line break. */
export function formulaFromText(call: Call, text: string | undefined, scope: Scope): ModelFormula | undefined {
  const code = text === undefined ? undefined : call.parse(`(${text}\n)`);
  const sides = code && sidesOf(code.expr);
  return sides && { ...sides, scope };
}

/** The text that takes a node's place; `false` keeps the node, and `undefined` says that it is not known. */
export type Replacer = (node: Expr) => string | false | undefined;

export function rewritten(root: Expr, replace: Replacer = () => false): string | undefined {
  if (isWithheld(root.script)) return undefined;
  const changes: [Expr, string | undefined][] = [];
  walk(root, (node) => {
    const text = replace(node);
    if (text !== false) changes.push([node, text]);
    return text === false;
  });
  let [text, at] = ['', startOf(root)];
  for (const [node, replacement] of changes.sort(([a], [b]) => a.start - b.start)) {
    if (replacement === undefined) return undefined;
    text += root.script.text.slice(at, node.start) + replacement;
    at = node.end;
  }
  return text + root.script.text.slice(at, root.end);
}

/** The positions of its variables, in their order of appearance. */
type Interaction = readonly number[];

const keyOf = (term: Interaction): string => term.join();
const distinct = (terms: readonly Interaction[]): Interaction[] => [
  ...new Map(terms.map((term) => [keyOf(term), term])).values(),
];
const crossed = (left: readonly Interaction[], right: readonly Interaction[]): Interaction[] =>
  left.flatMap((a) => right.map((b) => [...new Set([...a, ...b])].sort((x, y) => x - y)));

export interface ModelTerms {
  /** The variables of each term; main effects first. */
  readonly terms: readonly (readonly Expr[])[];
  readonly offsets: readonly Expr[];
  readonly intercept: boolean;
}

/** What R's `terms` makes of a right side. `undefined` for `.`, nesting and powers, and past the bounds. */
export function modelTerms({ response, terms: right }: ModelFormula): ModelTerms | undefined {
  const variables: Expr[] = [];
  const positions = new Map<string, number>();
  let intercept = true;

  function variable(node: Expr): Interaction[] {
    const key = syntaxKey(node);
    if (!positions.has(key)) positions.set(key, variables.push(node) - 1);
    return [[positions.get(key) ?? 0]];
  }

  function expand(outer: Expr | undefined, adds: boolean, depth: number): Interaction[] | undefined {
    const node = outer && withoutParentheses(outer);
    if (!node || depth > MAX_CODE_DEPTH.selection || isCallTo(node, '/', '^', '%in%', '~')) return undefined;
    if (node.kind === 'name') return node.name === '.' ? undefined : variable(node);
    if (node.kind === 'literal') {
      intercept = adds === (node.value === 1);
      return node.value === 0 || node.value === 1 ? [] : undefined;
    }
    if (!isCallTo(node, '+', '-', ':', '*')) return variable(node);
    const operator = calleeName(node);
    const left = node.args.length === 2 ? expand(node.args[0]?.value, adds, depth + 1) : [];
    const other = expand(node.args.at(-1)?.value, operator === '-' ? !adds : adds, depth + 1);
    if (!left || !other) return undefined;
    if (operator === '+') return distinct([...left, ...other]);
    if (operator === '-') return left.filter((term) => !other.some((removed) => keyOf(removed) === keyOf(term)));
    if (left.length * other.length > MAX_ITEMS || left.length * other.length === 0) return undefined;
    return distinct([...(operator === '*' ? [...left, ...other] : []), ...crossed(left, other)]);
  }

  if (response) variable(response);
  const all = expand(right, true, 0);
  // A model drops its response from the right side, but `update` does not.
  if (response && all?.some((term) => term.includes(0))) return undefined;
  const isOffset = (node: Expr): boolean => isCallTo(node, 'offset');
  const terms = all?.sort((a, b) => a.length - b.length).map((term) => term.flatMap((at) => variables[at] ?? []));
  return (
    terms && { terms: terms.filter((term) => !term.some(isOffset)), offsets: variables.filter(isOffset), intercept }
  );
}

const isDot = (node: Expr): boolean => node.kind === 'name' && node.name === '.';

/** As `update.formula` fills in the dots, and simplifies. */
export function updatedFormula(call: Call, old: ModelFormula, change: ModelFormula): ModelFormula | undefined {
  const [oldLeft, oldRight] = [old.response && rewritten(old.response), rewritten(old.terms)];
  const left = change.response ? rewritten(change.response, (node) => isDot(node) && oldLeft) : (oldLeft ?? '');
  const right = rewritten(change.terms, (node) => isDot(node) && `(${oldRight ?? '.'})`);
  // In `log(.)` the old side gets brackets only where it needs them.
  const isNested = (node: Expr): boolean => isDot(node) && node.parent?.kind === 'call' && node.parent.form === 'call';
  if (left === undefined || right === undefined || containsNode(change.terms, isNested)) return undefined;
  if (
    change.response &&
    !isDot(change.response) &&
    old.response?.kind !== 'name' &&
    containsNode(change.response, isDot)
  )
    return undefined;
  const filled = formulaFromText(call, `${left} ~ ${right}`, old.scope);
  const model = filled && modelTerms(filled);
  if (!model) return undefined;
  const spelled = (node: Expr): string => (isCallTo(node, '|', '||') ? `(${sourceText(node)})` : sourceText(node));
  const labels = [...model.terms.map((term) => term.map(spelled).join(':')), ...model.offsets.map(spelled)];
  // R writes other operators without their brackets, which gives them another meaning.
  const isBare = (node: Expr): boolean =>
    node.kind === 'call' && node.form === 'operator' && !isCallTo(node, '|', '||');
  if (model.terms.flat().some(isBare)) return undefined;
  const sum = `${labels.join(' + ') || '1'}${model.intercept ? '' : ' - 1'}`;
  return formulaFromText(call, `${left} ~ ${sum}`.trim(), old.scope);
}
