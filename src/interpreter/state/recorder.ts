/** The facts of one run. Shapes are joined over all visits; a fixpoint's earlier passes add nothing to its last. */
import { cached, join, joinAll, MAX_CONTEXTS, type Shape, UNREACHABLE } from '../../../lattice/index.js';
import type { Expr, FunctionExpr, Loop, Script } from '../../flowr/syntax.js';
import type { LibraryFunction } from '../../models/model.js';
import { joinSteps, type StepFacts } from '../../models/step.js';
import type { Problem } from '../../project/workspace.js';
import type {
  CallContext,
  Callees,
  CarriedBinding,
  Definition,
  DefinitionRole,
  FileAccess,
  Finding,
  Miss,
} from '../facts.js';
import { NO_ORIGINS, uniteOrigins } from './cells.js';
import { NodeTable } from './node-table.js';

export interface OpenDefinition extends Definition {
  shape: Shape;
  readonly sources: Set<Expr>;
}

export interface NodeFacts {
  shape?: Shape;
  /** The shape that it would have if the dead code around it ran. */
  deadShape?: Shape;
  origins: readonly Definition[];
  free: boolean;
  mayBeUnbound: boolean;
  callees?: Callees;
  steps?: readonly StepFacts[];
  order?: number;
  definitions?: OpenDefinition[];
  masks?: readonly Shape[];
}

const MAX_MASKS = 8;

/** Past the limit, the last stands for all further ones. */
export function uniteMasks(known: readonly Shape[] = [], added: readonly Shape[] = []): readonly Shape[] {
  const all = [...new Set([...known, ...added])];
  return all.length > MAX_MASKS ? [...all.slice(0, MAX_MASKS - 1), joinAll(all.slice(MAX_MASKS - 1))] : all;
}

const NONE = new Set<never>();
export const NO_CALLEES: Callees = { functions: NONE, rows: NONE, indirectRows: NONE, unknown: false };
const including = <T>(set: ReadonlySet<T>, item: T): ReadonlySet<T> => new Set(set).add(item);

const chainsFrom = cached((_caller: CallContext) => new Map<string, CallContext>());

/** One object per chain of calls. */
export function contextOf(caller: CallContext, site: Expr, callee: FunctionExpr): CallContext {
  const [chains, key] = [chainsFrom(caller), `${site.id} ${callee.id}`];
  const known = chains.get(key);
  // After an edit, new nodes have the ids of old ones.
  const context = known?.site === site && known.callee === callee ? known : { caller, site, callee };
  chains.set(key, context);
  return context;
}

export class Recorder {
  readonly nodes = new NodeTable<NodeFacts>();
  readonly definitions: OpenDefinition[] = [];
  readonly scripts = new Set<Script>();
  readonly files = new Map<string, FileAccess & { readonly writers: Set<Expr> }>();
  readonly carried = new Map<Loop, Map<string, CarriedBinding>>();
  readonly problems = new Map<string, Problem>();
  /** The findings that hold. */
  readonly findings: Finding[] = [];
  readonly misses = new Map<string, Miss>();
  readonly mayFail = new Set<Expr>();
  readonly packages = new Set<string>();
  readonly attachments = new Map<Expr, Set<string>>();
  readonly unseededDraws = new Set<Expr>();
  /** The code that a bound kept it from following. */
  readonly unfollowed = new Set<Expr>();
  readonly unknownOrigins = new Map<number, Expr>();
  readonly byContext = new Map<Expr | Definition, Map<CallContext, Shape>>();
  /** Contexts that reused the summary of another, by that other. */
  readonly reusers = new Map<CallContext, Set<CallContext>>();
  // Most call nodes have one row and nothing else, so they share their record.
  private readonly onlyRow = new Map<LibraryFunction, Callees>();
  readonly unnamed = new Map<Expr, OpenDefinition>();
  /** Rises as nodes are first completed. */
  clock = 1;
  /** What finding them has cost, in the budget's units. */
  work = 0;

  constructor(
    readonly keepsContexts: boolean,
    readonly keepsLoops: boolean,
    /** Dead code is being evaluated, for the pipeline's sake alone. */
    readonly inDeadCode: boolean,
  ) {}

  at(node: Expr): NodeFacts {
    let facts = this.nodes.get(node);
    if (!facts) {
      facts = {
        shape: undefined,
        deadShape: undefined,
        origins: NO_ORIGINS,
        free: false,
        mayBeUnbound: false,
        callees: undefined,
        steps: undefined,
        order: undefined,
        definitions: undefined,
        masks: undefined,
      };
      this.nodes.set(node, facts);
    }
    return facts;
  }

  /** Gives whether the node has had a value before. */
  value(node: Expr, shape: Shape, context: CallContext): boolean {
    const facts = this.at(node);
    const again = facts.order !== undefined;
    facts.order ??= this.clock++;
    if (this.inDeadCode) facts.deadShape = join(facts.deadShape ?? UNREACHABLE, shape);
    else facts.shape = facts.shape ? join(facts.shape, shape) : shape;
    if (this.keepsContexts && node.kind !== 'literal') this.inContext(node, shape, context);
    return again;
  }

  private inContext(key: Expr | Definition, shape: Shape, context: CallContext): void {
    if (!this.keepsContexts || this.inDeadCode || !context.callee) return;
    const shapes = this.byContext.get(key) ?? new Map<CallContext, Shape>();
    this.byContext.set(key, shapes);
    if (shapes.size < MAX_CONTEXTS || shapes.has(context)) {
      shapes.set(context, join(shapes.get(context) ?? UNREACHABLE, shape));
    }
  }

  use(node: Expr, origins: readonly Definition[], free: boolean): void {
    const facts = this.at(node);
    facts.origins = uniteOrigins(facts.origins, origins);
    facts.free ||= free;
  }

  definition(name: string, role: DefinitionRole, node: Expr, binder: Expr): OpenDefinition {
    const known = (this.at(node).definitions ??= []);
    let definition = known.find((other) => other.name === name);
    if (!definition) {
      definition = { name, role, node, binder, shape: UNREACHABLE, sources: new Set() };
      known.push(definition);
      this.definitions.push(definition);
    }
    return definition;
  }

  /** The origin of whatever a call binds under names that are not known. It is listed nowhere. */
  unnamedDefinition(node: Expr, binder: Expr = node): OpenDefinition {
    const definition = this.unnamed.get(node) ?? {
      name: '',
      role: 'load',
      node,
      binder,
      shape: UNREACHABLE,
      sources: new Set(),
    };
    this.unnamed.set(node, definition);
    return definition;
  }

  defined(definition: OpenDefinition, shape: Shape, context: CallContext): void {
    if (!this.inDeadCode) definition.shape = join(definition.shape, shape);
    this.inContext(definition, shape, context);
  }

  private changeCallees(node: Expr, change: (callees: Callees) => Callees): void {
    const facts = this.at(node);
    facts.callees = change(facts.callees ?? NO_CALLEES);
  }

  callsRow(node: Expr, row: LibraryFunction, directly: boolean): void {
    const known = this.at(node).callees;
    if ((directly ? known?.rows : known?.indirectRows)?.has(row)) return;
    this.changeCallees(node, (callees) => {
      if (!directly) return { ...callees, indirectRows: including(callees.indirectRows, row) };
      if (callees !== NO_CALLEES) return { ...callees, rows: including(callees.rows, row) };
      const shared = this.onlyRow.get(row) ?? { ...NO_CALLEES, rows: new Set([row]) };
      this.onlyRow.set(row, shared);
      return shared;
    });
  }

  step(node: Expr, step: StepFacts): void {
    const facts = this.at(node);
    facts.steps = joinSteps(facts.steps, [step]);
  }

  callsFunction(node: Expr, fn: FunctionExpr): void {
    if (this.at(node).callees?.functions.has(fn)) return;
    this.changeCallees(node, (known) => ({ ...known, functions: including(known.functions, fn) }));
  }

  callsUnknown(node: Expr): void {
    this.changeCallees(node, (known) => (known.unknown ? known : { ...known, unknown: true }));
  }

  /** Computed code stands in no file, and has no place to report. */
  problem({ script, line, column }: Expr, severity: Problem['severity'], message: string): void {
    if (script.computed || (this.inDeadCode && severity !== 'error')) return;
    this.problems.set(`${script.path} ${line} ${column} ${message}`, {
      file: script.path,
      line,
      column,
      severity,
      message,
    });
  }

  reuses(context: CallContext, original: CallContext): void {
    if (!this.keepsContexts || context === original) return;
    this.reusers.set(original, (this.reusers.get(original) ?? new Set()).add(context));
  }

  carries(loop: Loop, name: string, entry: Shape | undefined, atHead: Shape): void {
    const bindings = this.carried.get(loop) ?? new Map<string, CarriedBinding>();
    this.carried.set(loop, bindings);
    const old = bindings.get(name);
    const joinedEntry = old?.entry && entry ? join(old.entry, entry) : (old?.entry ?? entry);
    bindings.set(name, { name, entry: joinedEntry, fixpoint: join(old?.fixpoint ?? UNREACHABLE, atHead) });
  }
}

/** What a run, or a later analysis of its remainder, has found. Nothing changes it afterwards. */
export type RunFacts = Readonly<
  Pick<
    Recorder,
    | 'nodes'
    | 'definitions'
    | 'unnamed'
    | 'scripts'
    | 'files'
    | 'findings'
    | 'misses'
    | 'mayFail'
    | 'problems'
    | 'carried'
    | 'packages'
    | 'attachments'
    | 'unseededDraws'
    | 'unfollowed'
    | 'unknownOrigins'
    | 'byContext'
    | 'reusers'
    | 'clock'
    | 'work'
  >
>;
