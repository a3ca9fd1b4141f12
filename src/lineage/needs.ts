/** What a part of one trace needs of others: the edges of the graph that lineage walks. */
import { COLUMN_NAMES, findField, FIT_DATA, ROWS, TRACED_COLUMNS, WHOLE } from '../../lattice/index.js';
import { isTable } from '../interpreter/state/unseen-work.js';
import {
  type Assigned,
  type Collection,
  type Computation,
  conditionsOn,
  type Derived,
  type KnownColumns,
  type Link,
  type Looped,
  type Trace,
} from '../interpreter/trace.js';
import { ANY, type Part, Parts } from './part.js';

export type How = 'direct' | 'indirect';

export interface Need {
  readonly trace: Trace;
  readonly part: Part;
  readonly how: How;
}

export const direct = (trace: Trace, part: Part): Need => ({ trace, part, how: 'direct' });
const indirect = (trace: Trace, part: Part): Need => ({ trace, part, how: 'indirect' });

/** So far, a value is followed back to see whether an assignment has left a part of it alone. */
const MAX_UNCHANGED_STEPS = 200;

/** What the variable may hold from an earlier pass of a loop. */
export function carriedTo({ carries, since, moment }: Looped): Trace[] {
  let [low, high] = [0, carries.length];
  // An inner loop's passes end, and are listed, before the outer pass that began earlier.
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((carries[middle]?.endedAt ?? 0) <= since) low = middle + 1;
    else high = middle;
  }
  return carries.slice(low).flatMap((carry) => (carry.moment > since && carry.moment <= moment ? carry.trace : []));
}

export class Needs {
  readonly parts = new Parts();

  /**
   * `likely` takes code that cannot be seen to read what it names, and leaves out the session's hidden state.
   * `possible` has all that can matter.
   */
  constructor(private readonly reach: 'likely' | 'possible') {}

  of(trace: Trace, part: Part): Need[] {
    const { whole, rows } = this.parts;
    switch (trace.kind) {
      case 'alternatives':
        return trace.options.map((option) => direct(option, part));
      case 'mixture':
        return trace.parts.map((one) => direct(one, whole));
      case 'size':
        return [indirect(trace.of, rows)];
      case 'chosen':
        return [direct(trace.value, part), indirect(trace.by, whole)];
      case 'hidden':
        return this.reach === 'possible' ? [indirect(trace.of, whole)] : [];
      case 'columns':
        return this.ofColumns(trace, part);
      case 'assigned':
        return [direct(trace.value, part), ...this.conditionsOf(trace, part).map((by) => indirect(by, whole))];
      case 'looped':
        return [trace.value, ...carriedTo(trace)].map((one) => direct(one, part));
      case 'member':
        return [direct(trace.of, part.within(trace.key ?? ANY))];
      case 'collection':
        return this.ofCollection(trace, part);
      case 'stored':
        return [direct(trace.value, this.inFile(trace.value, part))];
      case 'computation':
        return this.ofComputation(trace, part);
      case 'derived':
        return this.ofDerived(trace, part);
      default:
        return [];
    }
  }

  /** Only those from which values flow. */
  flowingInto(trace: Trace, part: Part): Need[] {
    return trace.kind === 'assigned'
      ? [direct(trace.value, part)]
      : this.of(trace, part).filter(({ how }) => how === 'direct');
  }

  /** A reader may give a column a name that the written table did not have. */
  private inFile(contents: Trace, part: Part): Part {
    let value = contents;
    while (value.kind === 'chosen') value = value.value;
    if (part.key === COLUMN_NAMES) return part;
    const isRenamed = value.kind === 'columns' && typeof part.key === 'string' && !findField(value.fields, part.key);
    return isRenamed ? this.parts.whole : part;
  }

  private ofColumns({ of, fields }: KnownColumns, part: Part): Need[] {
    const { whole, rows } = this.parts;
    if (part.key === ROWS || (part.key === COLUMN_NAMES && !fields.exact)) return [direct(of, part)];
    if (typeof part.key === 'string' && findField(fields, part.key)) return [direct(of, part)];
    const placed =
      typeof part.key === 'number' && fields.exact ? fields.entries.slice(part.key, part.key + 1) : fields.entries;
    if (typeof part.key !== 'string' && placed.length > TRACED_COLUMNS.atOnce) return [direct(of, whole)];
    const names = typeof part.key === 'string' ? [] : placed.map(({ name }) => name);
    return [indirect(of, rows), ...names.map((name) => direct(of, whole.within(name)))];
  }

  private ofCollection({ members, others, base, madeOf }: Collection, part: Part): Need[] {
    const { key, inner } = part;
    if (key === ROWS || key === COLUMN_NAMES) return base ? [direct(base, part)] : [];
    const named = typeof key === 'string' ? members.filter(({ name }) => name === key) : [];
    const placed = typeof key === 'number' && !base && others.length === 0 ? members.slice(key, key + 1) : [];
    const loose = members.filter(({ name }) => typeof key !== 'string' || name?.startsWith(key));
    const found = [named, placed, loose].find(({ length }) => length > 0) ?? [];
    const values = [...found.map(({ trace }) => trace), ...others].map((trace) => direct(trace, inner));
    if (madeOf) values.push(direct(madeOf, this.parts.whole.within(typeof key === 'string' ? key : ANY)));
    if (!base) return values;
    const kept = named.length > 0 ? this.parts.rows : typeof key === 'number' ? inner.within(ANY) : part;
    return [...values, direct(base, kept)];
  }

  private ofComputation({ operands, unseen }: Computation, part: Part): Need[] {
    const { whole, rows } = this.parts;
    return operands.flatMap((operand): Need[] => {
      const { trace } = operand;
      // What is made of a fit, such as its summary, can go back to the same data.
      if (part.key === FIT_DATA && operand.shape?.kind === 'model') return [direct(trace, whole), direct(trace, part)];
      if (!unseen || this.reach === 'possible' || !isTable(operand)) return [direct(trace, whole)];
      const kept = typeof part.key === 'string' ? [direct(trace, part)] : [];
      return [indirect(trace, rows), ...kept, ...unseen.named.map((name) => direct(trace, whole.within(name)))];
    });
  }

  /** `inner` is asked of a member that is a value as it was put there. */
  private linked(links: readonly Link[], inner = this.parts.whole): Need[] {
    return links.map(({ trace, part, how }) => ({
      trace,
      part: trace.kind === 'collection' && typeof part === 'string' ? inner.within(part) : this.parts.of(part),
      how,
    }));
  }

  /** Without what decides the rows. */
  cellsOf(trace: Derived, part: Part): Need[] {
    const { named, carried, rest, stems } = trace;
    const { key, inner } = part;
    if (key === ROWS) return [];
    const own = typeof key === 'string' ? named.get(key) : undefined;
    if (own) return this.linked(own, inner);
    if (key === COLUMN_NAMES) {
      const tables = [...named.values()].flat().flatMap((link) => (typeof link.part === 'string' ? link.trace : []));
      return [...this.linked(rest), ...[...new Set([...carried, ...tables])].map((table) => direct(table, part))];
    }
    if (key === FIT_DATA && trace.data) return [direct(trace.data, inner)];
    if (typeof key === 'string') {
      const suffixed = stems.flatMap(({ suffix, of }) => {
        const needs: Need[] = [];
        for (let name = key; name.endsWith(suffix);) {
          name = name.slice(0, -suffix.length);
          needs.push(...this.cellsOf(of, inner.within(name)));
        }
        return needs;
      });
      return [...this.linked(rest), ...carried.map((input) => direct(input, part)), ...suffixed];
    }
    const any = key === WHOLE ? part : inner.within(ANY);
    return [
      ...this.linked([...rest, ...[...named.values()].flat()]),
      ...[...carried, ...stems.map(({ of }) => of)].map((input) => direct(input, any)),
    ];
  }

  private ofDerived(trace: Derived, part: Part): Need[] {
    if (part.key === ROWS) return this.linked(trace.rows).map((need) => indirect(need.trace, need.part));
    // All of a table includes which columns it has.
    const layout = part.key === WHOLE && this.reach === 'possible' ? [indirect(trace.call, part)] : [];
    return [...this.cellsOf(trace, part), indirect(trace, this.parts.rows), ...layout];
  }

  /** The conditions around an assignment do not count for a part that it leaves as it was. */
  private conditionsOf(trace: Assigned, part: Part): Trace[] {
    const conditions = conditionsOn(trace.scopeId, trace.control);
    return conditions.length === 0 || (trace.previous && this.isUnchanged(trace.value, trace.previous, part))
      ? []
      : conditions;
  }

  private isUnchanged(value: Trace, previous: Trace, part: Part): boolean {
    const pending = new Set([value]);
    for (const trace of pending) {
      if (trace === previous) continue;
      const earlier = this.sameIn(trace, part);
      if (!earlier || pending.size > MAX_UNCHANGED_STEPS) return false;
      for (const one of earlier) pending.add(one);
    }
    return true;
  }

  /** The traces of which one has the very same value in that part. */
  private sameIn(trace: Trace, part: Part): readonly Trace[] | undefined {
    switch (trace.kind) {
      case 'alternatives':
        return trace.options.length > 0 ? trace.options : undefined;
      case 'assigned':
      case 'looped':
        return [trace.value];
      case 'columns':
        return [trace.of];
      case 'derived': {
        const [rows, ...others] = trace.rows;
        const cells = this.cellsOf(trace, part);
        const keeps = cells.every((need) => need.trace === rows?.trace && need.part.key === part.key);
        const hasIt =
          part.key === ROWS || (typeof part.key === 'string' && part.key !== COLUMN_NAMES && cells.length > 0);
        return rows?.part === ROWS && others.length === 0 && keeps && hasIt ? [rows.trace] : undefined;
      }
      default:
        return undefined;
    }
  }
}
