/** The form of each kind of trace that adds something of its own. */
import { cached, FIT_DATA, ROWS, WHOLE } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { childrenOf, enclosingFunction, isCallTo, topLevelAround, walk } from '../../flowr/walk.js';
import type { Assigned, Computation, Derived, Hidden, KnownColumns, Trace, Written } from '../../interpreter/trace.js';
import type { Need } from '../../lineage/needs.js';
import type { Part } from '../../lineage/part.js';
import { hasTrait, isCallWith } from '../../models/traits.js';
import { formOfCall } from './calls.js';
import { formOfGap } from './gaps.js';
import { filesNamedBy, formOfInput } from './inputs.js';
import { conditionsOf, failureIn, isDraw, mayDrop } from './passing.js';
import { isSettings, settingsFor } from './settings.js';
import { EMPTY, type Form, type Graph, type Vertex, vertexWith } from './vertex.js';
import type { Diagnostic } from '../../checks/index.js';

const verticesOf = (graph: Graph, needs: readonly Need[]): Vertex[] =>
  needs.map(({ trace, part }) => graph.vertexOf(trace, part));

export const failureVertex = (node: Expr, { rule, message }: Diagnostic): Vertex =>
  vertexWith({
    label: `stops by ${rule}`,
    children: [],
    note: { kind: 'failure', message: `R stops here: ${message}`, at: node },
  });

const jumpsIn = cached((root: Expr): number[] => {
  const starts: number[] = [];
  walk(root, (node) => {
    if (node.kind === 'break' || node.kind === 'next' || isCallTo(node, 'return', 'stop')) starts.push(node.end);
  });
  return starts;
});

/** The conditions do not tell which jumps come before an assignment, nor which argument of a `switch` it is in. */
function standingOf(node: Expr): string {
  const home = enclosingFunction(node) ?? topLevelAround(node);
  const arms: unknown[] = [jumpsIn(home).filter((end) => end <= node.start).length];
  for (let inner = node; inner !== home && inner.parent; inner = inner.parent) {
    const { parent } = inner;
    if (isCallWith(parent, 'branches', 'catches'))
      arms.push(
        parent.callee.name,
        parent.args.map(({ name }) => name),
        childrenOf(parent).indexOf(inner),
      );
  }
  return JSON.stringify(arms);
}

function formOfAssigned(graph: Graph, trace: Assigned, part: Part): Form {
  const { node } = trace;
  const conditions = conditionsOf(graph, trace, part).map((by) => graph.vertexOf(by));
  const failure = failureIn(graph, trace);
  return {
    label: `assigned ${node && conditions.length > 0 ? standingOf(node) : ''}`,
    children: [
      graph.vertexOf(trace.value, part),
      ...conditions,
      ...(node && failure ? [failureVertex(node, failure)] : []),
    ],
    node: node?.kind === 'assign' ? node : undefined,
    state: isDraw(trace) ? 'draw' : undefined,
  };
}

const MAX_LAYOUT_TRACES = 500;

/** A step that drops or renames a column leaves no vertex behind the others. */
function stepsBehind({ needs }: Graph, table: Trace): Expr[] {
  const traces = new Set([table]);
  for (const trace of traces) {
    const earlier =
      trace.kind === 'derived'
        ? trace.sample
        : needs.of(trace, needs.parts.rows).flatMap((need) => (need.how === 'direct' ? need.trace : []));
    if (traces.size < MAX_LAYOUT_TRACES && trace.kind !== 'computation') for (const one of earlier) traces.add(one);
  }
  return [...traces].flatMap((trace) => (trace.kind === 'derived' ? trace.call.node : []));
}

/** Where a column may be missing or out of place, all that decides the layout counts. */
function formOfColumns(graph: Graph, trace: KnownColumns, part: Part): Form {
  const { entries, exact } = trace.fields;
  const names =
    typeof part.key === 'string' || (exact && typeof part.key === 'number') ? [] : entries.map(({ name }) => name);
  const layout = graph.hasDoubts && !exact ? [graph.vertexOf(trace.of)] : [];
  return {
    label: `columns ${JSON.stringify(names)}`,
    children: [...verticesOf(graph, graph.needs.of(trace, part)), ...layout],
    layoutSteps: () => stepsBehind(graph, trace),
  };
}

/** `names(d)` and `ncol(d)` take no cell of the table, but more than its rows. */
function layoutsReadBy(graph: Graph, { call, carried, named, rest, rows }: Derived): Vertex[] {
  const { args = [], row } = call.circumstances ?? {};
  if (carried.length + named.size > 0 || hasTrait(row?.name, 'sees only contents')) return [];
  return args.flatMap(({ shape, trace }) => {
    const own = [...rest, ...rows].filter((link) => link.trace === trace);
    if (
      !shape ||
      shape.kind === 'vector' ||
      shape.kind === 'matrix' ||
      own.length === 0 ||
      own.some(({ part }) => part !== ROWS)
    )
      return [];
    if (!('fields' in shape) || !shape.fields.exact) return graph.vertexOf(trace);
    return vertexWith({
      label: `names ${JSON.stringify(shape.fields.entries.map(({ name }) => name))}`,
      children: [],
      node: call.node,
      layoutSteps: () => stepsBehind(graph, trace),
    });
  });
}

function formOfDerived(graph: Graph, trace: Derived, part: Part): Form {
  const { rows } = graph.needs.parts;
  const needs = graph.needs.of(trace, part);
  const children = verticesOf(graph, needs);
  // A name that the table does not have leads to its rows, and is a variable's.
  const parts = needs.map((need, at) =>
    typeof need.part.key === 'string' && children[at] !== graph.vertexOf(need.trace, rows)
      ? graph.textOf(need.part)
      : '',
  );
  const names = typeof part.key === 'string' || part.key === ROWS ? [] : [...trace.named.keys()];
  const own = part.key === WHOLE || mayDrop(trace, part) ? [graph.vertexOf(trace.call)] : [];
  return {
    label: `derived ${typeof part.key === 'number' ? part.key : ''} ${JSON.stringify([names, parts])}`,
    children: [...children, ...own, ...layoutsReadBy(graph, trace)],
  };
}

function formOfWritten(graph: Graph, { node }: Written, part: Part): Form {
  // An `if` stands for the negation of its condition.
  if (node.kind === 'if') return { label: 'else', children: [] };
  const files =
    node.kind === 'literal' && typeof node.value === 'string' ? filesNamedBy(graph, node, [node.value]) : [];
  return { label: `written ${graph.keyOf(node)} ${graph.textOf(part)}`, children: files, node, code: [node] };
}

function formOfHidden(graph: Graph, { of, doubt }: Hidden): Form {
  if (isSettings(of)) return { label: 'settings', children: settingsFor(graph, of, { perhaps: ['text'] }) };
  return { label: 'perhaps', children: [graph.vertexOf(of)], doubt };
}

/** The call itself is one vertex, whatever part of its value is asked for. */
function formOfPart(graph: Graph, trace: Computation, part: Part): Form {
  const behind = part.key === FIT_DATA ? graph.needs.of(trace, part).filter((need) => need.part === part) : [];
  return { label: `part ${graph.textOf(part)}`, children: [graph.vertexOf(trace), ...verticesOf(graph, behind)] };
}

export function formOf(graph: Graph, { trace, part }: Need): Form {
  const children = (): Vertex[] => verticesOf(graph, graph.needs.of(trace, part));
  switch (trace.kind) {
    case 'assigned':
      return formOfAssigned(graph, trace, part);
    case 'columns':
      return formOfColumns(graph, trace, part);
    case 'derived':
      return formOfDerived(graph, trace, part);
    case 'written':
      return formOfWritten(graph, trace, part);
    case 'hidden':
      return formOfHidden(graph, trace);
    case 'input':
      return formOfInput(graph, trace, part);
    case 'gap':
      return formOfGap(graph, trace, part);
    case 'computation':
      return part.key === WHOLE ? formOfCall(graph, trace) : formOfPart(graph, trace, part);
    case 'collection': {
      const names = typeof part.key === 'string' ? [] : trace.members.map(({ name }) => name);
      return { label: `list ${graph.textOf(part)} ${JSON.stringify(names)}`, children: children() };
    }
    case 'mixture':
      return { label: `mixture ${graph.textOf(part)}`, children: children().filter((child) => child !== EMPTY) };
    default:
      return { label: trace.kind, children: children() };
  }
}
