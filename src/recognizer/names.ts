/** Definitions for the names that the interpreter cannot tie to any. */
import { groupBy } from '../../lattice/index.js';
import type { FunctionExpr, Name, Script } from '../flowr/syntax.js';
import type { Definition, Facts } from '../interpreter/facts.js';
import type { Places } from './places.js';

export const nameInScript = ({ script, name }: Pick<Name, 'script' | 'name'>): string => `${script.path} ${name}`;

export class NameIndex {
  private readonly byName: ReadonlyMap<string, Definition[]>;
  private readonly scopes = new Map<string, Map<FunctionExpr | Script, Definition[]>>();
  private readonly ranks: ReadonlyMap<Script, number>;
  /** Both are keyed by `nameInScript`. */
  private readonly freeNames = new Set<string>();
  private readonly heritage = new Map<string, Definition | undefined>();

  constructor(
    facts: Facts,
    private readonly places: Places,
  ) {
    this.byName = groupBy(facts.definitions, (definition) => definition.name);
    this.ranks = new Map(facts.scripts.map((script, rank) => [script, rank]));
    for (const name of places.freeNames) this.freeNames.add(nameInScript(name));
  }

  private scopesOf(name: string): ReadonlyMap<FunctionExpr | Script, Definition[]> {
    const scopeOf = ({ role, binder }: Definition): FunctionExpr | Script =>
      role === 'parameter' && binder.kind === 'function'
        ? binder
        : (this.places.get(binder)?.function ?? binder.script);
    const scopes = this.scopes.get(name) ?? groupBy(this.byName.get(name) ?? [], scopeOf);
    this.scopes.set(name, scopes);
    return scopes;
  }

  /** For a name in a formula, which nothing evaluates: the last definition above it in the scopes around it. */
  lastAbove(use: Name): Definition | undefined {
    const scopes = this.scopesOf(use.name);
    const isAbove = ({ role, node, binder }: Definition): boolean =>
      (role === 'parameter' || role === 'loop' ? node : binder).end <= use.start;
    for (let scope = this.places.get(use)?.function; ; scope = this.places.get(scope)?.function) {
      const found = lastWhere(scopes.get(scope ?? use.script) ?? [], isAbove);
      if (found || !scope) return found;
    }
  }

  /**
   * For a name that its script never defines: what the one other script that defines it leaves behind. A script that
   * inherits the name and changes it is no second origin; if it runs in between, its version counts.
   */
  inherited(use: Name): Definition | undefined {
    const key = nameInScript(use);
    if (!this.heritage.has(key)) this.heritage.set(key, this.findInherited(use));
    return this.heritage.get(key);
  }

  private findInherited({ name, script }: Name): Definition | undefined {
    const last = [...this.scopesOf(name)].flatMap(([scope, own]) =>
      'kind' in scope || scope === script ? [] : own.slice(-1),
    );
    const origins = last.filter(({ node }) => !this.freeNames.has(nameInScript({ script: node.script, name })));
    const [origin, ...rivals] = origins;
    if (!origin || rivals.length > 0) return last.length === 1 ? last[0] : undefined;
    const rank = (other: Script): number => this.ranks.get(other) ?? 0;
    const isBetween = ({ node }: Definition): boolean =>
      rank(node.script) > rank(origin.node.script) && rank(node.script) < rank(script);
    return last.findLast(isBetween) ?? origin;
  }
}

/** The last item of the leading run that passes the test, by bisection. */
export function lastWhere<T>(items: readonly T[], test: (item: T) => boolean): T | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}
