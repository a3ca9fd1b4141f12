/** The traces that only hand on a part of others. Edits to other columns drop out here. */
import { cached, findField, ROWS, stringsOf } from '../../../lattice/index.js';
import { containsNode, isCallTo, nameOrString } from '../../flowr/walk.js';
import { RANDOM_STATE } from '../../interpreter/state/hidden-state.js';
import type { Assigned, Chosen, Derived, Operand, Trace } from '../../interpreter/trace.js';
import { direct, type Need } from '../../lineage/needs.js';
import type { Part } from '../../lineage/part.js';
import type { Graph } from './vertex.js';

const MAX_VOID_DEPTH = 6;

/** It plainly decides nothing, like the conditions of a function without a `return`. */
export function isVoid(graph: Graph, trace: Trace, depth = 0): boolean {
  if (trace.kind === 'size') return trace.isFollowed === true;
  if (trace.kind === 'hidden') return !graph.hasDoubts;
  return (
    trace.kind === 'alternatives' &&
    depth < MAX_VOID_DEPTH &&
    trace.options.every((one) => isVoid(graph, one, depth + 1))
  );
}

export const conditionsOf = (graph: Graph, trace: Assigned, part: Part): Trace[] =>
  graph.needs
    .of(trace, part)
    .slice(1)
    .flatMap((need) => (isVoid(graph, need.trace) ? [] : need.trace));

export const isDraw = ({ name, value }: Assigned): boolean => name === RANDOM_STATE && value.kind === 'mixture';

export const failureIn = ({ hasDoubts, version }: Graph, { node }: Assigned): ReturnType<Graph['version']['stopIn']> =>
  hasDoubts && node?.kind === 'assign' ? version.stopIn(node) : undefined;

const setsColumns = cached(({ named, rest, call }: Derived): boolean =>
  [rest, ...named.values()].some((links) => links.some(({ trace }) => trace === call)),
);

function mayName({ code, shape }: Operand, column: string): boolean {
  if (shape)
    return stringsOf(shape)?.includes(column) ?? (shape.kind !== 'null' && (shape.kind !== 'vector' || !shape.values));
  const isOpen = (node: NonNullable<Operand['code']>): boolean =>
    node.kind === 'call' ? !isCallTo(node, 'c', '-', '!') : nameOrString(node) === column;
  return code !== undefined && containsNode(code, isOpen);
}

/** A selection among columns that are not known hands on every name, also one that it drops. */
export const mayDrop = (trace: Derived, { key }: Part): boolean =>
  typeof key === 'string' &&
  !trace.named.has(key) &&
  !setsColumns(trace) &&
  trace.call.operands.some((one) => mayName(one, key));

function throughDerived(graph: Graph, trace: Derived, part: Part): Need[] | undefined {
  const [rows, otherRows] = trace.rows;
  if (rows?.part !== ROWS || otherRows) return undefined;
  if (part.key === ROWS) return [direct(rows.trace, part)];
  const [cells, others] = typeof part.key === 'string' ? graph.needs.cellsOf(trace, part) : [];
  const isCopy = cells?.trace === rows.trace && typeof cells.part.key === 'string' && !others;
  return isCopy && !mayDrop(trace, part) ? [cells] : undefined;
}

/** `x$a <- v` leaves the other members of a list alone. */
function throughUpdate({ needs }: Graph, { value, by }: Chosen, part: Part): Need[] | undefined {
  const list = value.kind === 'chosen' ? value.value : value;
  const target = by.kind === 'computation' && by.callee.endsWith('<-') ? by.circumstances?.args[0]?.trace : undefined;
  if (list.kind !== 'collection' || !target || typeof part.key !== 'string') return undefined;
  const [kept, other] = needs.of(list, part);
  const isOwnMember = kept?.trace.kind === 'member' && kept.trace.of === target && kept.trace.key === part.key;
  return !other && (isOwnMember || (kept?.trace === target && kept.part === part)) ? [direct(target, part)] : undefined;
}

/** What the part is one of, if the trace adds nothing of its own to it. */
export function passedOn(graph: Graph, { trace, part }: Need): readonly Need[] | undefined {
  const { needs, hasDoubts } = graph;
  switch (trace.kind) {
    case 'alternatives':
    case 'looped':
    case 'member':
    case 'stored':
      return needs.of(trace, part);
    case 'size':
      return trace.isFollowed ? [] : needs.of(trace, part);
    case 'hidden':
      return hasDoubts ? undefined : [];
    case 'chosen':
      return isVoid(graph, trace.by) ? [direct(trace.value, part)] : throughUpdate(graph, trace, part);
    case 'assigned':
      return isDraw(trace) || failureIn(graph, trace) || conditionsOf(graph, trace, part).length > 0
        ? undefined
        : [direct(trace.value, part)];
    case 'columns': {
      const isSure = typeof part.key === 'string' ? !findField(trace.fields, part.key)?.optional : part.key === ROWS;
      return isSure ? needs.of(trace, part) : undefined;
    }
    case 'derived':
      return throughDerived(graph, trace, part);
    case 'collection': {
      const members = typeof part.key === 'string' || typeof part.key === 'number' ? needs.of(trace, part) : [];
      return members.length === 1 && members[0]?.trace !== trace.madeOf ? members : undefined;
    }
    default:
      return undefined;
  }
}
