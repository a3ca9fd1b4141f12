/** Recognises indices that are positive by the way they are written, which no shape records. */
import { cached, MAX_CODE_DEPTH, MAX_GUARD_DISTANCE } from '../../../../lattice/index.js';
import type { Expr, Name } from '../../../flowr/syntax.js';
import { containsNode, isCallTo, nameOrString, rootOfTarget, walk, withoutParentheses } from '../../../flowr/walk.js';

const POSITION_MAKERS = [
  'which',
  'which.max',
  'which.min',
  'order',
  'match',
  'grep',
  'seq_len',
  'seq_along',
  'sample.int',
];
const MAPPERS = ['lapply', 'sapply', 'vapply', 'mclapply', 'map', 'map_dbl', 'map_df', 'map_dfr', 'walk'];

const isPositiveLiteral = (node: Expr | undefined): boolean =>
  node?.kind === 'literal' && typeof node.value === 'number' && node.value >= 1;

const COUNTS = ['length', 'nrow', 'NROW'];
const SEARCHES = ['which', 'grep', 'intersect', 'setdiff', 'subset', 'filter', 'Filter'];
const CONDITIONS = ['==', '<', '>', '<=', '>=', '&', '%in%', 'which', 'grepl'];

/** What the statements just before a use assign to its name; `undefined` also where an `if` has looked at it since. */
function latestValue(use: Name): Expr | undefined {
  const asksForIt = (node: Expr): boolean =>
    node.kind === 'if' && containsNode(node.condition, (inner) => nameOrString(inner) === use.name);
  for (let node: Expr | undefined = use; node && node.kind !== 'function' && !asksForIt(node); node = node.parent) {
    const body: readonly Expr[] = !node.parent
      ? node.script.body
      : node.parent.kind === 'block'
        ? node.parent.body
        : [];
    const at = body.indexOf(node);
    for (const earlier of body.slice(Math.max(0, at - MAX_GUARD_DISTANCE), Math.max(0, at)).reverse()) {
      if (asksForIt(earlier)) return undefined;
      if (earlier.kind === 'assign' && nameOrString(earlier.target) === use.name) return earlier.value;
    }
  }
  return undefined;
}

const valueOf = (node: Expr | undefined): Expr | undefined => (node?.kind === 'name' ? latestValue(node) : node);

/** Whether it counts what a search has found, which may be nothing. */
const countsFinds = cached((end: Expr): boolean => {
  const count = valueOf(end);
  const found = isCallTo(count, ...COUNTS) ? valueOf(count.args[0]?.value) : undefined;
  return isCallTo(found, ...SEARCHES) || (isCallTo(found, '[') && isCallTo(found.args[1]?.value, ...CONDITIONS));
});

/** `1:n` counts upward, unless the code shows that `n` may be 0 (assumption A20). */
function countsFromOne(node: Expr | undefined): boolean {
  if (!isCallTo(node, ':')) return isCallTo(node, ...POSITION_MAKERS);
  const [from, to] = node.args;
  return isPositiveLiteral(from?.value) && !isCallTo(to?.value, '-') && !(to?.value && countsFinds(to.value));
}

const assignedIn = cached((body: Expr): ReadonlySet<string | undefined> => {
  const names = new Set<string | undefined>();
  walk(body, (node) => {
    if (node.kind === 'assign') names.add(nameOrString(rootOfTarget(node.target)));
    if (node.kind === 'for') names.add(node.variable.name);
  });
  return names;
});

/** The variable of a loop over positions, or the parameter of a function that is mapped over them. */
function isCounter(use: Name): boolean {
  for (let outer = use.parent; outer; outer = outer.parent) {
    if (outer.kind === 'for' && outer.variable.name === use.name) {
      return countsFromOne(outer.sequence) && !assignedIn(outer.body).has(use.name);
    }
    if (outer.kind === 'function') {
      const { parent, parameters, body } = outer;
      if (assignedIn(body).has(use.name)) return false;
      const at = parameters.findIndex(({ name }) => name.name === use.name);
      if (at >= 0) return at === 0 && isCallTo(parent, ...MAPPERS) && countsFromOne(parent.args[0]?.value);
    }
  }
  return false;
}

export function isPositiveIndex(index: Expr, depth = 0): boolean {
  const node = withoutParentheses(index);
  if (node.kind === 'name') return isCounter(node);
  if (depth < MAX_CODE_DEPTH.counter && isCallTo(node, '+', '*')) {
    return node.args.every(({ value }) => value !== undefined && isPositiveIndex(value, depth + 1));
  }
  return isPositiveLiteral(node) || countsFromOne(node);
}
