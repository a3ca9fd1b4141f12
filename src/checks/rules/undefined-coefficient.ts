import { type Shape, stringsOf } from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { enclosingFunction, isCallTo, isTarget } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import { codeHandleOf } from '../../interpreter/state/handles.js';
import { remembered } from '../../models/dialects/fits/results.js';
import { isCallWith } from '../../models/traits.js';
import { didYouMean } from '../fixes.js';
import { coefficientNamesOf, fitAt, fitBehind, knownNames, mayBeCoefficient } from '../coefficients.js';
import { allLiveCalls } from '../live-code.js';
import { codeOf } from '../places.js';
import type { Report, Rule } from '../rule.js';
import { closestName } from '../suggestions.js';

interface Request {
  readonly fit: Shape | undefined;
  readonly names: readonly string[];
  /** Otherwise R gives NA. */
  readonly fails: boolean;
}

/** Only strings that the code spells, so that no private one is shown. */
function textsAt(facts: Facts, node: Expr | undefined): readonly string[] {
  const shape = node && facts.shapeOf(node);
  return (shape && !('private' in shape && shape.private) && stringsOf(shape)) || [];
}

/** The plain names in equations such as `a + 2 * b = 0`. */
const namesInEquations = (equations: readonly string[]): string[] =>
  equations
    .filter((equation) => /^[\w.:=+*\s-]+$/.test(equation))
    .flatMap((equation) => equation.split(/[=+*\s-]+/))
    .filter((word) => /^[A-Za-z]/.test(word));

function requestAt(facts: Facts, node: CallExpr): Request | undefined {
  const [subject, first, second] = node.args.map(({ value }) => value);
  if (!subject || isTarget(node)) return undefined;
  if (isCallWith(node, 'tests coefficients'))
    return { fit: fitAt(facts, subject), names: namesInEquations(textsAt(facts, first)), fails: true };
  if (!isCallTo(node, '[', '[[')) return undefined;
  const isSquare = isCallTo(subject, 'vcov');
  const names = [...textsAt(facts, first), ...(isSquare ? textsAt(facts, second) : [])];
  const [kind, hasRows] = [facts.shapeOf(subject)?.kind, node.args.length > 2];
  const fails = hasRows ? kind === 'matrix' : kind === 'vector' && isCallTo(node, '[[');
  return names.length > 0 ? { fit: fitBehind(facts, subject), names, fails } : undefined;
}

/** Code that looks first, or that expects to fail. */
function isPrepared(node: Expr): boolean {
  for (let outer = node.parent; outer; outer = outer.parent)
    if (outer.kind === 'if' || isCallWith(outer, 'catches', 'chooses elements') || isCallTo(outer, 'is.na'))
      return true;
  return false;
}

function reportAt(facts: Facts, node: CallExpr): Report | undefined {
  const { fit, names = [], fails = false } = requestAt(facts, node) ?? {};
  const known = fit && coefficientNamesOf(fit);
  const name = known && names.find((one) => !mayBeCoefficient(known, one));
  if (!fit || !known || name === undefined || isPrepared(node)) return undefined;
  if (facts.findings.some((finding) => finding.node === node)) return undefined;
  const formula = codeHandleOf(remembered(fit, 'formula') ?? fit)?.expr;
  const closest = closestName(name, knownNames(known));
  return {
    node,
    message: `the fit has no coefficient \`${name}\`${fails ? '' : ', so this is NA'}`,
    // A caller may catch the error.
    severity: fails && !enclosingFunction(node) ? 'error' : 'warning',
    stops: fails,
    evidence:
      formula && !formula.script.computed ? [{ node: formula, message: `its formula is \`${codeOf(formula)}\`` }] : [],
    suggestion: didYouMean(closest),
  };
}

export default {
  severity: 'error',
  summary: 'A coefficient that the fit lacks',
  doc: 'No term of the formula can give a name that is looked up in `coef()`, `vcov()`, `confint()` or a summary\'s table, or that `linearHypothesis` tests. `coef(fit)["name"]` gives NA, and is a warning. Not reported under `if` or `try`.',
  example: 'fit <- lm(dist ~ speed, cars)\nsummary(fit)$coefficients["weight", 1]',
  find: ({ facts }) =>
    allLiveCalls(facts).flatMap((node) => (node.form === 'operator' ? [] : (reportAt(facts, node) ?? []))),
} satisfies Rule;
