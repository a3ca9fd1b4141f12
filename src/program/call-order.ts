/** Which of the functions that no run reached may call which, so that callers can go first. */
import { addTo, cached, groupBy } from '../../lattice/index.js';
import type { Expr, FunctionExpr, Script } from '../flowr/syntax.js';
import { calleeName, enclosingFunction, nameOrString, rootOfTarget, topLevelAround } from '../flowr/walk.js';
import { formalsOf, namesIn } from '../interpreter/state/syntax-facts.js';
import type { ModelTable } from '../models/table.js';
import { isCallWith } from '../models/traits.js';
import { stronglyConnected } from './graph/components.js';
import { askFlowr } from './graph/flowr-edges.js';

/** The functions that one run has left, and the scripts whose names they can see. */
export interface Waiting {
  readonly functions: readonly FunctionExpr[];
  readonly scripts: ReadonlySet<Script>;
}

/** A function, or an expression that may hold one. */
type Holder = Expr;
type Edges = Map<Holder, readonly Holder[]>;

/** The variable by which code gets at the value. */
function boundName(value: Holder): string | undefined {
  const outer = isCallWith(value.parent, 'collects') ? value.parent.parent : value.parent;
  return outer?.kind === 'assign' ? nameOrString(rootOfTarget(outer.target)) : undefined;
}

/** The script's functions, their other names, and calls on them such as `list(f)` and `Vectorize(f)`. */
const holdersIn = cached(({ body }: Script): Holder[] => {
  const values = body.flatMap((statement) => (statement.kind === 'assign' ? [statement.value] : []));
  const functions = new Set(values.filter(({ kind }) => kind === 'function').map(boundName));
  const isFunction = (node?: Expr): boolean => node?.kind === 'name' && functions.has(node.name);
  return values.filter((value) =>
    value.kind === 'call'
      ? value.args.some((arg) => isFunction(arg.value))
      : value.kind === 'function' || isFunction(value),
  );
});

/** A call needs a name, so these edges are all that can be calls. Many are not: a local variable or a string has one too. */
function addPossibleCalls(edges: Edges, { functions, scripts }: Waiting): void {
  const byName = new Map<string | undefined, Holder[]>();
  for (const holder of new Set([...functions, ...[...scripts].flatMap((script) => holdersIn(script))])) {
    const name = boundName(holder);
    addTo(byName, name, holder);
    // It may be a method of the generic before any of its dots.
    for (const { index } of name?.matchAll(/\./g) ?? []) addTo(byName, `method ${name?.slice(0, index) ?? ''}`, holder);
  }
  const reached = new Set<Holder>(functions);
  for (const holder of reached) {
    const names = namesIn(holder);
    const dispatches = names.has('UseMethod');
    const targets = [...names].flatMap((name) => [
      ...(byName.get(name) ?? []),
      ...((dispatches && byName.get(`method ${name}`)) || []),
    ]);
    edges.set(holder, [...new Set([...(edges.get(holder) ?? []), ...targets])]);
    for (const target of targets) reached.add(target);
  }
}

/** flowR also takes it for a call of the global function of that name. */
function callsParameter(site: Expr): boolean {
  let fn = enclosingFunction(site);
  while (fn && !formalsOf(fn).includes(calleeName(site) ?? '')) fn = enclosingFunction(fn);
  return fn !== undefined;
}

const componentsOf = (edges: Edges): Holder[][] => stronglyConnected(edges.keys(), (holder) => edges.get(holder) ?? []);

export class CallOrder {
  /** By the ids of a cycle's members, the functions that each of them calls. Absent where flowR has no answer. */
  private readonly answers = new Map<string, Edges | undefined>();

  constructor(private readonly models: ModelTable) {}

  /** The functions that must wait, since another one that waits may call them, and is not called by them in turn. */
  async calleesAmong(runs: readonly Waiting[]): Promise<Set<Holder>> {
    const edges: Edges = new Map();
    for (const run of runs) if (run.functions.length > 1) addPossibleCalls(edges, run);
    const waiting = new Set<Holder>(runs.flatMap(({ functions }) => functions));
    // Where the names admit one order, every call graph agrees with it.
    for (const cycle of componentsOf(edges)) {
      if (cycle.filter((holder) => waiting.has(holder)).length > 1) await this.keepCalls(edges, cycle);
    }
    const callees = new Set<Holder>();
    for (const component of componentsOf(edges).reverse()) {
      const isCalled = component.some((holder) => callees.has(holder));
      if (isCalled) for (const holder of component) callees.add(holder);
      else if (!component.some((holder) => waiting.has(holder))) continue;
      const own = new Set(component);
      for (const holder of component) for (const next of edges.get(holder) ?? []) if (!own.has(next)) callees.add(next);
    }
    return callees;
  }

  /** Within the cycle, flowR's call graph takes the place of the names. */
  private async keepCalls(edges: Edges, cycle: readonly Holder[]): Promise<void> {
    const members = new Set(
      cycle.toSorted((a, b) => a.script.path.localeCompare(b.script.path, 'en') || a.start - b.start),
    );
    const key = [...members].map(({ id }) => id).join();
    if (!this.answers.has(key)) this.answers.set(key, await this.callsAmong(members));
    const calls = this.answers.get(key);
    if (!calls) return;
    for (const holder of members) {
      const outside = edges.get(holder)?.filter((other) => !members.has(other)) ?? [];
      edges.set(holder, [...outside, ...(calls.get(holder) ?? [])]);
    }
  }

  private async callsAmong(members: ReadonlySet<Holder>): Promise<Edges | undefined> {
    const found = await askFlowr([...new Set([...members].map(topLevelAround))], this.models);
    if (!found) return undefined;
    const memberAround = (node: Expr): Holder | undefined => {
      let fn = enclosingFunction(node);
      while (fn && !members.has(fn)) fn = enclosingFunction(fn);
      return fn;
    };
    const calls = found.calls.filter(([site, callee]) => members.has(callee) && !callsParameter(site));
    const byCaller = groupBy(calls, ([site]) => memberAround(site));
    return new Map([...members].map((holder) => [holder, byCaller.get(holder)?.map(([, callee]) => callee) ?? []]));
  }
}
