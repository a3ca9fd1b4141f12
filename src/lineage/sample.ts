/** The calls that can drop rows of a value's own sample, as opposed to those that only help to fill or choose its rows. */
import { cached, isKind, WHOLE } from '../../lattice/index.js';
import { type Computation, type Derived, type Operand, type Trace } from '../interpreter/trace.js';
import { hasTrait } from '../models/traits.js';
import { direct, type Need, type Needs } from './needs.js';
import type { Part } from './part.js';
import { Reach } from './reach.js';

const hasRows = ({ shape }: Operand): boolean =>
  shape !== undefined &&
  !isKind(shape, 'null', 'function', 'formula') &&
  !(shape.kind === 'vector' && shape.length[1] <= 1);

function sampleOperands({ operands }: Computation): Operand[] {
  const tables = operands.filter(({ shape }) => shape && isKind(shape, 'dataset', 'model'));
  return [tables, operands.filter(hasRows)].find(({ length }) => length > 0) ?? operands;
}

/** Of a column, only what is kept in it as a list has a sample of its own. */
function heldIn(cells: Need, { inner }: Part): Need[] {
  if (cells.trace.kind === 'collection') return [cells];
  if (!inner.isMember || cells.how === 'indirect') return [];
  return [direct(cells.trace, typeof cells.part.key === 'string' ? inner.within(cells.part.key) : inner)];
}

function sampleNeeds(needs: Needs, trace: Trace, part: Part): Need[] {
  const { rows } = needs.parts;
  const answersOf = ({ answers = [] }: Computation): Need[] => answers.map((one) => direct(one, rows));
  switch (trace.kind) {
    case 'derived': {
      const put = part.isMember ? needs.cellsOf(trace, part).flatMap((need) => heldIn(need, part)) : [];
      const answers = trace.carried.length === 0 ? answersOf(trace.call) : [];
      return [...put, ...answers, ...trace.sample.map((one) => direct(one, trace.carried.includes(one) ? part : rows))];
    }
    case 'computation':
      return [...answersOf(trace), ...sampleOperands(trace).map((operand) => direct(operand.trace, rows))];
    case 'mixture':
      return trace.parts.map((one) => direct(one, rows));
    case 'columns':
      return [direct(trace.of, part.inner.isMember ? part : rows)];
    case 'collection':
      return part.isMember
        ? needs.of(trace, part)
        : [...trace.members.map((one) => one.trace), ...trace.others, ...(trace.base ? [trace.base] : [])].map((one) =>
            direct(one, rows),
          );
    default:
      return needs.flowingInto(trace, part);
  }
}

function isOrder(index: Trace): boolean {
  const pending = new Set([index]);
  for (const trace of pending) {
    if (trace.kind === 'assigned' || trace.kind === 'looped') pending.add(trace.value);
    else if (trace.kind === 'alternatives' && trace.options.length > 0)
      for (const one of trace.options) pending.add(one);
    else if (trace.kind !== 'computation' || !hasTrait(trace.callee.split('::').at(-1), 'orders')) return false;
  }
  return true;
}

/** As `d[order(x), ]` does. */
const onlySorts = ({ rows, call }: Derived): boolean =>
  [...rows.filter(({ part }) => part === WHOLE), ...call.operands].some(({ trace }) => isOrder(trace));

const restrictionsBehind = cached(
  (needs: Needs) =>
    new Reach<Computation>(
      (trace, part) => sampleNeeds(needs, trace, part),
      (trace) =>
        trace.kind === 'derived' && trace.drops && !onlySorts(trace) ? [[trace.call, trace.call]] : undefined,
    ),
);

/** In the order in which they run. */
export const restrictionsOf = (needs: Needs, value: Trace): Computation[] =>
  restrictionsBehind(needs)
    .from([direct(value, needs.parts.rows)])
    .sort((a, b) => a.order - b.order);
