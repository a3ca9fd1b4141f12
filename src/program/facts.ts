/** Joins the facts of many runs, without changing theirs. A script that several of them run has the join of its shapes. */
import { join, type Shape } from '../../lattice/index.js';
import type { Expr, FunctionExpr, Loop, Script } from '../flowr/syntax.js';
import type {
  Callees,
  CarriedBinding,
  Definition,
  EntryRun,
  Facts,
  FileAccess,
  Finding,
  LeftNames,
  Miss,
} from '../interpreter/facts.js';
import { NO_ORIGINS, uniteOrigins } from '../interpreter/state/cells.js';
import { NodeTable } from '../interpreter/state/node-table.js';
import { NO_CALLEES, type NodeFacts, type RunFacts, uniteMasks } from '../interpreter/state/recorder.js';
import { joinSteps } from '../models/step.js';
import { shapesByContext } from './contexts.js';
import { finalFindings } from './findings.js';

const joinKnown = (a: Shape | undefined, b: Shape | undefined): Shape | undefined => (a && b ? join(a, b) : (a ?? b));

const union = <T>(a: ReadonlySet<T>, b: ReadonlySet<T>): ReadonlySet<T> =>
  [...b].every((item) => a.has(item)) ? a : new Set([...a, ...b]);

const isSameSite = (a: Definition, b: Definition): boolean => a.node === b.node && a.name === b.name;

function joinCallees(a: Callees | undefined, b: Callees | undefined): Callees | undefined {
  if (!a || !b) return a ?? b;
  return {
    functions: union(a.functions, b.functions),
    rows: union(a.rows, b.rows),
    indirectRows: union(a.indirectRows, b.indirectRows),
    unknown: a.unknown || b.unknown,
  };
}

function joinNodes(a: NodeFacts, b: NodeFacts): NodeFacts {
  // What a function reads when dead code calls it is no edge of the live code.
  const counts = !a.shape || b.shape !== undefined;
  const added = counts ? b.origins.filter((origin) => !a.origins.some((known) => isSameSite(known, origin))) : [];
  return {
    shape: joinKnown(a.shape, b.shape),
    deadShape: joinKnown(a.deadShape, b.deadShape),
    origins: uniteOrigins(a.origins, added),
    free: a.free || (counts && b.free),
    mayBeUnbound: a.mayBeUnbound || b.mayBeUnbound,
    callees: joinCallees(a.callees, b.callees),
    steps: a.steps && b.steps ? joinSteps(a.steps, b.steps) : (a.steps ?? b.steps),
    order: undefined,
    definitions: undefined,
    masks: (a.masks ?? b.masks) && uniteMasks(a.masks, b.masks),
  };
}

function joinCarried(a: CarriedBinding | undefined, b: CarriedBinding): CarriedBinding {
  return a ? { name: a.name, entry: joinKnown(a.entry, b.entry), fixpoint: join(a.fixpoint, b.fixpoint) } : b;
}

export class ProgramFacts {
  readonly scripts = new Set<Script>();
  readonly runs: EntryRun[] = [];
  readonly unfollowed = new Set<Expr>();
  private readonly borrowedUses = new Set<Expr>();
  private readonly ownSources = new Map<Expr, Set<Expr>>();
  private readonly nodes = new NodeTable<NodeFacts>();
  private readonly orders = new NodeTable<number>();
  /** By node. One without a name stands for what a call binds under names that are not known. */
  private readonly definitions = new NodeTable<readonly Definition[]>();
  private readonly files = new Map<string, FileAccess>();
  private readonly carried = new Map<Loop, Map<string, CarriedBinding>>();
  private readonly findings: Finding[] = [];
  private readonly misses: Miss[] = [];
  private readonly mayFail = new Set<Expr>();
  private readonly packages = new Set<string>();
  private readonly attachments = new Map<Expr, ReadonlySet<string>>();
  private readonly unseededDraws = new Set<Expr>();
  private readonly unknownOrigins = new Map<number, Expr>();
  private readonly withContexts: RunFacts[] = [];
  private clock = 0;
  work = 0;

  /** Whether any run has evaluated the node, as live or as dead code. */
  hasEvaluated(node: Expr): boolean {
    return this.orders.get(node) !== undefined;
  }

  add(run: RunFacts): void {
    run.nodes.forEach((facts, node) => {
      const known = this.nodes.get(node);
      this.nodes.set(node, known ? joinNodes(known, facts) : facts);
      if (facts.order !== undefined && this.orders.get(node) === undefined)
        this.orders.set(node, this.clock + facts.order);
    });
    this.clock += run.clock;
    this.work += run.work;
    for (const definition of [...run.definitions, ...run.unnamed.values()]) this.addDefinition(definition);
    for (const [key, access] of run.files) {
      const known = this.files.get(key);
      const mayBeMade = access.mayBeMade || known?.mayBeMade === true;
      this.files.set(key, known ? { ...known, mayBeMade, writers: union(known.writers, access.writers) } : access);
    }
    for (const [loop, bindings] of run.carried) {
      const known = this.carried.get(loop) ?? new Map<string, CarriedBinding>();
      for (const [name, binding] of bindings) known.set(name, joinCarried(known.get(name), binding));
      this.carried.set(loop, known);
    }
    for (const script of run.scripts) this.scripts.add(script);
    for (const node of run.unfollowed) this.unfollowed.add(node);
    for (const finding of run.findings) this.findings.push(finding);
    for (const miss of run.misses.values()) this.misses.push(miss);
    for (const statement of run.mayFail) this.mayFail.add(statement);
    for (const name of run.packages) this.packages.add(name);
    for (const [node, names] of run.attachments)
      this.attachments.set(node, union(this.attachments.get(node) ?? names, names));
    for (const draw of run.unseededDraws) this.unseededDraws.add(draw);
    for (const [id, node] of run.unknownOrigins) this.unknownOrigins.set(id, node);
    if (run.byContext.size > 0) this.withContexts.push(run);
  }

  addCall(site: Expr, callee: FunctionExpr): void {
    const known = this.nodes.get(site);
    const callees = joinCallees(known?.callees, { ...NO_CALLEES, functions: new Set([callee]) });
    if (known) this.nodes.set(site, { ...known, callees });
  }

  addSource(parameter: Expr, argument: Expr): void {
    const [known] = this.definitions.get(parameter) ?? [];
    if (!known || known.sources.has(argument)) return;
    // The runs' own sets stay as they are, and a copy for each argument would be quadratic.
    const sources = this.ownSources.get(parameter) ?? new Set(known.sources);
    this.ownSources.set(parameter, sources.add(argument));
    this.definitions.set(parameter, [{ ...known, sources }]);
  }

  addOrigin(use: Expr, target: Expr): void {
    const known = this.nodes.get(use);
    if (!known) return;
    this.nodes.set(use, { ...known, origins: uniteOrigins(known.origins, this.definitions.get(target) ?? []) });
    this.borrowedUses.add(use);
  }

  private addDefinition(definition: Definition): void {
    const known = this.definitions.get(definition.node) ?? [];
    const at = known.findIndex(({ name }) => name === definition.name);
    const old = known[at];
    const joined = old && {
      ...old,
      shape: join(old.shape, definition.shape),
      sources: union(old.sources, definition.sources),
    };
    this.definitions.set(definition.node, joined ? known.with(at, joined) : [...known, definition]);
  }

  /** Call it once all runs are in. */
  finish(leftNames: readonly LeftNames[], globals: ReadonlySet<string>): Facts {
    const { nodes, orders, definitions, withContexts } = this;
    const joined = (definition: Definition): Definition =>
      definitions.get(definition.node)?.find(({ name }) => name === definition.name) ?? definition;
    const originsOf = (use: Expr): readonly Definition[] => {
      const origins = nodes.get(use)?.origins ?? NO_ORIGINS;
      return origins.every((origin) => joined(origin) === origin) ? origins : [...new Set(origins.map(joined))];
    };
    const shapeOf = (node: Expr): Shape | undefined => nodes.get(node)?.shape;
    const calleesOf = (node: Expr): Callees | undefined => nodes.get(node)?.callees;
    const scripts = [...this.scripts];
    const rank = new Map(scripts.map((script, i) => [script, i]));
    const place = ({ node }: Definition): number => rank.get(node.script) ?? 0;
    const listed: Definition[] = [];
    definitions.forEach((own) => listed.push(...own.filter(({ name, node }) => name !== '' && !node.script.computed)));
    return {
      scripts,
      definitions: listed.sort((a, b) => place(a) - place(b) || a.node.start - b.node.start),
      files: [...this.files.values()],
      findings: finalFindings({ shapeOf, originsOf, calleesOf }, this.findings),
      misses: this.misses,
      mayFail: this.mayFail,
      leftNames,
      runs: this.runs,
      work: this.work,
      packages: this.packages,
      attachments: this.attachments,
      globals,
      unseededDraws: [...this.unseededDraws],
      shapeOf,
      shapeIfReached: (node) => nodes.get(node)?.shape ?? nodes.get(node)?.deadShape,
      shapesByContext: (node) => shapesByContext(withContexts, () => node),
      definitionByContext: (definition) =>
        shapesByContext(withContexts, (run) =>
          run.nodes.get(definition.node)?.definitions?.find((own) => isSameSite(own, definition)),
        ),
      definitionsAt: (node) => definitions.get(node)?.filter(({ name }) => name !== '') ?? NO_ORIGINS,
      originsOf,
      borrowedUses: this.borrowedUses,
      isFree: (use) => nodes.get(use)?.free ?? false,
      mayBeUnbound: (use) => nodes.get(use)?.mayBeUnbound ?? false,
      masksOf: (use) => nodes.get(use)?.masks ?? [],
      calleesOf,
      stepOf: (node, kind) => nodes.get(node)?.steps?.find((step) => step.kind === kind),
      orderOf: (node) => orders.get(node),
      carriedBy: (loop) => [...(this.carried.get(loop)?.values() ?? [])],
      originOfUnknown: (shape) =>
        shape.kind === 'unknown' && shape.at !== undefined ? this.unknownOrigins.get(shape.at) : undefined,
    };
  }
}
