/** The state before each statement, each time that it ran. States are values, so keeping one copies nothing. */
import type { Shape } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { startsStatement } from '../../flowr/statements.js';
import type { Flow } from './flow.js';
import { NodeTable } from './node-table.js';
import type { Process } from './process.js';
import type { Scope, Store } from './scope.js';

export interface Moment {
  readonly store: Store;
  /** The innermost one under way. */
  readonly stretch: Stretch | undefined;
}

export interface Visit extends Moment {
  readonly scope: Scope;
  readonly process: Process;
}

/** A call, a sourced script or an argument that is evaluated once, and may stand for runs at other moments. */
export interface Stretch {
  readonly outer: Stretch | undefined;
  readonly start: Store;
  /** The id of the first scope that it made. */
  readonly boundary: number;
  /** Cells of this moment or a later one are its own writes. */
  readonly since: number;
  /** Where its summary was used in its place. Outer variables that it does not read may have had other values there. */
  replays?: Moment[];
  /** It is an argument, which R evaluates at some later moment of the call. */
  early?: boolean;
}

/** What the interpreter's context has to offer. */
interface Standing {
  readonly flow: Flow;
  readonly position: { readonly process: Process };
  readonly recorder: { readonly inDeadCode: boolean };
}

export class Visits {
  private readonly visits = new NodeTable<Visit[]>();
  private readonly skimmed = new NodeTable<Shape>();
  private stretch?: Stretch;
  private latest?: Expr;

  of(statement: Expr): readonly Visit[] | undefined {
    return this.visits.get(statement);
  }

  /** The `unknown` of a statement that was at some time only skimmed. */
  lostAt(statement: Expr): Shape | undefined {
    return this.skimmed.get(statement);
  }

  before({ flow: { store }, position: { process }, recorder }: Standing, node: Expr, scope: Scope): void {
    if (recorder.inDeadCode || !startsStatement(node)) return;
    this.latest = node;
    const known = this.visits.get(node);
    const [last, { stretch }] = [known?.at(-1), this];
    if (last?.store === store && last.scope === scope && last.stretch === stretch) return;
    const visit = { store, stretch, scope, process };
    if (known) known.push(visit);
    else this.visits.set(node, [visit]);
  }

  /** The state before the statement that has just begun is known all the same. */
  skims({ recorder }: Standing, nodes: readonly Expr[], lost: Shape): void {
    if (recorder.inDeadCode) return;
    for (const [i, node] of nodes.entries()) {
      if (startsStatement(node) && (i > 0 || node !== this.latest)) this.skimmed.set(node, lost);
    }
  }

  enter({ flow }: Standing): Stretch {
    return (this.stretch = {
      outer: this.stretch,
      start: flow.store,
      boundary: flow.nextScopeId,
      since: flow.moment + 1,
    });
  }

  leave(stretch: Stretch | undefined): void {
    this.stretch = stretch?.outer;
  }

  replays({ flow, recorder }: Standing, original: Stretch | undefined): void {
    if (!original || recorder.inDeadCode) return;
    const last = (original.replays ??= []).at(-1);
    const [{ store }, { stretch }] = [flow, this];
    if (last?.store !== store || last.stretch !== stretch) original.replays.push({ store, stretch });
  }
}
