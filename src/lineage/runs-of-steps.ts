/** Hundreds of steps on a table each hand on most of its columns. A column is followed past those in one go. */
import { addTo, COLUMN_NAMES, FIT_DATA, ROWS } from '../../lattice/index.js';
import { conditionsOn, type Derived, type Trace } from '../interpreter/trace.js';
import type { Part } from './part.js';

/** Each step but the first takes the rows of the one before, and every column that it does not name. */
interface Run {
  readonly steps: Derived[];
  /** By column, the positions of the steps that name it, rising. */
  readonly makers: Map<string, number[]>;
}

const MAX_WRAPPERS = 16;

function unwrapped(trace: Trace): Trace | undefined {
  if (trace.kind === 'columns') return trace.of;
  if (trace.kind === 'alternatives') return trace.options.length === 1 ? trace.options[0] : undefined;
  return trace.kind === 'assigned' && conditionsOn(trace.scopeId, trace.control).length === 0 ? trace.value : undefined;
}

function stepBefore({ carried, rest, stems, rows }: Derived): Derived | undefined {
  let trace = carried.length === 1 && rest.length + stems.length === 0 ? carried[0] : undefined;
  if (!rows.some((link) => link.trace === trace && link.part === ROWS)) return undefined;
  for (let passed = 0; trace && trace.kind !== 'derived' && passed < MAX_WRAPPERS; passed++) trace = unwrapped(trace);
  return trace?.kind === 'derived' ? trace : undefined;
}

export class RunsOfSteps {
  private readonly places = new Map<Derived, { readonly run: Run; readonly at: number }>();

  /** The earlier step from which the column comes unchanged. */
  originOf(trace: Trace, { key }: Part): Derived | undefined {
    if (trace.kind !== 'derived' || typeof key !== 'string' || key === COLUMN_NAMES || key === FIT_DATA)
      return undefined;
    if (trace.named.has(key)) return undefined;
    this.place(trace);
    const { run, at = 0 } = this.places.get(trace) ?? {};
    return at > 0 ? run?.steps[run.makers.get(key)?.findLast((maker) => maker < at) ?? 0] : undefined;
  }

  private place(last: Derived): void {
    const pending = new Set<Derived>();
    let before: Derived | undefined = last;
    for (; before && !this.places.has(before) && !pending.has(before); before = stepBefore(before)) pending.add(before);
    if (pending.size === 0) return;
    const earlier = before && this.places.get(before)?.run;
    const run: Run = earlier && earlier.steps.at(-1) === before ? earlier : { steps: [], makers: new Map() };
    for (const step of [...pending].reverse()) {
      const at = run.steps.push(step) - 1;
      this.places.set(step, { run, at });
      if (at > 0) for (const name of step.named.keys()) addTo(run.makers, name, at);
    }
  }
}
