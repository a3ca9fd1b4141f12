/** The names that the coefficients of a fit can have, as far as its formula and data tell. */
import { cached, exactNames, findField, type Names, type Shape, stringOf } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { calleeName, isCallTo, nameOrString, walk, withoutParentheses } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { codeHandleOf } from '../interpreter/state/handles.js';
import { remembered } from '../models/dialects/fits/results.js';
import { sidesOf, variablesIn } from '../models/dialects/formula/formula.js';
import { hasTrait, isCallWith } from '../models/traits.js';

const MAX_LINKS = 12;
const INTERCEPT = '(Intercept)';

export interface CoefficientNames {
  /** Numeric columns that stand in the formula as they are, and so lend their names unchanged. */
  readonly exact: Names;
  /** The other variables and functions, to which a level, a degree or a prefix may be added. */
  readonly stems: Names;
}

function standsAlone({ parent }: Expr, terms: Expr): boolean {
  for (let outer = parent; outer && outer !== terms.parent; outer = outer.parent)
    if (outer.kind !== 'block' && !isCallTo(outer, '+', '-', '*', ':', '|')) return false;
  return true;
}

export const coefficientNamesOf = cached((fit: Shape): CoefficientNames | undefined => {
  const [written, data] = [remembered(fit, 'formula'), remembered(fit, 'data')];
  const code = written && codeHandleOf(written);
  const sides = code && sidesOf(code.expr);
  if (!sides || !hasTrait(stringOf(remembered(fit, 'estimator')), 'names coefficients by terms')) return undefined;
  const fields = data?.kind === 'dataset' ? data.fields : undefined;
  // With instruments, the terms are on both sides of the outer `~`, and their names get a mark.
  const terms = isCallTo(sides.response, '~') ? sides.whole : sides.terms;
  const stems: string[] = [];
  let isPlain = true as boolean;
  walk(terms, (node) => {
    isPlain &&= !isCallTo(node, '~');
    if (node.kind === 'call' && node.form !== 'operator') stems.push(calleeName(node) ?? '');
  });
  const isNumeric = (name: string): boolean => {
    const column = fields && findField(fields, name);
    return column?.shape.kind === 'vector' && column.shape.element === 'number' && !column.optional;
  };
  const exact: string[] = [];
  for (const node of variablesIn(terms)) {
    const names = node.name === '.' ? fields && exactNames(fields) : [node.name];
    // Such a name is a placeholder or a template.
    if (!names || names.some((name) => name.startsWith('.'))) return undefined;
    for (const name of names) (isPlain && standsAlone(node, terms) && isNumeric(name) ? exact : stems).push(name);
  }
  // One-letter functions, such as `I` and `i`, are in too many names, and their variables are there too.
  const own = new Set(variablesIn(terms).map(({ name }) => name));
  return { exact, stems: stems.filter((stem) => stem.length !== 1 || own.has(stem) || own.has('.')) };
});

export const mayBeCoefficient = ({ exact, stems }: CoefficientNames, name: string): boolean =>
  name === INTERCEPT ||
  stems.some((stem) => name.includes(stem)) ||
  name.split(':').every((part) => exact.includes(part.replaceAll('`', '')));

export const knownNames = ({ exact, stems }: CoefficientNames): Names => [INTERCEPT, ...exact, ...stems];

/** The expression that one plain assignment has given to a variable. */
function assignedTo(facts: Facts, node: Expr): Expr | undefined {
  const [origin, other] = facts.originsOf(node);
  return origin?.role === 'assignment' && origin.binder.kind === 'assign' && !other ? origin.binder.value : undefined;
}

/** The fit that an expression is, unless code has changed a part of it. */
export function fitAt(facts: Facts, node: Expr): Shape | undefined {
  const shape = facts.shapeOf(node);
  return shape?.kind === 'model' && !facts.originsOf(node).some(({ role }) => role === 'update') ? shape : undefined;
}

/** The fit whose coefficients name the elements or rows of a value: `coef(m)`, `summary(m)$coefficients`. */
export function fitBehind(facts: Facts, start: Expr): Shape | undefined {
  let node: Expr | undefined = start;
  let isListed = false;
  for (let links = 0; node && links < MAX_LINKS; links++) {
    node = withoutParentheses(node);
    if (facts.shapeOf(node)?.kind === 'model') return isListed ? fitAt(facts, node) : undefined;
    if (node.kind !== 'call') {
      node = assignedTo(facts, node);
      continue;
    }
    const callees = facts.calleesOf(node);
    const member = isCallTo(node, '$', '[[') ? nameOrString(node.args[1]?.value) : undefined;
    const lists = isCallWith(node, 'lists coefficients') || /^coef(|f|ficients|table)$/.test(member ?? '');
    if ((callees?.functions.size ?? 0) > 0 || (!lists && !(isListed && isCallTo(node, 'summary')))) return undefined;
    // The coefficients of a mixed model come in a list by groups.
    if (!isListed && ['list', 'object'].includes(facts.shapeOf(node)?.kind ?? '')) return undefined;
    isListed = true;
    node = node.args[0]?.value;
  }
  return undefined;
}
