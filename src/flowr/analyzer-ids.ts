/**
 * The ids that someone else's analyzer has for our nodes. They differ from ours where it orders files differently,
 * follows `source()`, includes chunks that are not run, or takes a comment for code.
 */
import path from 'node:path';
import type { ReadonlyFlowrAnalysisProvider } from '@eagleoutice/flowr/project/flowr-analyzer.js';
import type { NormalizedAst } from '@eagleoutice/flowr/r-bridge/lang-4.x/ast/model/processing/decorate.js';
import { NodeId } from '@eagleoutice/flowr/r-bridge/lang-4.x/ast/model/processing/node-id.js';
import { RType } from '@eagleoutice/flowr/r-bridge/lang-4.x/ast/model/type.js';
import { addTo, cached } from '../../lattice/index.js';
import { plainDataflow } from './analyzers.js';
import type { Expr, Script } from './syntax.js';
import { walk } from './walk.js';

/** Nodes of sourced files have strings. */
export type FlowrId = number | string;

type Sort = 'leaf' | 'call' | 'other';

const SORTS: Partial<Record<RType, Sort>> = {
  [RType.Symbol]: 'leaf',
  [RType.String]: 'leaf',
  [RType.Number]: 'leaf',
  [RType.Logical]: 'leaf',
  [RType.FunctionCall]: 'call',
  [RType.BinaryOp]: 'call',
  [RType.UnaryOp]: 'call',
  [RType.Access]: 'call',
  [RType.FunctionDefinition]: 'other',
  [RType.IfThenElse]: 'other',
  [RType.ForLoop]: 'other',
  [RType.WhileLoop]: 'other',
  [RType.RepeatLoop]: 'other',
};

const placeKey = (file: string, sort: Sort, line: number, column: number): string =>
  `${sort} ${line}:${column} ${file}`;

const resolved = cached((script: Script): string => path.resolve(script.path));

/** flowR places a call at its function's name or its operator. */
function keyOf(node: Expr): string {
  const { line, column } = node.kind === 'call' ? node.callee : node;
  const sort = node.kind === 'call' ? 'call' : node.kind === 'name' || node.kind === 'literal' ? 'leaf' : 'other';
  return placeKey(resolved(node.script), sort, line, column);
}

type FlowrNode = ReturnType<NormalizedAst['idMap']['get']>;

/** The child whose value the node has. */
function valueOf(node: FlowrNode): FlowrNode {
  switch (node?.type) {
    case RType.Argument:
      return node.value;
    case RType.Parameter:
      return node.name;
    case RType.Pipe:
      return node.rhs;
    case RType.ExpressionList:
      return node.children.at(-1);
    case RType.FunctionCall: {
      const stage = node.infixSpecial ? node.arguments[1] : undefined;
      return typeof stage === 'object' ? stage : undefined;
    }
    default:
      return undefined;
  }
}

interface IdRange {
  readonly file: string;
  readonly first: number;
  readonly end: number;
}

export class AnalyzerIds {
  private readonly ranges = new Map<string, IdRange>();
  private byPlace?: Map<string, FlowrId[]>;
  private byId?: Map<FlowrId, Expr>;
  private indexed = 0;

  private constructor(
    private readonly ast: NormalizedAst,
    paths: readonly string[],
    private readonly scripts: readonly Script[],
  ) {
    let first = 0;
    for (const [index, given] of paths.entries()) {
      const [file, last] = [path.resolve(given), ast.ast.files[index]?.root.info.id];
      // An analyzer with ids of its own making is matched by position alone.
      if (typeof last !== 'number') break;
      if (!this.ranges.has(file)) this.ranges.set(file, { file, first, end: last + 1 });
      first = last + 1;
    }
  }

  /** `paths` names the analyzer's requests, in order. */
  static async create(
    analyzer: ReadonlyFlowrAnalysisProvider,
    paths: readonly string[],
    scripts: readonly Script[],
  ): Promise<AnalyzerIds> {
    const ids = new AnalyzerIds(await analyzer.normalize(), paths, scripts);
    if (scripts.some((script) => !script.computed && !ids.ranges.has(path.resolve(script.path)))) {
      // Only the dataflow analysis numbers sourced files. Where it fails, they have no ids.
      await plainDataflow(analyzer).catch(() => undefined);
    }
    return ids;
  }

  /** `undefined` for a node that the analyzer does not have. */
  idOf(node: Expr): FlowrId | undefined {
    return this.ownId(node) ?? this.idsOf(node)[0];
  }

  /** The analyzer has a copy of a file for each time that it is sourced. */
  idsOf(node: Expr): readonly FlowrId[] {
    this.refresh();
    const own = this.ownId(node);
    const placed = node.kind === 'assign' ? this.assignmentsTo(node.target) : this.byPlace?.get(keyOf(node));
    return own === undefined ? (placed ?? []) : [own, ...(placed?.filter((id) => typeof id === 'string') ?? [])];
  }

  /** A wrapper, a pipe or a list of statements stands for the node whose value it has. */
  nodeOf(id: FlowrId): Expr | undefined {
    this.refresh();
    this.byId ??= this.indexNodes();
    // The vertex of a call whose function has no name.
    let inner: FlowrId | undefined = typeof id === 'string' ? NodeId.normalize(id.replace(/^anon-/, '')) : id;
    while (inner !== undefined && !this.byId.has(inner)) inner = valueOf(this.ast.idMap.get(inner))?.info.id;
    return inner === undefined ? undefined : this.byId.get(inner);
  }

  private ownId(node: Expr): number | undefined {
    const { script } = node;
    const range = this.ranges.get(resolved(script));
    const sameTree = range && range.end - range.first === script.endId - script.firstId;
    return sameTree && node.id >= 0 ? node.id - script.firstId + range.first : undefined;
  }

  /** Our syntax does not keep where an assignment's operator stands. */
  private assignmentsTo(target: Expr): FlowrId[] | undefined {
    const { idMap } = this.ast;
    return this.byPlace?.get(keyOf(target))?.flatMap((id) => idMap.get(id)?.info.parent ?? []);
  }

  /** The dataflow analysis adds nodes to the AST. */
  private refresh(): void {
    if (this.indexed === this.ast.idMap.size) return;
    this.indexed = this.ast.idMap.size;
    this.byPlace = this.indexPlaces();
    this.byId = undefined;
  }

  private indexNodes(): Map<FlowrId, Expr> {
    const nodes = new Map<FlowrId, Expr>();
    for (const { body } of this.scripts) {
      walk(body, (node) => {
        for (const id of this.idsOf(node)) if (!nodes.has(id) || id === this.ownId(node)) nodes.set(id, node);
      });
    }
    return nodes;
  }

  private indexPlaces(): Map<string, FlowrId[]> {
    const places = new Map<string, FlowrId[]>();
    const ranges = [...this.ranges.values()];
    const fileOf = (id: FlowrId): string | undefined =>
      ranges.find(({ first, end }) => Number(id) >= first && Number(id) < end)?.file;
    for (const [id, { type, location, info }] of this.ast.idMap.entries()) {
      const sort = SORTS[type];
      const file = sort && (info.file ? path.resolve(info.file) : fileOf(id));
      if (sort && location && file !== undefined) addTo(places, placeKey(file, sort, location[0], location[1]), id);
    }
    return places;
  }
}
