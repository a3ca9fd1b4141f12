/**
 * What a name may call in *any* call of the function around it. The interpreter only sees the calls that the program
 * makes, so names are resolved lexically, and its facts decide just what the text cannot.
 */
import { groupBy, MAX_CANDIDATES, MAX_RENAMINGS, type Shape } from '../../lattice/index.js';
import type { Expr, FunctionExpr, Script } from '../flowr/syntax.js';
import { callNamedBy, isLoop, nameOrString, withoutParentheses } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import type { LibraryFunction } from '../models/model.js';
import { DEFAULT_PACKAGES, isModelled, type ModelTable } from '../models/table.js';
import type { Binding, Bindings, LexicalScope } from './bindings.js';
import { takesAnyCode } from './summary.js';

/** The part of the interpreter's result that the function properties read. */
export type Known = Pick<Facts, 'scripts' | 'packages' | 'calleesOf' | 'originsOf' | 'shapeOf' | 'shapeIfReached'>;

export type Target = FunctionExpr | LibraryFunction | 'unknown';

export const isSource = (target: Target): target is FunctionExpr => target !== 'unknown' && 'kind' in target;
export const isRow = (target: Target): target is LibraryFunction => target !== 'unknown' && 'model' in target;

const NO_BINDINGS: readonly Binding[] = [];

function mayBeFunction(shape: Shape | undefined): boolean {
  if (shape?.kind === 'union') return shape.options.some(mayBeFunction);
  return !shape || ['function', 'unknown', 'unreachable', 'object'].includes(shape.kind);
}

/** Whether an assignment of the same function can only run once the use has been evaluated. */
function comesAfter(binder: Expr, use: Expr, owner: FunctionExpr): boolean {
  if (binder.kind !== 'assign' || binder.outer || binder.end < use.end) return false;
  for (let node = binder.parent; node && node !== owner; node = node.parent) {
    if (isLoop(node) || node.kind === 'call') return false;
  }
  return true;
}

export class Targets {
  private readonly attached: readonly string[];
  private readonly resolved = new Map<Expr, readonly Target[]>();
  private readonly candidatesOf = new Map<readonly Binding[], ReadonlyMap<Script, readonly Binding[]>>();
  private methods?: Map<string, FunctionExpr[]>;

  constructor(
    private readonly bindings: Bindings,
    private readonly facts: Known,
    private readonly models: ModelTable,
  ) {
    const added = [...facts.packages].filter((name) => !DEFAULT_PACKAGES.includes(name));
    this.attached = [...added.reverse(), ...DEFAULT_PACKAGES];
  }

  /** What calling the expression runs: a name, a string, or a function written in place. */
  of(callee: Expr, renamings = MAX_RENAMINGS): readonly Target[] {
    const known = this.resolved.get(callee);
    if (known) return known;
    const targets = this.ofExpression(callee, renamings);
    this.resolved.set(callee, targets);
    return targets;
  }

  /** What `callee(x) <- value` runs. */
  ofReplacement(callee: Expr): readonly Target[] {
    return callee.kind === 'name' ? this.ofName(`${callee.name}<-`, callee, MAX_RENAMINGS) : ['unknown'];
  }

  /** The global functions named `generic.something`. */
  methodsOf(generic: string): readonly FunctionExpr[] {
    if (!this.methods) {
      this.methods = new Map();
      for (const [name, bindings] of this.bindings.global.bindings) {
        const functions = bindings.flatMap(({ value }) => (value?.kind === 'function' ? [value] : []));
        for (const dot of name.matchAll(/\./g)) {
          const prefix = name.slice(0, dot.index);
          if (!this.methods.get(prefix)?.push(...functions)) this.methods.set(prefix, [...functions]);
        }
      }
    }
    return this.methods.get(generic) ?? [];
  }

  private ofExpression(written: Expr, renamings: number): readonly Target[] {
    const callee = withoutParentheses(written);
    if (callee.kind === 'function') return [callee];
    const name = nameOrString(callee);
    return name === undefined || renamings === 0 ? ['unknown'] : this.ofName(name, callee, renamings);
  }

  private ofName(name: string, use: Expr, renamings: number): readonly Target[] {
    if (use.kind === 'name' && use.namespace) return [this.modelled(this.models.exported(use.namespace, name))];
    const found = new Set<Target>();
    const home = this.bindings.scopeOf(use);
    for (let scope: LexicalScope | undefined = home; scope?.owner; scope = scope.parent) {
      const { owner } = scope;
      const candidates = this.candidates(scope.bindings.get(name)).get(owner.script) ?? [];
      if (candidates.length > MAX_CANDIDATES) {
        found.add('unknown');
        continue;
      }
      for (const binding of candidates) {
        if (scope === home && comesAfter(binding.binder, use, owner)) continue;
        for (const target of this.ofBinding(binding, renamings)) found.add(target);
      }
      const isStatement = ({ binder, value }: Binding): boolean =>
        value?.kind === 'function' && binder.parent === owner.body && (scope !== home || binder.end <= use.start);
      if (candidates.some(isStatement)) return [...found];
    }
    for (const target of this.ofGlobal(name, use, renamings)) found.add(target);
    return found.size > 0 ? [...found] : ['unknown'];
  }

  /** The bindings that may give the name a function, by script. */
  private candidates(all: readonly Binding[] = NO_BINDINGS): ReadonlyMap<Script, readonly Binding[]> {
    const mayBind = ({ binder, value }: Binding): boolean =>
      value ? value.kind !== 'literal' && mayBeFunction(this.facts.shapeOf(value)) : binder.kind !== 'assign';
    const byScript = this.candidatesOf.get(all) ?? groupBy(all.filter(mayBind), ({ binder }) => binder.script);
    this.candidatesOf.set(all, byScript);
    return byScript;
  }

  private ofBinding({ value }: Binding, renamings: number): readonly Target[] {
    return value ? this.of(value, renamings - 1) : ['unknown'];
  }

  private ofGlobal(name: string, use: Expr, renamings: number): readonly Target[] {
    const call = callNamedBy(use);
    const seen = call && this.facts.calleesOf(call);
    const rows = seen ? [...seen.rows, ...seen.indirectRows].filter((row) => row.name === name) : [];
    const observed = seen && seen.rows.size === 0 && !seen.unknown ? [...seen.functions] : [];
    const ofDefinition = (binding: Binding): readonly Target[] => {
      const targets = this.ofBinding(binding, renamings);
      // `add1 <- make_adder(1)`: the interpreter knows which closure that is.
      return targets.includes('unknown') && observed.length > 0 ? observed : targets;
    };
    const defined = this.visible(name, use, observed, rows.length > 0).flatMap((bindings): Target[] =>
      bindings.length > MAX_CANDIDATES ? ['unknown'] : bindings.flatMap(ofDefinition),
    );
    if (rows.length > 0) {
      const methods = [...(seen?.rows ?? [])].filter((row) => row.name !== name && takesAnyCode(row));
      return [...defined, ...rows, ...methods].map((target) => (isRow(target) ? this.modelled(target) : target));
    }
    if (defined.length > 0) return defined;
    const row = this.models.resolve(name, this.attached);
    return row ? [this.modelled(row)] : observed;
  }

  /** Unrelated scripts of a project may each define the name; only those that the use was seen to reach count. */
  private visible(
    name: string,
    use: Expr,
    observed: readonly Expr[],
    isLibrary: boolean,
  ): readonly (readonly Binding[])[] {
    const byScript = this.candidates(this.bindings.global.bindings.get(name));
    if (byScript.size === 0) return [];
    const origins = this.facts.originsOf(use).map(({ node }) => node);
    const scripts = new Set([use, ...origins, ...observed].map(({ script }) => script));
    const near = [...byScript].filter(([script]) => scripts.has(script)).map(([, bindings]) => bindings);
    return near.length > 0 || isLibrary ? near : [...byScript.values()];
  }

  private modelled(row: LibraryFunction | undefined): Target {
    return row && isModelled(row) ? row : 'unknown';
  }
}
