/**
 * Where values come from. A run that traces gives every value a vertex of this graph, beside its shape. The graph has
 * cycles, and some vertices grow until the run ends, so that no fixpoint is needed: a reader walks it afterwards.
 */
import type { Fields, Shape, Source } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { FitPart, StepFacts } from '../models/step.js';
import type { CallContext, FileAccess } from './facts.js';
import type { LibraryFunction } from '../models/model.js';

/** The value is one of these. */
export interface Alternatives {
  readonly kind: 'alternatives';
  options: Trace[];
}

/** Any part of the value may come from any part of these. */
export interface Mixture {
  readonly kind: 'mixture';
  readonly parts: Trace[];
}

/** Only the rows or the length of another value count. */
export interface Size {
  readonly kind: 'size';
  readonly of: Trace;
  /** Of a loop's sequence or a condition whose outcome is known, so that the graph shows what has come of it. */
  isFollowed?: boolean;
}

/** `by` decides which value it is, and none of it flows in. */
export interface Chosen {
  readonly kind: 'chosen';
  readonly value: Trace;
  readonly by: Trace;
}

export interface Doubt {
  readonly node: Expr;
  readonly reason: string;
}

/** State of the session that a call may consult, without any sign that it does. */
export interface Hidden {
  readonly kind: 'hidden';
  readonly of: Trace;
  /** How it may come to matter. */
  readonly doubt?: Doubt;
}

/** A constant, a function or quoted code: it is what stands there. */
export interface Written {
  readonly kind: 'written';
  readonly node: Expr;
}

/** A file that no analysed script has written, or a package's data set. */
export interface RawInput {
  readonly kind: 'input';
  readonly node: Expr;
  /** For a data set, `package::name`. */
  readonly file: FileAccess | string;
  /** The variable, in a file that holds several. */
  readonly object?: string;
  /** What the reader has made of it. */
  shape?: Shape;
}

/** Something that cannot be seen may have gone into the value. */
export interface Gap {
  readonly kind: 'gap';
  readonly node: Expr;
  readonly reason: string;
}

/** A table that has no column but these. */
export interface KnownColumns {
  readonly kind: 'columns';
  readonly of: Trace;
  readonly fields: Fields;
}

/** A condition, a loop, or a stretch of code that a jump may cut short. */
export interface Control {
  readonly by: Alternatives;
  /** It governs the variables of the scopes below this id. Younger ones end with it. */
  readonly boundary: number;
  readonly exit: Exit | undefined;
  readonly outer: Control | undefined;
  /** Where errors are caught: the statements that may raise one. */
  readonly attempted?: Hidden;
}

/** The id of the scope that `return` leaves, or what else ends there. */
export type Exit = number | 'loop' | 'error';

export interface Assigned {
  readonly kind: 'assigned';
  readonly name: string;
  readonly node: Expr | undefined;
  readonly value: Trace;
  /** What the variable held before. */
  readonly previous: Trace | undefined;
  readonly control: Control | undefined;
  readonly scopeId: number;
}

/** What a variable held at the end of the pass of a loop that began at that moment. */
export interface Carry {
  readonly moment: number;
  readonly endedAt: number;
  readonly trace: Trace;
}

/** A variable that was written at `since` and read at `moment`. A pass that began in between may follow itself. */
export interface Looped {
  readonly kind: 'looped';
  readonly value: Trace;
  readonly carries: readonly Carry[];
  readonly since: number;
  readonly moment: number;
}

/** A member or column by its name, by its position from 0, or any. */
export interface Member {
  readonly kind: 'member';
  readonly of: Trace;
  readonly key: string | number | undefined;
  /** The code's name may be a column of this name, but there is also a variable, or a constant of R. */
  readonly rival?: 'variable' | 'constant';
}

/** A list, whose members each keep their own trace. */
export interface Collection {
  readonly kind: 'collection';
  /** In order, unless there are `others` or a `base`. */
  readonly members: readonly { readonly name?: string; readonly trace: Trace }[];
  /** Members whose names and positions are not known. */
  readonly others: readonly Trace[];
  /** The value whose other members it keeps. */
  readonly base?: Trace;
  /** Each member is also made of all of this value's member of the same name. */
  readonly madeOf?: Trace;
}

/** What a script has left in a file. */
export interface Stored {
  readonly kind: 'stored';
  readonly node: Expr;
  readonly value: Trace;
}

export interface Operand {
  readonly name?: string;
  readonly code?: Expr;
  /** Absent if it was not evaluated as a whole. */
  readonly shape?: Shape;
  readonly trace: Trace;
}

/** How a call stands in its program: what tells it from another that takes in the same. */
export interface Circumstances {
  readonly row?: LibraryFunction;
  /** All of them, also those that are no operands. */
  readonly args: readonly Operand[];
  readonly value: Shape;
  /** The packages that may be attached. */
  readonly attached: readonly string[];
  readonly afterUnseenScript: boolean;
  readonly settings: Trace;
}

/** What a library function or unknown code does itself, with all of each of these operands. */
export interface Computation {
  readonly kind: 'computation';
  readonly node: Expr;
  /** `package::name`, or the name alone where its package is not known. */
  readonly callee: string;
  /** Rises in the order of execution. */
  order: number;
  operands: Operand[];
  /** Absent where a summary stands for the call. */
  circumstances?: Circumstances;
  /** The names of the columns and members that it gives traces of their own. */
  defines?: Set<string>;
  /** The tables that the functions which it was given have returned. */
  answers?: Trace[];
  /** Why it is not known what it reads. Of a table, it then likely reads the `named` columns, and keeps the others. */
  readonly unseen?: { readonly reason: string; readonly named: readonly string[] };
}

export interface Link {
  readonly trace: Trace;
  readonly part: Source['part'];
  readonly how: 'direct' | 'indirect';
}

/** A `Dependence` whose inputs are traces. A column that does not link to `call` is handed on unchanged. */
export interface Derived {
  readonly kind: 'derived';
  readonly call: Computation;
  readonly named: ReadonlyMap<string, readonly Link[]>;
  readonly carried: readonly Trace[];
  readonly rest: readonly Link[];
  readonly stems: readonly { readonly suffix: string; readonly of: Derived }[];
  readonly rows: readonly Link[];
  /** The values whose rows it has, as opposed to those that only choose among them. */
  readonly sample: readonly Trace[];
  /** The call itself can drop some of those. */
  readonly drops: boolean;
  /** Of a fit, what its member `FIT_DATA` is. */
  readonly data?: Trace;
}

export type Trace =
  | Alternatives
  | Mixture
  | Size
  | Chosen
  | Hidden
  | Written
  | RawInput
  | Gap
  | KnownColumns
  | Assigned
  | Looped
  | Member
  | Collection
  | Stored
  | Computation
  | Derived;

/** A variable of a model. */
export interface TracedVariable {
  readonly part: FitPart | undefined;
  readonly label: string;
  /** For `get(y)` and `d[[y]]`, the name that `y` holds. */
  readonly column?: string;
  readonly trace: Trace;
}

/** One time that a call may have made a result. The passes of a loop that is not unrolled count as one. */
export interface Making {
  readonly node: Expr;
  readonly context: CallContext;
  /** Equal for those of one R process. */
  readonly process: object;
  row?: LibraryFunction;
  /** The function has neither source nor model. */
  isUnknown: boolean;
  /** It is a statement of a script, whose value R prints. */
  isTopLevel: boolean;
  readonly value: Alternatives;
  shape: Shape;
  /** What it has left in each file. */
  readonly files: Map<FileAccess, Alternatives>;
  /** The conditions and options under which it ran. */
  readonly circumstances: Alternatives;
  steps: readonly StepFacts[];
  readonly variables: TracedVariable[];
  /** Of a random draw, the calls that may have last set the seed. `NOTHING` among them: none has. */
  seeds?: Set<Trace>;
}

export const NOTHING: Trace = { kind: 'alternatives', options: [] };

/** One that is still to be filled. */
export const openAlternatives = (): Alternatives => ({ kind: 'alternatives', options: [] });

/** Most get one option, and `push` would leave room for sixteen more. */
export function addOption(to: Alternatives, option: Trace): void {
  if (to.options.length === 0) to.options = [option];
  else to.options.push(option);
}

export function oneOf(traces: readonly (Trace | undefined)[]): Trace {
  const [first] = traces;
  if (traces.length < 2) return first ?? NOTHING;
  const options = [...new Set(traces.filter((trace): trace is Trace => trace !== undefined && trace !== NOTHING))];
  return options.length > 1 ? { kind: 'alternatives', options } : (options[0] ?? NOTHING);
}

export const mixed = (parts: Trace[]): Mixture => ({ kind: 'mixture', parts });
export const extentOf = (of: Trace): Trace => (of === NOTHING ? of : { kind: 'size', of });
export const chosenBy = (value: Trace, by: Trace): Trace => (by === NOTHING ? value : { kind: 'chosen', value, by });
export const memberOf = (of: Trace, key?: string | number): Trace => ({ kind: 'member', of, key });
export const holding = (item: Trace): Trace => ({ kind: 'collection', members: [], others: [item] });
export const rivalled = (key: string, rival: Member['rival']): Trace => ({ kind: 'member', of: NOTHING, key, rival });

/** The call that has made the value, or the first that may have. */
export function callOf(trace: Trace | undefined): Computation | undefined {
  if (trace?.kind === 'alternatives') return callOf(trace.options[0]);
  return trace?.kind === 'derived' ? trace.call : trace?.kind === 'computation' ? trace : undefined;
}

/** A list that has the value somewhere within it, or the value itself. */
export function atAnyDepth(value: Trace): Trace {
  const nest = openAlternatives();
  nest.options.push(value, holding(nest));
  return nest;
}

export const hiddenBy = (node: Expr, reason: string, of: Trace): Hidden => ({
  kind: 'hidden',
  of,
  doubt: { node, reason },
});

export const gapAt = (node: Expr, reason: string): Gap => ({ kind: 'gap', node, reason });

/** The conditions that decide whether a variable of that scope is written. */
export function conditionsOn(scopeId: number, control: Control | undefined): Trace[] {
  const conditions: Trace[] = [];
  // What `return` can end in `eval` or `source` is an older scope than that of the conditions around it.
  for (let at = control; at; at = at.outer) if (scopeId < at.boundary) conditions.push(at.by);
  return conditions;
}
