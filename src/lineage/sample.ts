/** The calls that can drop rows of a value's own sample, as opposed to those that only help to fill or choose its rows. */
import { isKind } from '../../lattice/index.js';
import type { Computation, Operand, Trace } from '../interpreter/trace.js';
import { direct, type Need, type Needs } from './needs.js';
import type { Part } from './part.js';

const hasRows = ({ shape }: Operand): boolean =>
  shape !== undefined &&
  !isKind(shape, 'null', 'function', 'formula') &&
  !(shape.kind === 'vector' && shape.length[1] <= 1);

function sampleOperands({ operands }: Computation): Operand[] {
  const tables = operands.filter(({ shape }) => shape && isKind(shape, 'dataset', 'model'));
  return [tables, operands.filter(hasRows)].find(({ length }) => length > 0) ?? operands;
}

function sampleNeeds(needs: Needs, trace: Trace, part: Part): Need[] {
  const { rows } = needs.parts;
  switch (trace.kind) {
    case 'derived':
      return trace.sample.map((one) => direct(one, trace.carried.includes(one) ? part : rows));
    case 'computation':
      return sampleOperands(trace).map((operand) => direct(operand.trace, rows));
    case 'mixture':
      return trace.parts.map((one) => direct(one, rows));
    case 'columns':
      return [direct(trace.of, rows)];
    case 'collection':
      return part.isMember
        ? needs.of(trace, part)
        : [...trace.members.map((one) => one.trace), ...trace.others, ...(trace.base ? [trace.base] : [])].map((one) =>
            direct(one, rows),
          );
    default:
      return needs.of(trace, part).filter(({ how }) => how === 'direct');
  }
}

/** In the order in which they run. */
export function restrictionsOf(needs: Needs, value: Trace): Computation[] {
  const found = new Set<Computation>();
  const seen = new Map<Part, Set<Trace>>();
  const pending = [direct(value, needs.parts.rows)];
  for (let need = pending.pop(); need; need = pending.pop()) {
    const { trace, part } = need;
    const known = seen.get(part) ?? new Set();
    if (known.has(trace)) continue;
    seen.set(part, known.add(trace));
    if (trace.kind === 'derived' && trace.drops) found.add(trace.call);
    for (const next of sampleNeeds(needs, trace, part)) pending.push(next);
  }
  return [...found].sort((a, b) => a.order - b.order);
}
