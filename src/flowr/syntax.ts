/**
 * The view of flowR's normalized AST that the other layers read. Nodes keep flowR's ids; wrappers are folded away,
 * operators and accesses are calls, and a pipe is the call that it stands for.
 */

/** flowR's id. Negative for a node that stands for no flowR node. */
export type NodeId = number;

/** One parsed file. */
export interface Script {
  /** Absolute; for text given in memory, the name that it was given. */
  readonly path: string;
  /** The R code, with `\n` line ends and every line where the user sees it. */
  readonly text: string;
  readonly body: readonly Expr[];
  /** flowR's ids of this file are `firstId <= id < endId`. */
  readonly firstId: NodeId;
  readonly endId: NodeId;
  /** Parsed from a string that the analysed code computed, so it has no place in any file. */
  readonly computed: boolean;
  /** Only for a script that may be edited. It is told of each `lookAhead`. */
  readonly watcher?: ScriptWatcher;
}

export type ScriptWatcher = (script: Script, key: string, ask: (script: Script) => unknown, answer: unknown) => void;

export interface Located {
  readonly id: NodeId;
  readonly script: Script;
  /** Offsets into the script's text. A pipe stage covers the stage alone, without its input. */
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly parent: Expr | undefined;
}

export interface Literal extends Located {
  readonly kind: 'literal';
  readonly type: 'string' | 'number' | 'bool' | 'complex' | 'null';
  /** Absent for NULL, the NAs, complex numbers and strings that are no valid text. */
  readonly value?: string | number | boolean;
}

export interface Name extends Located {
  readonly kind: 'name';
  readonly name: string;
  readonly namespace?: string;
}

export interface Argument {
  /** flowR's id for the wrapper around the value. */
  readonly id?: NodeId;
  readonly name?: string;
  /** Absent for the gap in `d[, 1]` and for `f(a = )`. */
  readonly value?: Expr;
}

export interface CallExpr extends Located {
  readonly kind: 'call';
  /** How it was written. `index` is `[` and `[[`; `member` is `$` and `@`, whose second argument is a string literal. */
  readonly form: 'call' | 'operator' | 'index' | 'member';
  readonly callee: Expr;
  readonly args: readonly Argument[];
  readonly pipe?: Pipe;
}

export interface Pipe {
  /** flowR's id for the pipe operator's node. */
  readonly id: NodeId;
  readonly operator: string;
  /** The piped value. It is also the value of one of the arguments. */
  readonly input: Expr;
  /** Other arguments mention magrittr's `.`. */
  readonly bindsDot: boolean;
}

export interface Assignment extends Located {
  readonly kind: 'assign';
  /** A name, a string, or a call for a replacement. */
  readonly target: Expr;
  readonly value: Expr;
  /** `<<-` or `->>`. */
  readonly outer: boolean;
}

export interface Parameter {
  readonly name: Name;
  readonly default?: Expr;
}

export interface FunctionExpr extends Located {
  readonly kind: 'function';
  readonly parameters: readonly Parameter[];
  readonly body: Expr;
}

export interface Block extends Located {
  readonly kind: 'block';
  readonly bracket: '{' | '(';
  readonly body: readonly Expr[];
}

export interface If extends Located {
  readonly kind: 'if';
  readonly condition: Expr;
  readonly then: Expr;
  readonly otherwise?: Expr;
}

export interface For extends Located {
  readonly kind: 'for';
  readonly variable: Name;
  readonly sequence: Expr;
  readonly body: Expr;
}

export interface While extends Located {
  readonly kind: 'while';
  readonly condition: Expr;
  readonly body: Expr;
}

export interface Repeat extends Located {
  readonly kind: 'repeat';
  readonly body: Expr;
}

export interface Jump extends Located {
  readonly kind: 'break' | 'next';
}

/** A top-level statement that is no valid R, or is past a limit. Only its words are known; flowR has no ids for them. */
export interface Broken extends Located {
  readonly kind: 'broken';
  /** What is wrong, and where. */
  readonly error: { readonly message: string; readonly line: number; readonly column: number };
  /** The variables that it might assign. */
  readonly targets: readonly Name[];
  /** It has a `<<-`, which may assign them later, from a function. */
  readonly outer: boolean;
  /** The functions and operators that it might call, each once. */
  readonly callees: readonly Name[];
  /** Its other names and its strings, each once. */
  readonly operands: readonly (Name | Literal)[];
}

export type Loop = For | While | Repeat;
export type Expr = Literal | Name | CallExpr | Assignment | FunctionExpr | Block | If | Loop | Jump | Broken;
