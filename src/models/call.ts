/** What a model sees of one call, and all that it can do. The interpreter implements it. */
import type { Dependence, Handle, Names, Shape } from '../../lattice/index.js';
import type { CallExpr, Expr } from '../flowr/syntax.js';
import type { Standpoint, Workspace } from '../project/workspace.js';
import type { FindingRule } from './generated/finding-rules.js';
import type { FitPart, StepFacts } from './step.js';

/** An environment of the interpreter. Models only hand it back. */
export type Scope = Handle;

/** An expression with the scope that it was written in. */
export interface Code {
  readonly expr: Expr;
  readonly scope: Scope;
}

export interface Arg {
  readonly name?: string;
  /** Evaluates the argument on first use. `unknown` for an empty one. */
  readonly shape: Shape;
  /** Absent for a value that `lapply` or `do.call` passes. */
  readonly code?: Code;
  /** The gap in `d[, 1]`, or a formal of the caller that was not given. */
  readonly empty?: boolean;
  /** For a value that a model hands to a function. By default it comes from all that the call has evaluated. */
  readonly from?: Dependence;
}

/** Names that hide the scope's own while an expression is evaluated. */
export interface Mask {
  /** A dataset or list whose members are in reach; of any other shape, nothing is known about them. */
  readonly data?: Shape;
  /** Names before those: `.N`, `.SD`, `.data`. */
  readonly variables?: Readonly<Record<string, Shape>>;
  /** What each of `variables` comes from; by default, all that the call has evaluated. */
  readonly inputs?: Readonly<Record<string, object>>;
  /** Sees each call in the expression first; an answer replaces its evaluation. */
  readonly intercept?: (call: CallExpr, scope: Scope) => Shape | undefined;
  /** The code has no environment of its own: `variables` are bound where it stands, and so is what it assigns. */
  readonly inCaller?: boolean;
  /** Told afterwards what the expression assigned, as `within` needs. NULL stands for `rm`. */
  readonly assigned?: (name: string, shape: Shape, surely: boolean) => void;
  /** A table among `variables` is told to `reads` by its name, since the model knows which columns it holds. */
  readonly knowsTables?: boolean;
  /** Told of the columns that the expression reads; `undefined` stands for any. The interpreter sets it. */
  readonly reads?: (columns: Names | undefined) => void;
}

/** What went into code that was evaluated under a mask. */
export interface Reading<T> {
  readonly value: T;
  /** `undefined` if it may have read any. */
  readonly columns: Names | undefined;
  readonly code: readonly Code[];
  /** An input that stands for the variables that it looked up and the functions that it called. */
  readonly others: object;
}

export interface Answer {
  readonly shape: Shape;
  readonly input: object;
  /** It has left nothing else: no variable, file or result. */
  readonly isIsolated: boolean;
}

export interface ModelVariable {
  /** For `get(y)` and `d[[y]]`, the name that `y` holds. */
  readonly column?: string;
  readonly part: FitPart | undefined;
  readonly label: string;
  readonly from: Dependence;
}

export interface FindingDetails {
  /** The argument at fault; by default the first. */
  readonly subject?: Arg;
  /** The name that is not there, and those that are: for a suggestion. */
  readonly name?: string;
  readonly available?: readonly string[];
}

export interface FileContents {
  /** What earlier calls of `writeFile` may have left there. */
  readonly written?: Shape;
  /** The shipped files that the path may lead to, if the run may still find them unchanged and they may be opened. */
  readonly shipped: readonly string[];
  /** The project's copy of what another script has written there. */
  readonly copy?: string;
  /** It may hold something other than those two. */
  readonly opaque: boolean;
}

/** A file as an input of a dependence, or as what has one. */
export interface FilePart {
  readonly path: Shape;
  /** One of the variables that it holds. */
  readonly object?: string;
  /** The value that is written there. */
  readonly table?: Shape;
  /** It follows what the file has held. */
  readonly appended?: boolean;
  /**
   * The call names columns itself, so that each may be any column of a table that the run has written there. Otherwise
   * that holds only for a name which the written table lacks.
   */
  readonly renamed?: boolean;
}

/**
 * `creates` and `removes` show only in a listing of the folder; `replaces` may leave files with unknown contents; `makes`
 * does too, and is where their readers get them from.
 */
export type FileEffect = 'creates' | 'removes' | 'replaces' | 'makes';

/** What an R process is started with, as far as the project tells. */
export interface ProcessStart {
  /** What `commandArgs(TRUE)` gives. */
  readonly args?: Shape;
  readonly environment: ReadonlyMap<string, string>;
}

export interface FileFilter {
  readonly recursive: boolean;
  /** Whether a file of that name matters. */
  readonly keeps: (name: string) => boolean;
}

export interface Call {
  readonly node: Expr;
  /** The function's name as the table has it, for rows that serve several. */
  readonly name: string;
  readonly scope: Scope;
  /** All arguments as written, with `...` spliced in. */
  readonly args: readonly Arg[];
  readonly dots: readonly Arg[];
  /** The innermost data mask that the call stands in, for `n()` and `cur_data()`. */
  readonly mask: Mask | undefined;

  /** The argument of a formal; `undefined` when it is missing or empty. */
  arg(formal: string): Arg | undefined;
  has(formal: string): boolean;
  /** `unknown` when the argument is missing, unless a default is given. */
  shape(formal: string, otherwise?: Shape): Shape;
  /** Each gives `otherwise` when the argument is missing, and `undefined` when it is no such constant. */
  string(formal: string, otherwise?: string): string | undefined;
  strings(formal: string, otherwise?: readonly string[]): readonly string[] | undefined;
  number(formal: string, otherwise?: number): number | undefined;
  flag(formal: string, otherwise: boolean): boolean | undefined;
  /** An `unknown` that names this function, or that keeps the reason of an unknown argument. */
  unknown(why?: string): Shape;

  /** Evaluates code, among the names of a mask if one is given. */
  evaluate(code: Code, mask?: Mask): Shape;
  /** The code in a formula or a quoted expression. */
  codeOf(shape: Shape): Code | undefined;
  /** A formula for a `~` call; for any other expression, a language object. */
  quote(code: Code): Shape;
  /** One expression that the program put together as text, in the caller's scope. */
  parse(text: string): Code | undefined;
  /** If the code is the name of a formal, the code that was passed for it: what `{{ x }}` and `enquo(x)` give. */
  passedCode(code: Code): Code | undefined;
  /** The arguments of a call inside quoted code, not yet evaluated, with `...` spliced in. */
  argumentsOf(call: CallExpr, scope: Scope): readonly Arg[];
  /** A variable of the caller or of the given scope; `undefined` when the source surely has not defined it. */
  lookup(name: string, scope?: Scope): Shape | undefined;

  /** The same, for a look that adds nothing to what the result depends on. */
  peek(name: string, scope?: Scope): Shape | undefined;

  /** The global variables that surely hold data of a known kind; none unless the call stands at the top level. */
  globalData(): Names;

  /** The code from which the value of an expression may come, through variables and the source's functions. */
  codeBehind(expr: Expr): readonly Expr[];

  /** Whether code may bind the name, seen or not. For a `load()` that could not be read, its name must suggest it. */
  isAssigned(name: string, scope?: Scope): boolean;

  /** Calls, once, a function, a `~ .x` lambda, or the function that a string names. `{ shape }` serves as an argument. */
  invoke(callee: Shape, args: readonly Arg[]): Shape;
  /** Calls a row of the table such as `'base::['`, with method dispatch, as a part of this call. */
  delegate(qualifiedName: string, args: readonly Arg[]): Shape;
  /** Runs `body` as if any number of times, zero included, and joins its answers. It gets the join so far. */
  repeatedly(body: (soFar: Shape) => Shape): Shape;
  /** Runs `body` once per item, in order; or gives `undefined` without running it when that would cost too much. */
  unroll<T>(items: readonly T[], body: (item: T, index: number) => Shape): Shape[] | undefined;
  /** Runs `body` as if it may or may not happen. */
  maybe(body: () => Shape): Shape;
  /** The same for a guess at what the call does, so that what fails in `body` is no finding. */
  tentatively(body: () => Shape): Shape;

  /** Whether anybody asks for dependence. If not, operations leave it out. */
  readonly traces: boolean;
  /** For a dependence that an operation has made. Past `TRACED_COLUMNS.perCall`, `traces` is false, and none counts. */
  payFor(dependence: Dependence): void;
  /** Runs `body`, and watches the code that it evaluates among the columns of a table with this dependence. */
  reading<T>(body: () => T, table: Dependence): Reading<T>;
  /** Runs `body`, which invokes or delegates, and gives an input that stands for the answer. */
  answerOf(body: () => Shape): Answer;
  /** Within `answerOf`, for an answer that the model makes itself. By default it comes from all that the call has evaluated. */
  takes(from: Dependence | undefined): void;
  /** Runs `body`, whose look-ups and calls only tell how to read the call, and are no input of it. */
  aside<T>(body: () => T): T;
  /** For a model that takes columns from a mask itself, as `across()` does; `undefined` stands for any. */
  readsColumns(columns: Names | undefined): void;
  /**
   * Narrows what the result depends on, which is otherwise all that the call evaluated. The inputs are `Arg`s, `Code`s,
   * `FilePart`s and those of lattice/dependence.ts. An argument that was evaluated and is not among them still counts, as a whole.
   * With a `file`, it tells of what the call writes there.
   */
  dependsOn(dependence: Dependence, file?: FilePart): void;
  describeStep(step: StepFacts): void;
  describeVariable(variable: ModelVariable): void;

  /** The call fails for these arguments in every run. Return the answer. */
  fail(rule: FindingRule, message: string, details?: FindingDetails): Shape;
  warn(rule: FindingRule, message: string, details?: FindingDetails): void;

  /** Binds a name as `load()` and `data()` do; in the caller's scope unless an environment is given. */
  define(name: string, shape: Shape, environment?: Shape, from?: Dependence): void;
  /** Any variable there may have been replaced by data that cannot be seen. */
  defineUnknown(reason: string, environment?: Shape): void;
  /**
   * Changes a table by reference: the argument's variable, and every alias of it. Gives the new table, which stays
   * shared if it is returned.
   */
  changeInPlace(target: Arg, change: (table: Shape) => Shape): Shape;

  readonly workspace: Workspace;
  readonly standpoint: Standpoint;
  /** What base R does with strings in a new table by default; `undefined` once an option may have changed that. */
  readonly stringsAsFactors: false | undefined;
  /** Texts that a package keeps for later calls, by a name of the row's choice. One that is not listed is not known. */
  readonly settings: ReadonlyMap<string, string>;
  configure(settings: ReadonlyMap<string, string>): void;
  /** The attached packages, the latest first. */
  readonly attached: readonly string[];
  /** Whether the package is attached or has been called by its prefix, either of which registers its methods. */
  isLoaded(packageName: string): boolean;
  /** Records the access for the inventory, and says what the file holds. */
  readFile(path: Shape): FileContents;
  /** Records the access. `contents` is for `readFile` alone, in whatever form readers and writers agree on. */
  writeFile(path: Shape, contents: Shape): void;
  /** For files that are not written by name. In a path, `*` stands for anything; an unknown one, for any file. */
  changeFiles(effect: FileEffect, paths: Shape): void;
  /** The files in a folder of the project, relative to it; `undefined` once a run may have changed those that matter. */
  listFiles(folder: Shape, filter: FileFilter): readonly string[] | undefined;
  /** Runs a script in a new R process, as `system("Rscript x.R")` does. False if it cannot be read. */
  runScript(path: Shape, start?: { readonly args?: Shape; readonly directory?: Shape }): boolean;
  readonly start: ProcessStart;
  /** Tells the user, with this call's place, why something could not be read. */
  notice(message: string): void;
}
