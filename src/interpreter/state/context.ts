/** What the rules of evaluation work with. They reach one another through it, never through a cycle of imports. */
import { NULL, type Shape, type Unknown, unknown, UNREACHABLE } from '../../../lattice/index.js';
import type { Expr, Name, Script } from '../../flowr/syntax.js';
import type { Call, Code } from '../../models/call.js';
import type { Intrinsic } from '../../models/intrinsic.js';
import type { LibraryFunction } from '../../models/model.js';
import type { ModelTable } from '../../models/table.js';
import type { Workspace } from '../../project/workspace.js';
import type { CallContext } from '../facts.js';
import type { RunInputs } from '../inputs.js';
import { type Budget, handlingCost } from './budget.js';
import { cellOf } from './cells.js';
import type { Flow } from './flow.js';
import { handlesIn } from './handles.js';
import type { Knitting } from './knitting.js';
import type { Memo } from './memo.js';
import type { PrivateFlow } from './private-flow.js';
import type { Process } from './process.js';
import type { Recorder } from './recorder.js';
import { type Argument, Closure, type Dispatch, type Scope, type ScopedCode, type Site, type Store } from './scope.js';
import type { SearchPath } from './search-path.js';
import type { Session, SessionParts } from './session.js';
import type { Sightings } from './sightings.js';
import { updatesMember } from './syntax-facts.js';
import type { Unreached } from './unreached.js';
import type { Visits } from './visits.js';
import { gapAt } from '../trace.js';

/** The call of a row, as the interpreter's own code sees it. */
export interface RowCall extends Call {
  readonly row: LibraryFunction;
  readonly site: Site;
  readonly scope: Scope;
  readonly args: readonly Argument[];
  readonly dots: readonly Argument[];
  /** The argument of the first formal. */
  readonly first: Argument | undefined;
  arg(formal: string): Argument | undefined;
  codeOf(shape: Shape): ScopedCode | undefined;
  parse(text: string): ScopedCode | undefined;
  passedCode(code: Code): ScopedCode | undefined;
}

/** Models that need the context itself. They get their unions whole, and evaluate their lazy arguments themselves. */
export type Intrinsics = Readonly<Record<Intrinsic, (call: RowCall, cx: Context) => Shape>>;

/** A function call under way. */
export interface Activation {
  readonly scope: Scope;
  readonly closure: Closure;
  readonly site: Expr;
  readonly caller?: Activation;
  /** The call in whose code this one is written: for a promise, not the one that forces it. */
  readonly author?: Activation;
}

/** Where the evaluation stands. */
export interface Position {
  readonly process: Process;
  readonly chain: CallContext;
  readonly activation: Activation | undefined;
  /** The call whose code is being evaluated. */
  readonly author: Activation | undefined;
  /** The scripts that are running, the outermost first. */
  readonly scripts: readonly Script[];
  /** Of the innermost document that this process is knitting. */
  readonly knitting?: Knitting;
  /** How many calls and scripts are under way. */
  readonly depth: number;
  /** In code that is analysed after its process has ended, which no real calling context leads to. */
  readonly afterEnd: boolean;
}

export interface Context {
  readonly entry: Script;
  readonly workspace: Workspace;
  readonly onDependence: RunInputs['onDependence'];
  readonly models: ModelTable;
  readonly earlier: RunInputs['earlier'];
  readonly flow: Flow;
  /** Its variables are the paths of the files that the run has written. */
  readonly disk: Scope;
  /** Stands for the environments of other processes, in values that were read from files. */
  readonly elsewhere: Scope;
  readonly budget: Budget;
  readonly seen: Sightings;
  readonly memo: Memo;
  readonly unreached: Unreached;
  readonly privacy: PrivateFlow;
  readonly intrinsics: Intrinsics;
  readonly stagesOf: RunInputs['stagesOf'];
  readonly onStatement: RunInputs['onStatement'];
  readonly keepsMasks: boolean;
  /** Only with the setting `keepStates`. */
  readonly visits: Visits | undefined;
  recorder: Recorder;
  position: Position;
  /** The latest finished call of a row, from which a condition learns what was tested. */
  lastCall: RowCall | undefined;

  /** Gives `unreachable` exactly when the path ends. */
  evaluate(node: Expr, scope: Scope): Shape;
  /** The namespace of the project's own package, if that has the name. */
  ownNamespace(name: string, node: Expr): Scope | undefined;
  /** Calls a closure or a row. A row that must fail gives `unreachable` on a path that goes on. */
  apply(callee: Closure | LibraryFunction, args: readonly Argument[], site: Site, dispatch?: Dispatch): Shape;
}

export function at<T>(cx: Context, position: Position, body: () => T): T {
  const outer = cx.position;
  cx.position = position;
  try {
    return body();
  } finally {
    cx.position = outer;
  }
}

/** The calls under way, the innermost first; by `author`, only those whose code has led here. */
export function activations({ position }: Context, link: 'caller' | 'author' = 'caller'): Activation[] {
  const all: Activation[] = [];
  for (let call = link === 'caller' ? position.activation : position.author; call; call = call[link]) all.push(call);
  return all;
}

export const sessionOf = ({ flow, position }: Context): Session =>
  cellOf(flow.store, position.process.session)?.setting as Session;

export const packagesOf = (cx: Context): SearchPath => sessionOf(cx).parts.packages;

export function changeSession(cx: Context, changes: Partial<SessionParts>): void {
  const [{ session }, setting] = [cx.position.process, sessionOf(cx).with(changes)];
  if (setting !== sessionOf(cx)) cx.flow.write(session, { ...cx.flow.cell(session, NULL), setting });
}

/** These statements were passed over on a path that had ended or been ruled out. */
export function skip(cx: Context, body: readonly Expr[], scope: Scope, store: Store, loopVariable?: Name): void {
  const [first] = body;
  const { dead } = cx.unreached;
  if (first && !dead.has(first)) dead.set(first, { body, scope, store, process: cx.position.process, loopVariable });
}

/** Code that is not followed may call it, so it is analysed later, for any arguments. */
export function escapeClosure(cx: Context, closure: Closure): void {
  const [{ process }, { escaped }] = [cx.position, cx.unreached];
  const store = closure.scope === process.global ? undefined : cx.flow.store;
  if (!escaped.has(closure.fn)) escaped.set(closure.fn, { closure, process, store });
  if (updatesMember(closure.fn)) cx.seen.note(cx.seen.updatingMethods, closure.fn);
}

/** An `unknown` remembers the first node at which it was seen. */
export function stamped<T extends Shape>(cx: Context, shape: T, node: Expr): T | Unknown {
  if (shape.kind !== 'unknown' || shape.at !== undefined) return shape;
  cx.recorder.unknownOrigins.set(node.id, node);
  return { kind: 'unknown', reason: shape.reason, at: node.id, fallback: shape.fallback };
}

/** The value, or less of it once the run has spent its allowance for wide tables and lists. */
export function afforded(cx: Context, node: Expr, value: Shape): Shape {
  const { widths } = cx.budget;
  const wasSpent = widths.spent;
  const shape = widths.shape(value);
  if (widths.spent && !wasSpent) {
    cx.recorder.problem(
      node,
      'warning',
      'too many steps work on very wide tables or lists, so from here on they keep only their first and last names',
    );
  }
  return shape;
}

/** Notes the value of a node, and pays for it. */
export function record(cx: Context, node: Expr, value: Shape): Shape {
  const { chain } = cx.position;
  const shape = cx.flow.alive ? stamped(cx, afforded(cx, node, value), node) : UNREACHABLE;
  const again = cx.recorder.value(node, shape, chain);
  // The first look at a value is free, so that a wide table leaves the code its allowance.
  cx.budget.spend(again ? 1 + handlingCost(shape) : 1);
  return cx.privacy.taken(shape, chain);
}

/** Tells the user that a bound was met here, and gives the `unknown` for what it cost. */
export function pastBound(cx: Context, node: Expr, reason: string): Unknown {
  cx.recorder.unfollowed.add(node);
  cx.flow.tracer?.give(gapAt(node, reason));
  cx.recorder.problem(node, 'warning', `${reason}, so what it computes is unknown`);
  return stamped(cx, unknown(reason), node);
}

/** The value goes where it may be lost from view. */
export function loosenClosures(cx: Context, value: Shape): void {
  for (const handle of handlesIn(value)) {
    if (handle instanceof Closure) cx.position.process.looseClosures.set(handle.fn, handle);
  }
}
