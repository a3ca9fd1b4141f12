/** The recognizer's result, as plain data. */
import type { StepKind, StepParam } from '../models/step.js';
import type { ParamsOf } from './params.js';

export type { ParamsOf, StepKind, StepParam };

/** `proved`: the lattice says that the object is a dataset. `assumed`: it may be one, and the default applied. */
export type Evidence = 'proved' | 'assumed';

export interface StepOf<Kind extends StepKind> {
  readonly id: string;
  readonly kind: Kind;
  readonly file: string;
  readonly line: number;
  readonly endLine: number;
  /** The names read. The object operated on is first; if it is a member, as its path (`tables$people`). */
  readonly inputs: readonly string[];
  readonly output: string | null;
  /** `null` on all but `data-*` steps. */
  readonly evidence: Evidence | null;
  readonly params: ParamsOf<Kind>;
  /** The step's source on one line, shortened. */
  readonly code: string;
  /** The name of the object operated on, if it has one. */
  readonly subject?: string;
  /** The step whose result is that object, handed on without a name. */
  readonly follows?: string;
  /** The function that is called, unless the step is written with access syntax. */
  readonly call?: string;
  /** The member in which the result is stored: `fits[[i]]`. */
  readonly storedIn?: string;
  /** The function in whose body the step stands: `clean()`, or `function on line 8`. */
  readonly within?: string;
  /** The step can drop rows. */
  readonly restricts?: true;
  /** An opaque step that calls a function with neither source nor model. */
  readonly unmodelled?: true;
  /** No run reaches the step. */
  readonly dead?: true;
}

/** Testing its `kind` gives its `params` their types. */
export type Step = { [Kind in StepKind]: StepOf<Kind> }[StepKind];

export interface Edge {
  readonly from: string;
  readonly to: string;
  /** The name or the file that carries the value; `null` for a value that is handed on directly. */
  readonly binding: string | null;
  /** Into a function by a parameter, out of one as its result, or by a file. */
  readonly through?: 'argument' | 'result' | 'file';
  /** The reader does not define the name, and is taken to inherit it. */
  readonly assumed?: true;
}

/** `outside`: beyond the project's root. `unknown`: the path is computed, and known in part at most. */
export type FileStatus = 'shipped' | 'generated' | 'url' | 'missing' | 'ambiguous' | 'outside' | 'unknown';

export interface FileEntry {
  readonly path: string;
  readonly status: FileStatus;
  /** Whether the project holds the file now. A generated one may be there or not. */
  readonly present: boolean;
  readonly readBy: readonly string[];
  readonly writtenBy: readonly string[];
  /** The path as the code has it, where the file was found by a guess. */
  readonly guessedFrom?: string;
}

export interface ScriptRun {
  readonly file: string;
  /** The first call that sources or runs it. Absent for an entry point. */
  readonly startedBy?: { readonly file: string; readonly line: number };
}

export interface Pipeline {
  /** As they are written, with the scripts in run order and a sourced one where it is first sourced. */
  readonly steps: readonly Step[];
  readonly edges: readonly Edge[];
  /** Edges that run against the order of execution: into a loop's next round, or a function's next call. */
  readonly loopEdges: readonly Edge[];
  readonly files: readonly FileEntry[];
  readonly runOrder: readonly ScriptRun[];
}
