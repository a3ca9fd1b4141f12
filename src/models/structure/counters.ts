/** Recognises indices that are positive by the way they are written, which no shape records. */
import { MAX_CODE_DEPTH } from '../../../lattice/index.js';
import type { Expr, Name } from '../../flowr/syntax.js';
import { isCallTo, nameOrString, rootOfTarget, walk, withoutParentheses } from '../../flowr/walk.js';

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

/** `1:n` is taken to count upward. */
function countsFromOne(node: Expr | undefined): boolean {
  if (!isCallTo(node, ':')) return isCallTo(node, ...POSITION_MAKERS);
  const [from, to] = node.args;
  return isPositiveLiteral(from?.value) && !isCallTo(to?.value, '-');
}

const assignedNames = new WeakMap<Expr, ReadonlySet<string | undefined>>();

function assigns(body: Expr, name: string): boolean {
  let names = assignedNames.get(body);
  if (!names) {
    const found = new Set<string | undefined>();
    walk(body, (node) => {
      if (node.kind === 'assign') found.add(nameOrString(rootOfTarget(node.target)));
      if (node.kind === 'for') found.add(node.variable.name);
    });
    assignedNames.set(body, (names = found));
  }
  return names.has(name);
}

/** The variable of a loop over positions, or the parameter of a function that is mapped over them. */
function isCounter(use: Name): boolean {
  for (let outer = use.parent; outer; outer = outer.parent) {
    if (outer.kind === 'for' && outer.variable.name === use.name) {
      return countsFromOne(outer.sequence) && !assigns(outer.body, use.name);
    }
    if (outer.kind === 'function') {
      const { parent, parameters, body } = outer;
      if (assigns(body, use.name)) return false;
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
