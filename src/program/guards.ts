/** Failures that the code is prepared for: behind a test of the value that the shapes cannot decide, or caught. */
import { MAX_GUARD_DISTANCE, type Shape, valuesOf } from '../../lattice/index.js';
import type { Expr, FunctionExpr } from '../flowr/syntax.js';
import { calleeName, containsNode, isCallTo, nameOrString, rootOfTarget } from '../flowr/walk.js';
import type { Facts, Finding } from '../interpreter/facts.js';
import { hasTrait, isCallWith } from '../models/traits.js';

type Reader = Pick<Facts, 'shapeOf' | 'originsOf' | 'calleesOf'>;

export const isDecided = (shape: Shape | undefined): boolean => shape !== undefined && valuesOf(shape) !== undefined;

const leaves = (arm: Expr): boolean =>
  containsNode(arm, (node) => node.kind === 'next' || node.kind === 'break' || isCallTo(node, 'return'));

/** The conditions that decide whether `parent` evaluates `child`. */
export function conditionsFor(child: Expr, parent: Expr): Expr[] {
  if (parent.kind === 'if' || parent.kind === 'while') return parent.condition === child ? [] : [parent.condition];
  if (parent.kind === 'block') {
    const at = parent.body.indexOf(child);
    const earlier = parent.body.slice(Math.max(at - MAX_GUARD_DISTANCE, 0), at);
    return earlier.flatMap((statement) => (statement.kind === 'if' && leaves(statement) ? statement.condition : []));
  }
  const first = isCallWith(parent, 'branches', 'chooses elements') ? parent.args[0]?.value : undefined;
  return first && first !== child ? [first] : [];
}

const inspects = (test: Expr, variable: string): boolean =>
  containsNode(
    test,
    (node) =>
      node.kind === 'call' &&
      node.form === 'call' &&
      !hasTrait(calleeName(node), 'sees only contents') &&
      node.args.some(({ value }) => value?.kind === 'name' && value.name === variable),
  );

/** Also through a variable that holds the answer: `kind <- class(x)`. */
const asksAbout = (facts: Reader, condition: Expr, variable: string): boolean =>
  inspects(condition, variable) ||
  containsNode(condition, (node) =>
    facts
      .originsOf(node)
      .some(({ name, sources }) => name !== variable && [...sources].some((s) => inspects(s, variable))),
  );

function isBehind(facts: Reader, node: Expr, counts: (condition: Expr) => boolean): boolean {
  for (let child = node; child.parent; child = child.parent) {
    const open = conditionsFor(child, child.parent).filter((condition) => !isDecided(facts.shapeOf(condition)));
    if (open.some(counts)) return true;
  }
  return false;
}

function isBehindTest(facts: Reader, node: Expr, operand: Expr | undefined): boolean {
  const variable = operand && nameOrString(rootOfTarget(operand));
  return variable !== undefined && isBehind(facts, node, (condition) => asksAbout(facts, condition, variable));
}

/** `"x" %in% names(a)` often speaks for the tables that are made like `a`, too. */
const asksForName = (condition: Expr, name: string): boolean =>
  containsNode(condition, (node) => node.kind === 'literal' && node.value === name);

const catches = (node: Expr): boolean => isCallWith(node, 'catches');

/** Arguments are evaluated early, whereas R evaluates them inside the callee, and so within its `try`. */
function isPassedToCatcher(facts: Reader, node: Expr): boolean {
  for (let outer = node.parent; outer && outer.kind !== 'function'; outer = outer.parent) {
    const callees = facts.calleesOf(outer);
    if (callees?.unknown && catches(outer)) return true;
    const catchesFormal = ({ parameters, body }: FunctionExpr): boolean =>
      containsNode(body, (part) => {
        const guarded = part.kind === 'call' && catches(part) ? part.args[0]?.value : undefined;
        return parameters.some(({ name }) => name.name === nameOrString(guarded)) || isCallTo(guarded, 'force');
      });
    if ([...(callees?.functions ?? [])].some(catchesFormal)) return true;
  }
  return false;
}

/** As in `if (class(x) == "list") x$a`, or the same around a call that passes `x` on. */
export function isGuarded(facts: Reader, { rule, node, name, subject, context }: Finding): boolean {
  // Its test is the finding, and the run has shown that nothing catches it.
  if (rule === 'failed-guard') return false;
  if (isBehindTest(facts, node, subject) || isPassedToCatcher(facts, node)) return true;
  if (name !== undefined && isBehind(facts, node, (condition) => asksForName(condition, name))) return true;
  for (let call: typeof context | undefined = context; call?.site; call = call.caller) {
    const { site } = call;
    if (isPassedToCatcher(facts, site)) return true;
    if (site.kind === 'call' && site.args.some(({ value }) => isBehindTest(facts, site, value))) return true;
  }
  return false;
}
