/**
 * R's environments, closures and promises, which refer to one another. What a variable holds differs from path to path,
 * and lives in the store.
 */
import type { Handle, Shape } from '../../../lattice/index.js';
import type { Expr, FunctionExpr } from '../../flowr/syntax.js';
import type { Arg, Code, Mask } from '../../models/call.js';
import type { CallContext, Definition } from '../facts.js';
import type { Trie } from './trie.js';
import type { Alternatives, Carry, Trace } from '../trace.js';

/** One name in one environment. */
export interface Variable {
  readonly slot: number;
  readonly scope: Scope;
  readonly name: string;
  /** Every definition that it has had, on any path. */
  history?: Set<Definition>;
  /** What the caller says that it holds when the entry script starts. */
  initial?: Shape;
  carries?: Carry[];
}

/** A part of the state that is no R value. */
export interface Setting {
  /** Gives this very object if the other adds nothing. Every chain of joins must end. */
  join(other: this): Setting;
}

export interface Cell {
  readonly variable: Variable;
  readonly shape: Shape;
  readonly origins: readonly Definition[];
  /** The moment of the oldest write that it may stem from. */
  readonly since: number;
  /** May be unbound. */
  readonly partial: boolean;
  /** On some or all paths it still holds this unevaluated argument; `shape` covers the other paths. */
  readonly promise: Argument | undefined;
  /** For a formal: what `missing()` says. */
  readonly missing: boolean | 'maybe';
  readonly setting: Setting | undefined;
  /** Only in a run that traces. */
  readonly trace: Trace | undefined;
}

/** The whole state of one path: variables, the session's settings and the written files. */
export type Store = Trie<Cell>;

/** Where the paths that leave by `return`, `break` or `next` meet. */
export interface Junction {
  store?: Store;
  value: Shape;
}

/** Where a call is made, and how. */
export interface Site {
  readonly node: Expr;
  readonly scope: Scope;
  /** The node itself names the callee; false where a library function calls back. */
  readonly direct: boolean;
  /** The call is made from the frame of a library function such as `lapply`. */
  readonly calledBack?: boolean;
}

/** What a scope has when it is a function's frame. */
export interface Frame {
  readonly closure: Closure;
  readonly context: CallContext;
  readonly args: readonly Argument[];
  readonly byFormal: ReadonlyMap<string, Argument>;
  readonly dots: readonly Argument[];
  /** Absent when library or unknown code made the call. */
  readonly caller?: Scope;
  /** Set when the function runs as an S3 method: the classes that `NextMethod` tries. */
  readonly dispatch?: Dispatch;
  /** The code given to `on.exit`, with the variable that is bound on the paths on which it is still due. */
  readonly onExit: Map<Expr, Variable>;
  readonly closures: Closure[];
}

/** An object of R6 or of a reference class. */
export interface Instance {
  /** The environments that hold its fields. */
  readonly holders: readonly Scope[];
  /** These members are locked. */
  readonly methods: ReadonlySet<string>;
}

export interface Dispatch {
  readonly generic: string;
  /** For an S4 method: the class for which it is defined, by formal. */
  readonly signature?: ReadonlyMap<string, string>;
  readonly remaining: readonly string[];
}

export interface Numbering {
  nextScopeId: number;
  nextSlot: number;
}

/** Names that no R variable has, for the interpreter's own cells. */
const EXISTS = '\0exists';
export const WILDCARD_VALUE = '\0any value';
export const WILDCARD_NAMES = '\0any name';
export const isInternal = (name: string): boolean => name.startsWith('\0');

export class Scope implements Handle {
  /** Younger scopes have higher ids. */
  readonly id: number;
  readonly key: string;
  readonly variables = new Map<string, Variable>();
  /** Has a cell on every path on which the scope has been made and not yet dropped. */
  readonly marker: Variable;
  frame?: Frame;
  mask?: Mask;
  /** The object whose members it holds, or whose methods it encloses. */
  instance?: Instance;
  /** The `intercept` of the innermost mask that has one. */
  interceptor?: Mask['intercept'];
  /** It only adds magrittr's `.`: assignments and jumps belong to the parent. */
  transparent = false;
  /** A closure, formula or environment value points here. */
  pinned = false;
  /** Code that cannot be seen has assigned here on some path. */
  hasWildcard = false;
  returns?: Junction;
  returned?: Alternatives;
  /** The trace of a name of its mask; without a name, of all. `variable` is given for one of the mask's variables. */
  traceOf?: (name: string | undefined, variable?: Shape) => Trace;
  loop?: { readonly breaks: Junction; readonly nexts: Junction };

  constructor(
    private readonly numbering: Numbering,
    readonly parent: Scope | undefined,
  ) {
    this.id = numbering.nextScopeId++;
    this.key = `scope ${this.id}`;
    this.marker = this.variable(EXISTS);
  }

  variable(name: string): Variable {
    let variable = this.variables.get(name);
    if (!variable) this.variables.set(name, (variable = { slot: this.numbering.nextSlot++, scope: this, name }));
    return variable;
  }

  /** The environment that R code standing here calls its own. */
  get home(): Scope {
    return this.transparent && this.parent ? this.parent.home : this;
  }

  /** The nearest enclosing scope, this one included, that passes the test. */
  find(test: (scope: Scope) => unknown): Scope | undefined {
    return test(this) ? this : this.parent?.find(test);
  }
}

/** A scope that a model was given, and hands back. */
export function ownScope(handle: Handle): Scope {
  if (handle instanceof Scope) return handle;
  throw new TypeError(`${handle.key} is no scope`);
}

export class Closure implements Handle {
  readonly key: string;

  constructor(
    readonly fn: FunctionExpr,
    readonly scope: Scope,
  ) {
    this.key = `closure ${fn.id} in ${scope.id}`;
  }

  get label(): Handle['label'] {
    const { id, script, line, column } = this.fn;
    return { id, file: script.path, line, column };
  }
}

export interface ScopedCode extends Code {
  readonly scope: Scope;
}

export class Argument implements Arg {
  /** Set once it has been evaluated. */
  value?: Shape;
  empty = false;
  /** Stands for any number of arguments of this shape, whose names are not known. */
  spread = false;
  atLeastOne = false;
  /** The caller's own formal may be missing, which `missing()` sees through. */
  mayBeMissing = false;
  /** Its copies share it, and it grows with each evaluation. */
  trace: Trace | undefined = undefined;

  constructor(
    readonly name: string | undefined,
    readonly code: ScopedCode | undefined,
    /** Evaluates it in the current state, whatever was computed before. */
    readonly compute: () => Shape,
  ) {}

  get shape(): Shape {
    return (this.value ??= this.compute());
  }

  /** The same argument with a value that is already known. */
  withValue(value: Shape, name = this.name): Argument {
    const copy = valueArgument(value, name, this.code);
    copy.spread = this.spread;
    copy.atLeastOne = this.atLeastOne;
    copy.mayBeMissing = this.mayBeMissing;
    copy.trace = this.trace;
    return copy;
  }

  /** The same argument for another call: what it evaluated to on some other path is not carried over. */
  again(compute = this.compute): Argument {
    const copy = new Argument(this.name, this.code, compute);
    return Object.assign(copy, {
      empty: this.empty,
      spread: this.spread,
      mayBeMissing: this.mayBeMissing,
      trace: this.trace,
    });
  }
}

export function valueArgument(value: Shape, name?: string, code?: ScopedCode, trace?: Trace): Argument {
  const argument = new Argument(name, code, () => value);
  argument.trace = trace;
  argument.value = value;
  return argument;
}

export const spreadArgument = (element: Shape, atLeastOne = false): Argument =>
  Object.assign(valueArgument(element), { spread: true, atLeastOne });
