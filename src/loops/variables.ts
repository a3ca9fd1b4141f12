/** The classes of a loop's variables, read off the definitions that the interpreter found for each use. */
import type { Expr, Loop, Name } from '../flowr/syntax.js';
import { isCallee, isLoop, isWithin, walk } from '../flowr/walk.js';
import type { Definition, Facts } from '../interpreter/facts.js';
import { pathUp } from './exits.js';

export type VariableClass = 'LoopParam' | 'OuterLocal' | 'LoopBodyLocal';

/** The names that the code reads as variables, the bodies of functions aside. */
export function variablesIn(facts: Facts, roots: readonly Expr[]): Name[] {
  const names: Name[] = [];
  walk(roots, (node) => {
    if (node.kind !== 'name') return node.kind !== 'function';
    const isConstant = (node.name === 'T' || node.name === 'F') && facts.originsOf(node).length === 0;
    const isTarget = facts.definitionsAt(node).some(({ role }) => role !== 'update');
    if (!isCallee(node) && !isConstant && !isTarget && !node.namespace) names.push(node);
    return true;
  });
  return names;
}

export class LoopVariables {
  private readonly assigned = new Set<string>();
  private readonly uses: readonly Name[];

  constructor(
    private readonly facts: Facts,
    private readonly loop: Loop,
  ) {
    const repeated = loop.kind === 'while' ? [loop.condition, loop.body] : [loop.body];
    walk(repeated, (node) => {
      for (const { name } of facts.definitionsAt(node)) this.assigned.add(name);
      return node.kind !== 'function';
    });
    // What the functions that it calls assign with `<<-`.
    for (const { name } of facts.carriedBy(loop)) this.assigned.add(name);
    this.uses = variablesIn(facts, repeated);
  }

  isRead(name: string): boolean {
    return this.uses.some((use) => use.name === name);
  }

  /** The definitions inside the loop that a use reads. */
  localOrigins(use: Name): Definition[] {
    return this.facts.originsOf(use).filter(({ node }) => isWithin(node, this.loop));
  }

  private mayReadEarlierTurn(use: Name): boolean {
    const { facts, loop } = this;
    const innerLoops = pathUp(use, loop)
      .map(({ parent }) => parent)
      .filter(isLoop);
    const comesLater = ({ binder }: Definition): boolean =>
      binder.end > use.start && !innerLoops.some((inner) => isWithin(binder, inner));
    return (
      facts.mayBeUnbound(use) ||
      facts.originsOf(use).some((origin) => !isWithin(origin.node, loop) || comesLater(origin))
    );
  }

  classOf(name: string): VariableClass {
    if (this.loop.kind === 'for' && this.loop.variable.name === name) return 'LoopParam';
    if (!this.assigned.has(name)) return 'OuterLocal';
    return this.uses.some((use) => use.name === name && this.mayReadEarlierTurn(use)) ? 'LoopParam' : 'LoopBodyLocal';
  }

  /** The uses given, and those that their body-locals are computed from. */
  withInputs(uses: readonly Name[]): Name[] {
    const all = new Set(uses);
    for (const use of all) {
      if (this.classOf(use.name) !== 'LoopBodyLocal') continue;
      const sources = this.localOrigins(use).flatMap((origin) => [...origin.sources]);
      for (const input of variablesIn(this.facts, sources)) all.add(input);
    }
    return [...all];
  }
}
