/** A spent budget costs shapes, never edges. These are the ones that the interpreter's skim of such code does not find. */
import { groupBy } from '../../lattice/index.js';
import type { CallExpr, Expr, FunctionExpr } from '../flowr/syntax.js';
import { nameOrString, topLevelAround, walk } from '../flowr/walk.js';
import type { Definition, Facts } from '../interpreter/facts.js';
import { formalsOf } from '../interpreter/state/syntax-facts.js';
import { matchArguments } from '../models/signature.js';
import type { ModelTable } from '../models/table.js';
import { hasTrait, isCallWith } from '../models/traits.js';
import type { ProgramFacts } from './facts.js';
import { askFlowr } from './graph/flowr-edges.js';

type Additions = Pick<ProgramFacts, 'addCall' | 'addSource' | 'addOrigin'>;

const holdsFunction = ({ binder, shape }: Definition): boolean =>
  binder.kind === 'assign' && (binder.value.kind === 'function' || shape.kind === 'function');

const calledAt = (facts: Facts, site: Expr): FunctionExpr[] => [...(facts.calleesOf(site)?.functions ?? [])];

const variableGotBy = (node: Expr): string | undefined => {
  const first =
    isCallWith(node, 'names a variable') && !hasTrait(node.callee.name, 'imports variables')
      ? node.args[0]?.value
      : undefined;
  return first?.kind === 'literal' ? nameOrString(first) : undefined;
};

/** A function that is handed on, or called where the skim found none; or a variable that a string names. */
function isOpen(facts: Facts, node: Expr): boolean {
  if (variableGotBy(node) !== undefined) return facts.originsOf(node).length === 0;
  const { parent } = node;
  if (parent?.kind !== 'call') return false;
  if (parent.callee === node && calledAt(facts, parent).length > 0) return false;
  return node.kind === 'function' || facts.originsOf(node).some(holdsFunction);
}

/** flowR's cost grows with the square of the code, so it gets just the open statements and what they may call or get. */
function excerptFor(facts: Facts, open: readonly Expr[]): Expr[] {
  const script = open[0]?.script;
  const got = new Set(open.map(variableGotBy).filter((name) => name !== undefined));
  const named =
    got.size > 0 ? facts.definitions.filter(({ name, node }) => got.has(name) && node.script === script) : [];
  const statements = new Set([...open, ...named.map(({ node }) => node)].map(topLevelAround));
  for (const statement of statements) {
    walk(statement, (node) => {
      for (const origin of facts.originsOf(node))
        if (holdsFunction(origin)) statements.add(topLevelAround(origin.node));
    });
  }
  const rank = (node: Expr): string => (node.script === script ? '1' : `0${node.script.path}`);
  return [...statements].sort((a, b) => rank(a).localeCompare(rank(b), 'en') || a.start - b.start);
}

function passArguments(facts: Facts, site: CallExpr, into: Additions): void {
  const origins = facts.originsOf(site.callee);
  for (const fn of calledAt(facts, site)) {
    // `lapply` and a generic do not hand their arguments on as they are written.
    if (site.callee !== fn && !origins.some(({ binder }) => binder === fn.parent)) continue;
    const { named, dots } = matchArguments(formalsOf(fn), site.args);
    for (const { name } of fn.parameters) {
      for (const given of name.name === '...' ? dots : [named.get(name.name)]) {
        if (given?.value) into.addSource(name, given.value);
      }
    }
  }
}

/** `roots` are the calls, loops and statements that some run did not follow. */
export async function addUnfollowedEdges(
  facts: Facts,
  roots: ReadonlySet<Expr>,
  models: ModelTable,
  into: Additions,
): Promise<void> {
  const nodes = new Set<Expr>();
  walk([...roots], (node) => !nodes.has(node) && nodes.add(node));
  for (const node of nodes) if (node.kind === 'call') passArguments(facts, node, into);
  const open = [...nodes].filter((node) => isOpen(facts, node));
  for (const own of groupBy(open, ({ script }) => script).values()) {
    const edges = await askFlowr(excerptFor(facts, own), models);
    if (!edges) continue;
    // A function that got unknown arguments does not know the functions among them.
    const lacksCallee = (site: Expr): boolean =>
      (nodes.has(site) && facts.shapeIfReached(site)?.kind === 'unknown') || facts.calleesOf(site)?.unknown === true;
    for (const [site, callee] of edges.calls) if (lacksCallee(site)) into.addCall(site, callee);
    for (const [argument, parameter] of edges.passes) if (nodes.has(argument)) into.addSource(parameter, argument);
    for (const [use, target] of edges.reads) {
      if (nodes.has(use) && variableGotBy(use) !== undefined) into.addOrigin(use, target);
    }
  }
}
