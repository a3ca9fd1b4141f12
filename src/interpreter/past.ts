/** Reads a name as it was before a statement, once the run is over. It follows the interpreter's own rules of look-up. */
import { joinAll, type Shape, unknown, UNREACHABLE } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { Legacy } from './inputs.js';
import { readVariable } from './semantics/names.js';
import { sameCell } from './solver/summaries.js';
import { afterPossibleWrite, cellOf } from './state/cells.js';
import type { Context } from './state/context.js';
import { Flow } from './state/flow.js';
import { Recorder } from './state/recorder.js';
import type { Cell, Scope, Variable } from './state/scope.js';
import type { Moment, Stretch, Visits } from './state/visits.js';

const NEVER_EVALUATED = unknown('a promise that has not been evaluated');

/** An argument that is not evaluated yet counts with the values that it gets when it is. */
function settled(cell: Cell | undefined): Cell | undefined {
  if (!cell?.promise) return cell;
  const forced = cell.origins.find(({ role }) => role === 'parameter')?.shape ?? UNREACHABLE;
  const shape = joinAll([cell.shape, forced.kind === 'unreachable' ? NEVER_EVALUATED : forced]);
  return { ...cell, shape, promise: undefined };
}

/** A flow that stands still at one moment. Its reads also cover the runs for which that moment stands. */
class PastFlow extends Flow {
  stretch: Stretch | undefined;

  constructor(private readonly outerTargets: ReadonlySet<string>) {
    super();
  }

  override read(scope: Scope, name: string): Cell | undefined {
    const variable = scope.variables.get(name);
    if (!variable) return undefined;
    let result = settled(cellOf(this.store, variable));
    if (!this.stretch || scope.id >= this.stretch.boundary) return result;

    const pending: Moment[] = [this];
    const seen = new Set<Stretch>();
    for (const moment of pending) {
      const cell = cellOf(moment.store, variable);
      const isOwn = ({ boundary, since }: Stretch): boolean =>
        scope.id >= boundary || (cell !== undefined && !cell.partial && cell.since >= since);
      for (let { stretch } = moment; stretch && !isOwn(stretch); stretch = stretch.outer) {
        if (seen.has(stretch)) continue;
        if (stretch.replays ?? stretch.early) seen.add(stretch);
        if (stretch.early && this.outerTargets.has(name)) result = afterPossibleWrite(result, this.everHeld(variable));
        for (const replay of stretch.replays ?? []) {
          const other = cellOf(replay.store, variable);
          if (!sameCell(other, cellOf(stretch.start, variable))) result = afterPossibleWrite(result, settled(other));
          pending.push(replay);
        }
      }
    }
    return result;
  }

  private everHeld(variable: Variable): Cell | undefined {
    const history = [...(variable.history ?? [])];
    return history.length > 0 ? this.cell(variable, joinAll(history.map(({ shape }) => shape)), history) : undefined;
  }
}

export class Past {
  private readonly flow: PastFlow;
  private readonly earlier: Context['earlier'] & { variables: Legacy['variables'] };
  private readonly cx: Context;

  constructor(
    finished: Context,
    private readonly visits: Visits,
  ) {
    this.flow = new PastFlow(finished.seen.outerTargets);
    this.earlier = { ...finished.earlier };
    this.cx = { ...finished, earlier: this.earlier, flow: this.flow, recorder: new Recorder(false, false, true) };
  }

  reaches(statement: Expr): boolean {
    return (this.visits.of(statement) ?? this.visits.lostAt(statement)) !== undefined;
  }

  /** The join over every time that the statement ran. `variables` is what earlier runs had left when this one began. */
  shapeBefore(statement: Expr, name: string, variables: Legacy['variables']): Shape {
    const { flow, visits } = this;
    const lost = visits.lostAt(statement);
    if (lost) return lost;
    const { cx } = this;
    this.earlier.variables = variables;
    // A node without a parent, since no syntax around the name says how it is used.
    const use = statement.script.body[0] ?? statement;
    const shapes = new Set<Shape>();
    flow.attempt(() => {
      for (const { store, stretch, scope, process } of visits.of(statement) ?? []) {
        [flow.store, flow.stretch] = [store, stretch];
        if (cx.position.process !== process) cx.position = { ...cx.position, process };
        shapes.add(readVariable(cx, use, scope, name));
      }
    });
    return joinAll([...shapes]);
  }
}
