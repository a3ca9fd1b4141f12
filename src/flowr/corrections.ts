/** Puts what the interpreter found into flowR's dataflow graph. It only adds, so flowR's queries lose no possibility. */
import { DfEdge, EdgeType } from '@eagleoutice/flowr/dataflow/graph/edge.js';
import type { DataflowGraph } from '@eagleoutice/flowr/dataflow/graph/graph.js';
import { VertexType } from '@eagleoutice/flowr/dataflow/graph/vertex.js';
import type { ReadonlyFlowrAnalysisProvider } from '@eagleoutice/flowr/project/flowr-analyzer.js';
import { addTo } from '../../lattice/index.js';
import type { AnalyzerIds, FlowrId } from './analyzer-ids.js';
import type { Expr, FunctionExpr, Script } from './syntax.js';
import { calleeName, childrenOf, enclosingFunction, isCallee, isWithin, walk } from './walk.js';

export interface Binding {
  readonly name: string;
  readonly node: Expr;
  readonly binder: Expr;
  readonly sources: ReadonlySet<Expr>;
}

export interface Findings {
  readonly scripts: readonly Script[];
  runs(node: Expr): boolean;
  originsOf(use: Expr): readonly Binding[];
  calleesOf(site: Expr): Iterable<FunctionExpr>;
  /** Also for a vertex that stands for none of our nodes. */
  shapeOf(node: Expr | undefined): object;
}

type Environment = Parameters<DataflowGraph['addVertex']>[1];
type Vertex = Parameters<DataflowGraph['addVertex']>[0];

class Correction {
  private readonly sites = new Map<FunctionExpr, Expr[]>();
  private readonly pending: [use: Expr, origin: Binding][] = [];
  private readonly revived = new Set<Expr>();
  private readonly defined = new Set<Binding>();
  private readonly withCalls = new Set<string>();

  constructor(
    private readonly graph: DataflowGraph,
    private readonly ids: AnalyzerIds,
    private readonly findings: Findings,
    private readonly environment: Environment,
  ) {}

  apply(): void {
    const { findings } = this;
    const statements = findings.scripts.flatMap(({ body }) => body);
    walk(statements, (site) => {
      for (const callee of findings.calleesOf(site)) addTo(this.sites, callee, site);
    });
    walk(statements, (node) => {
      for (const origin of findings.originsOf(node)) this.addRead(node, origin);
      for (const callee of findings.calleesOf(node)) this.addCall(node, callee);
    });
    for (const [id, vertex] of this.graph.vertices(true)) {
      const get = (): object => findings.shapeOf(this.ids.nodeOf(id));
      Object.defineProperty(vertex, 'shape', { get, enumerable: true, configurable: true });
    }
  }

  /** A sourced file has one for each time that it is sourced. flowR has one vertex for a call and its function's name. */
  private verticesOf(node: Expr): FlowrId[] {
    const call = isCallee(node) && node.kind === 'name' ? node.parent : node;
    const nodes = call?.kind === 'call' ? [call, call.callee] : [node];
    const found = nodes.map((one) => this.ids.idsOf(one).filter((id) => this.graph.hasVertex(id)));
    return found.find(({ length }) => length > 0) ?? [];
  }

  /** Gives whether any edge was missing. */
  private connect(from: Expr, to: Expr, type: EdgeType): boolean {
    let wasMissing = false;
    for (const source of this.verticesOf(from)) {
      const [edges, targets] = [this.graph.outgoingEdges(source), this.verticesOf(to)];
      const isThere = (target: FlowrId): boolean => {
        const edge = edges?.get(target);
        return target === source || (edge !== undefined && DfEdge.includesType(edge, type));
      };
      if (targets.length === 0 || targets.some(isThere)) continue;
      for (const target of targets) this.graph.addEdge(source, target, type);
      wasMissing = true;
    }
    return wasMissing;
  }

  /** Code that flowR has wrongly judged dead has no vertices. */
  private revive(root: Expr): void {
    const revived: Expr[] = [];
    walk(root, (node) => {
      if (this.verticesOf(node).length > 0) return node === root;
      // A node without an id gets no vertex, and would come back for ever.
      if (this.revived.has(node) || !this.findings.runs(node)) return false;
      this.revived.add(node);
      for (const id of this.ids.idsOf(node)) {
        const isLeaf = node.kind === 'name' || node.kind === 'literal';
        const call = {
          tag: VertexType.FunctionCall,
          name: calleeName(node) ?? '{',
          args: this.argumentsOf(node),
          origin: [],
        };
        const fields = isLeaf ? { tag: node.kind === 'name' ? VertexType.Use : VertexType.Value } : call;
        this.graph.addVertex({ id, cds: undefined, ...fields } as Vertex, this.environment, !enclosingFunction(node));
      }
      return revived.push(node);
    });
    for (const node of revived) {
      for (const child of childrenOf(node)) if (!isCallee(child)) this.connect(node, child, EdgeType.Argument);
      for (const origin of this.findings.originsOf(node)) this.pending.push([node, origin]);
    }
  }

  private argumentsOf(node: Expr): object[] {
    return (node.kind === 'call' ? node.args : []).flatMap(({ name, value }) => {
      const nodeId = value && this.ids.idOf(value);
      return nodeId === undefined ? [] : [{ nodeId, name }];
    });
  }

  private addRead(first: Expr, binding: Binding): void {
    this.pending.push([first, binding]);
    for (let next = this.pending.pop(); next; next = this.pending.pop()) {
      const [use, origin] = next;
      if (this.verticesOf(use).length === 0) this.revive(use);
      if (this.verticesOf(origin.node).length === 0) this.revive(origin.binder);
      if (this.connect(use, origin.node, EdgeType.Reads)) this.define(origin);
      this.addCallsBehind(origin, use);
    }
  }

  /** For a definition that flowR did not take to reach a use, or did not take for one. */
  private define(binding: Binding): void {
    if (this.defined.has(binding)) return;
    this.defined.add(binding);
    const { node, binder, sources } = binding;
    if (binder.kind === 'function') return;
    for (const source of [binder, ...sources]) this.connect(node, source, EdgeType.DefinedBy);
    for (let layer = node.parent; layer?.kind === 'call'; layer = layer.parent) {
      if (binder.kind === 'assign' && isWithin(layer, binder.target)) this.connect(node, layer, EdgeType.DefinedBy);
    }
    const controls: FlowrId[] = [];
    for (let outer = binder.parent; outer && outer.kind !== 'function'; outer = outer.parent) {
      if (outer.kind !== 'block' && outer.kind !== 'assign') controls.push(...this.verticesOf(outer));
    }
    for (const nodeId of this.verticesOf(node)) {
      const vertex = this.graph.getVertex(nodeId);
      if (!vertex) continue;
      const added = controls.filter((id) => !vertex.cds?.some((known) => known.id === id));
      const cds = added.length > 0 ? [...(vertex.cds ?? []), ...added.map((id) => ({ id }))] : vertex.cds;
      if (node.kind !== 'call') this.graph.setDefinitionOfVertex({ nodeId, cds } as never);
      vertex.cds = cds;
    }
  }

  /** A function's write to a variable outside it happens through every call that leads to the function. */
  private addCallsBehind({ node, binder }: Binding, use: Expr): void {
    const owner = enclosingFunction(node);
    const isOuter = binder.kind === 'assign' && binder.outer;
    const key = `${node.id} ${enclosingFunction(use)?.id ?? ''}`;
    if (!owner || (isWithin(use, owner) && !isOuter) || this.withCalls.has(key)) return;
    this.withCalls.add(key);
    const functions = new Set([owner]);
    for (const fn of functions) {
      for (const site of this.sites.get(fn) ?? []) {
        this.connect(node, site, EdgeType.SideEffectOnCall);
        const caller = enclosingFunction(site);
        if (caller && !isWithin(use, caller)) functions.add(caller);
      }
    }
  }

  private addCall(site: Expr, callee: FunctionExpr): void {
    if (!this.connect(site, callee, EdgeType.Calls)) return;
    for (const id of this.verticesOf(site)) {
      const vertex = this.graph.getVertex(id);
      if (vertex?.tag !== VertexType.FunctionCall) continue;
      // flowR looks for a call's targets only with these.
      vertex.onlyBuiltin = false;
      vertex.environment ??= this.environment;
    }
    // A method is called without being named.
    if (callee.parent?.kind === 'assign') this.connect(site, callee.parent.target, EdgeType.Reads);
  }
}

export function correctGraph(
  analyzer: ReadonlyFlowrAnalysisProvider,
  graph: DataflowGraph,
  ids: AnalyzerIds,
  findings: Findings,
): void {
  new Correction(graph, ids, findings, analyzer.inspectContext().env.makeCleanEnv()).apply();
}
