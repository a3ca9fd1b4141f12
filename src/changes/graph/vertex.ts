/** The form in which two versions are compared: traces without the steps that only hand a value on. */
import type { Expr } from '../../flowr/syntax.js';
import type { Doubt, Trace } from '../../interpreter/trace.js';
import type { Needs } from '../../lineage/needs.js';
import type { Part } from '../../lineage/part.js';
import type { CauseKind, ChangedCode } from '../changes.js';
import type { Files } from '../files.js';
import type { Packages } from '../packages.js';
import type { Version } from '../version.js';

/** A cause that lies in no edit of a script. One that both versions have is none. */
export interface Note {
  readonly kind: CauseKind;
  readonly message: string;
  /** A node of its own version, or a place in NEW. */
  readonly at: Expr | ChangedCode;
  /** An edit that spells this word is the better place. */
  readonly word?: string;
}

export interface Form {
  /** All that tells it from another with the same children. It may hold private values, and is never shown. */
  readonly label: string;
  readonly children: readonly Vertex[];
  /** The label is the value itself, however the children have made it. */
  readonly isConstant?: boolean;
  /** Where it stands. */
  readonly node?: Expr;
  /** The code that the label spells. */
  readonly code?: readonly Expr[];
  /** The function that is called there. */
  readonly callee?: string;
  /** Its children, its code and its note only may matter. */
  readonly doubt?: Doubt;
  /** Its children matter as state of the session. */
  readonly state?: 'draw' | 'option';
  readonly note?: Note;
  /** Where its label is the names of a table's columns: the steps that the table has come through. */
  readonly layoutSteps?: () => readonly Expr[];
}

export class Vertex {
  private known?: Form;

  /** The graph is deep and has cycles, so that a form is made only when it is asked for. */
  constructor(
    private readonly make: () => Form,
    /** An item that is taken out by its position, as in a turn of a loop. */
    readonly isItem = false,
  ) {}

  get form(): Form {
    return (this.known ??= this.make());
  }
}

export const vertexWith = (form: Form): Vertex => new Vertex(() => form);

export const EMPTY = vertexWith({ label: 'nothing', children: [] });

/** What the rules for the kinds of traces work with. */
export interface Graph {
  readonly version: Version;
  readonly files: Files;
  readonly packages: Packages;
  /** Otherwise it has only what is seen to reach a result. */
  readonly hasDoubts: boolean;
  readonly needs: Needs;
  /** By default, of all of the value. */
  vertexOf(trace: Trace, part?: Part): Vertex;
  /** With its variables as holes. */
  keyOf(code: Expr): string;
  textOf(part: Part): string;
}

/** For what is known to differ, so that it is equal to nothing in the other version. */
export const differing = ({ version }: Graph, note: Note, doubt?: Doubt): Vertex =>
  vertexWith({ label: `differs in ${version.side}`, children: [], note, doubt });

export const doubted = (graph: Graph, doubt: Doubt, children: () => readonly Vertex[]): Vertex[] => {
  const own = graph.hasDoubts ? children() : [];
  return own.length > 0 ? [vertexWith({ label: 'perhaps', children: own, doubt })] : [];
};
