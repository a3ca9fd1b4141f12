/**
 * Shapes hold only for programs that keep to docs/reference/assumptions.md. Where the generator can stray from an assumption, the
 * grammar copies the value that it is about to one of the variables below, so that R shows whether this run did.
 */
import { ANY_COLUMN, anyField, isClosed, lengthOf, leq, optionOf, type Shape } from '../lattice/index.js';
import type { Expr } from '../src/flowr/syntax.js';
import { childrenOf, containsNode, isCallTo, nameOrString, walk } from '../src/flowr/walk.js';
import type { Facts } from '../src/interpreter/facts.js';
import type { AnalysedProgram } from '../test/support/analyse.js';
import type { Site } from '../test/support/instrument.js';
import type { Observed } from '../test/support/observed.js';
import { definitionAt, type Observation } from '../test/support/real-r.js';

const WITNESSES: Record<string, (claim: Shape, value: Observed) => boolean> = {
  // A18: what is stored in a column is not NULL if it is unknown, nor an empty list if it only may be one.
  stored: (claim, value) =>
    value.kind === 'null'
      ? claim.kind === 'unknown'
      : value.kind !== 'vector' && value.length === 0 && lengthOf(claim)[1] > 0,
  // A6: where its layout matters, a column about which nothing is known is a plain atomic vector.
  flat: (claim, value) => {
    const table = optionOf(claim, 'dataset');
    const unseen = claim.kind === 'unknown' || (table !== undefined && leq(ANY_COLUMN, anyField(table.fields)));
    return unseen && value.kind === 'dataset' && !value.members?.every(({ kind }) => kind === 'vector');
  },
  // A21: a table of unbounded size is not empty where `rbind` adds a vector.
  filled: (claim, value) => optionOf(claim, 'dataset')?.rows[1] === Infinity && value.rows === 0,
  // A19: a table whose columns were not all seen has more than one.
  wide: (claim, value) => {
    const table = optionOf(claim, 'dataset');
    return table !== undefined && !isClosed(table.fields) && value.kind === 'dataset' && value.length === 1;
  },
};

/** The code around a node that decides whether it runs. */
function conditionsOf(node: Expr): Expr[] {
  const conditions: Expr[] = [];
  for (let inner = node, outer = node.parent; outer; inner = outer, outer = outer.parent) {
    if (outer.kind === 'if' || outer.kind === 'while') conditions.push(outer.condition);
    if (outer.kind === 'for') conditions.push(outer.sequence);
    // `switch`, `&&`, `lapply` and their like run one argument as the others say.
    if (outer.kind === 'call') conditions.push(...childrenOf(outer).filter((child) => child !== inner));
    if (outer.kind === 'block') conditions.push(...outer.body.filter((other) => other !== inner && mayLeave(other)));
  }
  return conditions;
}

const mayLeave = (statement: Expr): boolean =>
  containsNode(statement, (node) => node.kind === 'break' || node.kind === 'next' || isCallTo(node, 'return', 'stop'));

/** The code that a definition takes its value from: a loop's or a function's body is none of it. */
const codeOf = ({ binder }: Site): Expr => (binder.kind === 'for' ? binder.sequence : binder);

/**
 * All code whose value can reach the site, or decide whether it runs. `surprises` are definitions that ran though the
 * analysis took them for dead, so that they reach uses which it does not know of.
 */
function influencesOn(site: Site, facts: Facts, surprises: readonly Site[]): Set<Expr> {
  const reached = new Set<Expr>();
  const roots = new Set<Expr>();
  const follow = (code: Expr): void => [code, ...conditionsOf(code)].forEach((root) => roots.add(root));
  follow(codeOf(site));
  for (const root of roots) {
    walk(root, (node) => {
      if (reached.has(node)) return false;
      reached.add(node);
      for (const origin of facts.originsOf(node)) {
        (origin.role === 'parameter' ? [...origin.sources] : [codeOf(origin)]).forEach(follow);
      }
      for (const { body } of facts.calleesOf(node)?.functions ?? []) roots.add(body);
      surprises
        .filter(({ name }) => name === nameOrString(node))
        .map(codeOf)
        .forEach(follow);
      return true;
    });
  }
  return reached;
}

/**
 * Those of the `suspects` that a broken assumption can explain: it was broken earlier in the run, by a value on which
 * the suspect depends. `observations` are in the order in which R made them.
 */
export function explainedByAssumptions(
  { run: { facts } }: AnalysedProgram,
  observations: readonly Observation[],
  suspects: ReadonlySet<Observation>,
): Set<Observation> {
  const breaches: Expr[] = [];
  const explained = new Set<Observation>();
  for (const observation of observations) {
    const { site, value } = observation;
    if (breaches.length > 0 && suspects.has(observation)) {
      const surprises = [...explained]
        .map((earlier) => earlier.site)
        .filter((earlier) => definitionAt(facts, earlier)?.shape.kind === 'unreachable');
      const influences = influencesOn(site, facts, surprises);
      if (breaches.some((breach) => breach !== site.binder && influences.has(breach))) explained.add(observation);
    }
    const claim = definitionAt(facts, site)?.shape;
    if (claim && WITNESSES[site.name]?.(claim, value)) breaches.push(site.binder);
  }
  return explained;
}
