/** Builds a plan: each target after those that its command names. */
import {
  atLeast,
  cached,
  groupBy,
  joinAll,
  listOf,
  mayBeKind,
  type Shape,
  stringsOf,
  unknown,
} from '../../../../lattice/index.js';
import { lookAheadAtAll } from '../../../flowr/look-ahead.js';
import type { Expr, Name, Script } from '../../../flowr/syntax.js';
import { calleeName, isCallee, nameOrString, walk } from '../../../flowr/walk.js';
import { detached } from '../../../models/dialects/files/saved-objects.js';
import { runStatement } from '../../calls/scripts.js';
import { bind } from '../../semantics/binding.js';
import { standpointsOf } from '../../semantics/directory.js';
import { nearestCell } from '../../semantics/lookup.js';
import { silently } from '../../solver/paths.js';
import { at, type Context, stamped } from '../../state/context.js';
import { codeHandleOf } from '../../state/handles.js';
import type { Scope } from '../../state/scope.js';
import { withoutIdentities } from '../../state/tables.js';
import { gapAt, mixed, NOTHING, oneOf, type Trace } from '../../trace.js';
import { attachNamed } from '../imports.js';
import { asStored, catchesErrors, sliceOf, wholeOf } from './branching.js';
import { asInserted, injecting, PRONOUN } from './injection.js';
import { ANY_SUFFIX, fullName, PLAIN, type Plan, planOf, type Target } from './plan.js';
import { type Built, nameAmong, storeIndex, storeTarget } from './store.js';

const NOT_BUILT = unknown('a target that could not be followed');

interface Result extends Built {
  /** What a dynamic branch gets of it. */
  readonly slice: Shape;
}

const symbolsIn = cached((root: Expr): readonly Name[] => {
  const symbols: Name[] = [];
  walk(root, (node) => (node.kind === 'name' && !node.namespace ? symbols.push(node) : true));
  return symbols;
});

const written = (node: Expr): Trace => ({ kind: 'written', node });

/** A function without a row that is named as targets' own are is taken to declare its first argument. */
const namesDeclaredIn = cached((script: Script): readonly string[] => {
  const names: string[] = [];
  walk(script.body, (node) => {
    const name = node.kind === 'call' && calleeName(node)?.startsWith('tar_') && nameOrString(node.args[0]?.value);
    if (name) names.push(name);
  });
  return names;
});

function declaredIn(script: Script): readonly string[] {
  lookAheadAtAll(script);
  return namesDeclaredIn(script);
}

class Build {
  private readonly byName: ReadonlyMap<string, Target[]>;
  private readonly results = new Map<string, Result>();
  private readonly declared: ReadonlySet<string>;
  /** The names that stand for all static branches of a target. */
  private readonly kinds: readonly string[];
  private readonly needs = cached((target: Target) => this.needsOf(target));

  constructor(
    private readonly cx: Context,
    private readonly plan: Plan,
    private readonly folder: string,
    private readonly home: Scope,
  ) {
    this.byName = groupBy([...plan.targets.values()], fullName);
    this.declared = new Set([...cx.seen.scripts].flatMap(declaredIn));
    this.kinds = [...this.byName.keys()].filter((name) => name.endsWith(ANY_SUFFIX));
  }

  run(): void {
    storeIndex(this.cx, this.folder, [...this.byName.keys()]);
    const isLast = ([, targets]: [string, Target[]]): number => Number(targets.some((target) => target.isLast));
    const pending = [...this.byName]
      .sort((a, b) => isLast(a) - isLast(b))
      .map(([name]) => name)
      .reverse();
    const opened = new Set<string>();
    for (let name = pending.at(-1); name !== undefined; name = pending.at(-1)) {
      const targets = this.byName.get(name) ?? [];
      if (opened.has(name)) {
        pending.pop();
        if (!this.results.has(name)) this.build(name, targets);
        continue;
      }
      opened.add(name);
      const needed = targets.flatMap((target) => [...this.needs(target).values(), ...this.behindPronoun(target)]);
      for (const other of needed.reverse()) if (!opened.has(other)) pending.push(other);
    }
  }

  /** The targets that the names in a command stand for. */
  private needsOf(target: Target): ReadonlyMap<string, string> {
    const { command, pattern, variant } = target;
    const needs = new Map<string, string>();
    for (const { name } of [command, pattern].flatMap((code) => (code ? symbolsIn(code) : []))) {
      const value = variant.values.get(name);
      const meant = value ? this.symbolIn(value) : name + (variant.suffixes.get(name) ?? '');
      const other = meant === undefined ? undefined : this.targetNamed(meant, target);
      if (other !== undefined && other !== fullName(target)) needs.set(name, other);
    }
    return needs;
  }

  /** In a transformation of drake's, a target's own name stands for one of its branches. */
  private targetNamed(name: string, { variant }: Target): string | undefined {
    if (this.byName.has(name)) return name;
    return variant !== PLAIN && this.byName.has(name + ANY_SUFFIX) ? name + ANY_SUFFIX : nameAmong(this.kinds, name);
  }

  private symbolIn(value: Shape): string | undefined {
    const code = codeHandleOf(value)?.expr;
    return code?.kind === 'name' ? code.name : undefined;
  }

  private behindPronoun(target: Target): string[] {
    const { pronoun, variant } = target;
    if (!pronoun?.isList) return pronoun?.names.map((name) => name + variant.suffix) ?? [];
    const members = [...this.plan.targets.values()].filter(
      (other) => other !== target && pronoun.names.includes(other.name),
    );
    return [...new Set(members.map(fullName))];
  }

  /** The environment of a command, with the targets that it names. */
  private scopeFor(target: Target, command: Expr): Scope {
    const { cx } = this;
    const scope = cx.flow.newScope(this.home);
    scope.interceptor = injecting(cx, target.injected);
    const give = (name: string, shape: Shape, origins?: Built['origins'], trace?: Trace): void => {
      const bound = bind(cx, scope, name, shape, undefined, trace);
      cx.flow.write(scope.variable(name), cx.flow.cell(scope.variable(name), bound, origins, trace));
    };
    const sliced = new Set(target.pattern ? symbolsIn(target.pattern).map(({ name }) => name) : []);
    const read = new Set(symbolsIn(command).flatMap((symbol) => (isCallee(symbol) ? [] : symbol.name)));
    for (const name of read) {
      const mayBeTarget = [...name.matchAll(/_|$/g)].some(({ index }) => this.declared.has(name.slice(0, index)));
      if ((mayBeTarget || target.variant.isOpen) && name !== target.name && !nearestCell(cx, scope, name))
        give(name, NOT_BUILT);
    }
    for (const [name, value] of target.variant.values)
      give(
        name,
        asInserted(value),
        undefined,
        value.kind === 'vector' && value.values ? written(target.node) : undefined,
      );
    for (const [name, other] of this.needs(target)) {
      const result = this.results.get(other);
      const shape = (sliced.has(name) ? result?.slice : result?.shape) ?? NOT_BUILT;
      // A target that shares its name with a function does not hide it.
      if (read.has(name) || (shape.kind !== 'unknown' && mayBeKind(shape, 'function')))
        give(name, shape, result?.origins, result?.trace && (sliced.has(name) ? mixed([result.trace]) : result.trace));
    }
    if (target.pronoun) {
      const parts = this.behindPronoun(target).map((name) => this.results.get(name));
      const part = parts.length > 0 ? joinAll(parts.map((one) => one?.shape ?? NOT_BUILT)) : NOT_BUILT;
      const origins = parts.flatMap((one) => one?.origins ?? []);
      give(PRONOUN, target.pronoun.isList ? listOf(part, atLeast(1)) : part, origins);
    }
    return scope;
  }

  private evaluate(target: Target, command: Expr): Shape {
    const { cx } = this;
    const { position } = cx;
    cx.budget.topUp();
    const run = (): Shape =>
      at(cx, { ...position, scripts: [...position.scripts, command.script] }, () =>
        runStatement(cx, command, this.scopeFor(target, command), true),
      );
    return catchesErrors(target.settings) ? silently(cx, run) : run();
  }

  private resultOf(target: Target): Result {
    const { cx } = this;
    const { name, node, command, pattern, finish, settings } = target;
    if (settings.packages) attachNamed(cx, stringsOf(settings.packages));
    const run = (): Shape => (command ? this.evaluate(target, command) : NOT_BUILT);
    const [computed, made] = cx.flow.tracer?.apart(run) ?? [run()];
    const own = made === NOTHING ? gapAt(node, 'a target that could not be followed') : made;
    // Branches, and a value that is finished, are laid out otherwise than the command's.
    const trace = own && ((pattern ?? finish) ? mixed([own]) : own);
    const value = asStored(withoutIdentities(finish?.(computed) ?? computed), settings);
    const kept = value.kind === 'function' ? value : detached(value);
    const shape = stamped(cx, pattern ? wholeOf(kept, settings) : kept, node);
    const definition = cx.recorder.definition(cx.privacy.shown(name), 'assignment', node, command ?? node);
    if (command) definition.sources.add(command);
    cx.recorder.defined(definition, shape, cx.position.chain);
    return { shape, slice: pattern ? kept : sliceOf(shape, settings), origins: [definition], trace };
  }

  /** A name that is declared in several places, as in two branches of an `if`, may have the value of any. */
  private build(name: string, targets: readonly Target[]): void {
    const all = targets.map((target) => this.resultOf(target));
    const result = {
      shape: joinAll(all.map(({ shape }) => shape)),
      slice: joinAll(all.map(({ slice }) => slice)),
      origins: all.flatMap(({ origins }) => origins),
      trace: this.cx.flow.tracer && oneOf(all.map(({ trace }) => trace)),
    };
    this.results.set(name, result);
    storeTarget(this.cx, this.folder, name, result);
  }
}

/** Builds all that the process has declared, with the commands standing in `home`. */
export function buildPlan(cx: Context, home: Scope): void {
  const plan = planOf(cx);
  const [first] = plan.targets.values();
  const folder = first && standpointsOf(cx, first.node)[0]?.directory;
  if (folder === undefined) return;
  // Both tools give each target a seed of its own.
  cx.position.process.seedSettled = true;
  new Build(cx, plan, folder, home).run();
  plan.isPending = false;
}

export function buildPendingPlan(cx: Context): void {
  if (planOf(cx).isPending) buildPlan(cx, cx.position.process.global);
}
