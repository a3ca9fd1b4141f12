/** The interpreter's finished result, which every reader works from. */
import type { Shape } from '../../lattice/index.js';
import type { Expr, FunctionExpr, Loop, Script } from '../flowr/syntax.js';
import type { FindingRule } from '../models/generated/finding-rules.js';
import type { LibraryFunction } from '../models/model.js';
import type { StepFacts, StepKind } from '../models/step.js';
import type { PathClaim } from '../project/paths.js';
import type { FileLocation } from '../project/workspace.js';

export type DefinitionRole = 'assignment' | 'update' | 'parameter' | 'loop' | 'load';

export interface Definition {
  readonly name: string;
  readonly role: DefinitionRole;
  /** The name as written; where there is none (`load()`), the call. */
  readonly node: Expr;
  /** The assignment, call, loop or function that binds it. */
  readonly binder: Expr;
  /** The join over all runs that reach it; `unreachable` if none does. */
  readonly shape: Shape;
  /** Where the value comes from: the right side, the arguments passed for a parameter, a loop's sequence. */
  readonly sources: ReadonlySet<Expr>;
}

/** The code of a target or a reactive value, which is evaluated apart from the call that it is written in. */
export const commandOf = ({ binder, sources }: Definition): Expr | undefined =>
  sources.has(binder) ? binder : undefined;

/** A chain of calls. The outermost has no `site`: an entry script, or a function analysed without a caller. */
export interface CallContext {
  readonly site?: Expr;
  readonly callee?: FunctionExpr;
  readonly caller?: CallContext;
}

/** The calls of the chain, the outermost first. */
export function callsOf(context: CallContext | undefined): (CallContext & { readonly site: Expr })[] {
  const calls = [];
  for (let call = context; call?.site; call = call.caller) calls.unshift({ ...call, site: call.site });
  return calls;
}

export const callSitesOf = (context: CallContext | undefined): Expr[] => callsOf(context).map(({ site }) => site);

export interface Callees {
  /** Functions of the source that the node calls, itself or through `lapply` and its like. */
  readonly functions: ReadonlySet<FunctionExpr>;
  /** The rows that the node's own name resolves to, after method dispatch. A replacement is keyed by its target call. */
  readonly rows: ReadonlySet<LibraryFunction>;
  /** Rows that run on its behalf: `rbind` in `do.call(rbind, parts)`, and the generic of a method. */
  readonly indirectRows: ReadonlySet<LibraryFunction>;
  /** It may call something with neither source nor row. */
  readonly unknown: boolean;
}

export interface FileAccess {
  readonly node: Expr;
  readonly access: 'read' | 'write' | 'source' | 'run';
  /** Both are absent when nothing is known of the path. */
  readonly path?: PathClaim;
  readonly location?: FileLocation;
  /** The calls whose output it reads. */
  readonly writers: ReadonlySet<Expr>;
  /** An archive, another program or a write to a computed path may have made the file. */
  readonly mayBeMade: boolean;
  /** The folder of the project that the path starts in, where that is known. */
  readonly directory?: string;
  /** The folder that it writes into, if that is not shipped and nothing can have made it yet. */
  readonly absentFolder?: string;
  /** In code that no run reaches. */
  readonly dead: boolean;
}

export interface Finding {
  readonly rule: FindingRule;
  readonly severity: 'error' | 'warning';
  readonly node: Expr;
  readonly message: string;
  readonly context: CallContext;
  readonly subject?: Expr;
  readonly subjectShape?: Shape;
  readonly name?: string;
  readonly available?: readonly string[];
  /** It is an error only if no other script of the project defines this name. */
  readonly unlessDefined?: string;
}

/** A look-up that found nothing that the code shows. Whether R makes it too, and so fails, is for `check` to say. */
export interface Miss {
  /** `argument`: a formal that was given no value. `export`: the name in `package::name`. */
  readonly kind: 'variable' | 'function' | 'argument' | 'export';
  readonly name: string;
  readonly namespace?: string;
  /** The name; for a function or an operator, the call. */
  readonly node: Expr;
  readonly context: CallContext;
  /** The scripts of its run. */
  readonly scripts: ReadonlySet<Script>;
  /** Those that may be attached at that moment. */
  readonly packages: readonly string[];
  /** A script that could not be read, or a `library()` of a computed name, has run before. */
  readonly afterUnseenCode: boolean;
  /** It may be among names that are not known: those of a `load()`, an `assign()` or a table. */
  readonly mayBeHidden: boolean;
  readonly amongColumns: boolean;
  /** The global environment may still hold what earlier scripts left. */
  readonly inherits: boolean;
}

export interface CarriedBinding {
  readonly name: string;
  /** Absent if the name is not bound before the loop. */
  readonly entry?: Shape;
  readonly fixpoint: Shape;
}

/** The names that a run leaves in reach of the next script of the same session. */
export interface LeftNames {
  readonly entry: Script;
  readonly names: ReadonlySet<string>;
  /** `load()`, `assign()` or `attach()` may have bound any other. */
  readonly open: boolean;
}

/** What belongs to one entry point, apart from the others. */
export interface EntryRun {
  readonly entry: Script;
  /** In the order in which each first started. */
  readonly scripts: ReadonlySet<Script>;
  /** Those that it called. */
  readonly functions: ReadonlySet<FunctionExpr>;
  /** As they were made: with repeats, and with those that a guard excuses. */
  readonly findings: readonly Finding[];
}

export interface Facts {
  /** The scripts that were run, as entry points or otherwise, in the order in which each first started. */
  readonly scripts: readonly Script[];
  /** By script and position. */
  readonly definitions: readonly Definition[];
  readonly files: readonly FileAccess[];
  /** Each holds whenever its node is reached in its context. */
  readonly findings: readonly Finding[];
  /** For each run, the first of each node. */
  readonly misses: readonly Miss[];
  /** The statements of documents whose errors are shown and passed over. */
  readonly mayFail: ReadonlySet<Expr>;
  /** For each R process, its first random draw if no seed was set before it. */
  readonly unseededDraws: readonly Expr[];
  /** One for each entry point. */
  readonly leftNames: readonly LeftNames[];
  /** In run order. A driver may start one script several times. */
  readonly runs: readonly EntryRun[];
  /** What the analysis has cost, in the budget's units. */
  readonly work: number;
  /** Every package that some `library()` attaches. */
  readonly packages: ReadonlySet<string>;
  /** By `library()` call, the packages that it is known to ask for. */
  readonly attachments: ReadonlyMap<Expr, ReadonlySet<string>>;
  /** The variables that the caller gave to every entry script. They have no definition. */
  readonly globals: ReadonlySet<string>;

  /** The join of the node's values; `undefined` if no run evaluates it. In `x$a <- v`, `x` has its shape before the write. */
  shapeOf(node: Expr): Shape | undefined;
  /** The same, but dead code has the shapes that it would have if its guard let it run. */
  shapeIfReached(node: Expr): Shape | undefined;
  /** The node's shape in each calling context. Empty unless the analysis was asked to keep contexts. */
  shapesByContext(node: Expr): ReadonlyMap<CallContext, Shape>;
  /** The same for a definition. */
  definitionByContext(definition: Definition): ReadonlyMap<CallContext, Shape>;
  definitionsAt(node: Expr): readonly Definition[];
  /** The definitions that a use can read: a name, or a call such as `get("x")` or `e$x`. Dead code has them too. */
  originsOf(use: Expr): readonly Definition[];
  /** The uses whose origins flowR has found, in code that the interpreter had no budget for. */
  readonly borrowedUses: ReadonlySet<Expr>;
  /** Whether a name may be read where the source has not defined it. */
  isFree(use: Expr): boolean;
  /** Whether on some path no variable of the source has the name. */
  mayBeUnbound(use: Expr): boolean;
  /** The tables among whose columns a name is looked up. Empty unless the analysis was asked to keep masks. */
  masksOf(use: Expr): readonly Shape[];
  calleesOf(node: Expr): Callees | undefined;
  /** What the call's operations have told of their step of that kind. */
  stepOf(node: Expr, kind: StepKind): StepFacts | undefined;
  /** Rises with the moment at which a call, assignment or loop was first completed: an order without cycles. */
  orderOf(node: Expr): number | undefined;
  /** The bindings that the loop changes. */
  carriedBy(loop: Loop): readonly CarriedBinding[];
  /** The node at which an `unknown` arose. */
  originOfUnknown(shape: Shape): Expr | undefined;
}

/** The rows that the node's own name resolves to. */
export const rowsAt = (facts: Pick<Facts, 'calleesOf'>, node: Expr | undefined): LibraryFunction[] => [
  ...((node && facts.calleesOf(node)?.rows) ?? []),
];
