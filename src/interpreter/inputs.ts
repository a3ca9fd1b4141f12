/** All that a run depends on, and what it leaves for the runs after it. None of it points into another run's state. */
import type { BudgetLimits, Dependence, Shape } from '../../lattice/index.js';
import type { Expr, Script } from '../flowr/syntax.js';
import type { FileEffect, FilePart, ProcessStart } from '../models/call.js';
import type { ModelTable } from '../models/table.js';
import type { Workspace } from '../project/workspace.js';
import type { Trace } from './trace.js';

export interface WrittenFile {
  /** In whatever form the readers and writers among the models agree on. */
  readonly contents: Shape;
  readonly writers: readonly Expr[];
  /** It is written on some paths only. */
  readonly partial: boolean;
  /** A writer has read the shipped file first, which therefore is its input and no copy of its output. */
  readonly revises: boolean;
  readonly trace?: Trace;
}

/** A change to files that are known only by where they lie and how they are named. */
export interface FileChange {
  /** Absolute. Absent: anywhere. */
  readonly folder?: string;
  /** How the path from that folder starts and ends. */
  readonly prefix: string;
  readonly suffix: string;
  /** `prefix` is the whole name of one file or folder. */
  readonly exact?: boolean;
  readonly effect: Exclude<FileEffect, 'makes'>;
  /** The files that it is there to make, as an absolute path that may be partly known. */
  readonly makes?: string;
}

export interface ChangedFiles {
  readonly change: FileChange;
  readonly contents: Shape;
  readonly writers: readonly Expr[];
  readonly trace?: Trace;
}

export interface LeftVariable {
  readonly shape: Shape;
  readonly partial: boolean;
  readonly trace?: Trace;
}

/** What runs leave behind. */
export interface Legacy {
  /** By absolute path. */
  readonly files: ReadonlyMap<string, WrittenFile>;
  readonly changes: ReadonlyMap<string, ChangedFiles>;
  /** The global variables. A later script may get them, since people run scripts one after another in one session. */
  readonly variables: ReadonlyMap<string, LeftVariable>;
}

export interface RunSettings {
  /** Keep shapes per calling context, at some cost in memory. */
  readonly keepContexts?: boolean;
  /** Keep what each loop carries, at some cost in time. Default: true. */
  readonly keepLoops?: boolean;
  /** Keep the state before each statement, at some cost in memory. */
  readonly keepStates?: boolean;
  /** Keep the tables among whose columns each name is looked up. */
  readonly keepMasks?: boolean;
  /** Trace where each value comes from, at some cost in time and memory. */
  readonly traces?: boolean;
  /** In a run that traces, further expressions whose values are kept as makings. */
  readonly watched?: ReadonlySet<Expr>;
  /** In a run that traces, is told at each visit what the result of a library call depends on, where an operation has narrowed that. */
  readonly onDependence?: (call: Expr, dependence: Dependence, file?: FilePart) => void;
  /** The variables that every entry script starts with. */
  readonly globals?: ReadonlyMap<string, Shape>;
  /** In place of the usual ones. */
  readonly limits?: Partial<BudgetLimits>;
}

/** A script that a top-level `if` may run. */
export interface Stage {
  readonly script: Script;
  /** In a process of its own. */
  readonly apart: boolean;
}

export interface RunInputs extends RunSettings {
  /** How a Makefile or a shell script starts the entry script. */
  readonly launch?: ProcessStart & { readonly directory?: string };
  /** The project's scripts that a statement names to run, and that no earlier run has analysed. */
  readonly stagesOf?: (statement: Expr) => readonly Stage[];
  /** Is told before each top-level statement of any script. */
  readonly onStatement?: (statement: Expr) => void;
  readonly workspace: Workspace;
  readonly models: ModelTable;
  /** How many runs have come before. */
  readonly position?: number;
  readonly earlier: Legacy & {
    /** The paths among `files`, by the folded name of the file. */
    readonly filesByName: ReadonlyMap<string, readonly string[]>;
  };
}
