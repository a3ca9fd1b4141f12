/** Which of the session's settings can reach a value or a result. */
import { cached } from '../../../lattice/index.js';
import { OPTIONS } from '../../interpreter/state/hidden-state.js';
import type { Assigned, Computation, Trace } from '../../interpreter/trace.js';
import { carriedTo } from '../../lineage/needs.js';
import { OPTION_REACH, SETTING_REACH } from '../../models/shared/habits.js';
import { conditionsOf } from './passing.js';
import { doubted, type Graph, type Vertex, vertexWith } from './vertex.js';

export type Reach = 'text' | 'figure' | 'model' | 'draw';

interface Setting {
  readonly assigned: Assigned;
  readonly call: Computation;
  /** `any`: it is not known. */
  readonly reaches: readonly (Reach | 'any' | 'none')[];
  readonly isSeen: boolean;
}

function reachOf(name: string, table: typeof OPTION_REACH | typeof SETTING_REACH): Setting['reaches'][number] {
  return (['none', 'text', 'figure', 'model'] as const).find((reach) => table[reach].test(name)) ?? 'any';
}

function reachesOf({ callee, circumstances }: Computation): Setting['reaches'] {
  const { row, args = [] } = circumstances ?? {};
  if (row?.model.effects?.includes('seeds')) return ['draw'];
  if (row?.model.intrinsic !== 'options') return [reachOf(callee, SETTING_REACH)];
  // A string only asks for an option.
  return args.map(({ name, shape }) =>
    name ? reachOf(name, OPTION_REACH) : shape?.kind === 'vector' ? 'none' : 'any',
  );
}

const settingOf = cached((assigned: Assigned): Setting | undefined => {
  const made = assigned.value.kind === 'mixture' ? assigned.value.parts[1] : undefined;
  const call = made?.kind === 'hidden' ? made.of : made;
  return call?.kind === 'computation' ? { assigned, call, reaches: reachesOf(call), isSeen: call === made } : undefined;
});

function earlierThan(trace: Trace): readonly Trace[] {
  if (trace.kind === 'looped') return [trace.value, ...carriedTo(trace)];
  if (trace.kind === 'assigned') return trace.value.kind === 'mixture' ? trace.value.parts.slice(0, 1) : [];
  return trace.kind === 'alternatives' ? trace.options : [];
}

export function isSettings(trace: Trace): boolean {
  let at: Trace | undefined = trace;
  for (const seen = new Set<Trace>(); at && at.kind !== 'assigned' && !seen.has(at); at = earlierThan(at)[0])
    seen.add(at);
  return at?.kind === 'assigned' && at.name === OPTIONS;
}

/** In the order in which they are made. */
const settingsIn = cached((state: Trace): readonly Setting[] => {
  const traces = new Set([state]);
  for (const trace of traces) for (const earlier of earlierThan(trace)) traces.add(earlier);
  const settings = [...traces].flatMap((trace) => (trace.kind === 'assigned' ? (settingOf(trace) ?? []) : []));
  return settings.sort((a, b) => a.call.order - b.call.order);
});

const vertexCache = cached((graph: Graph) =>
  cached(({ assigned, call }: Setting): Vertex => {
    const conditions = conditionsOf(graph, assigned, graph.needs.parts.whole);
    return vertexWith({
      label: 'setting',
      children: [call, ...conditions].map((trace) => graph.vertexOf(trace)),
      state: 'option',
    });
  }),
);

export interface Audience {
  /** What the settings of this reach are meant for. */
  readonly surely?: Reach;
  readonly perhaps: readonly Reach[];
  /** The call that has opened its device, which starts with parameters of its own. */
  readonly opening?: Computation;
  /** The package of the other system of graphics. */
  readonly ignores?: string;
}

export function settingsFor(graph: Graph, state: Trace, { surely, perhaps, opening, ignores }: Audience): Vertex[] {
  return settingsIn(state).flatMap((setting) => {
    const { call, reaches, isSeen } = setting;
    const { node, order, circumstances } = call;
    if (opening && order < opening.order && circumstances?.row?.package === 'graphics') return [];
    if (ignores !== undefined && circumstances?.row?.package === ignores) return [];
    const isMeant = surely !== undefined && reaches.includes(surely);
    if (isMeant && isSeen) return vertexCache(graph)(setting);
    if (!isMeant && !reaches.some((reach) => reach === 'any' || perhaps.some((one) => one === reach))) return [];
    return doubted(graph, { node, reason: 'it is not known which calls consult that setting' }, () => [
      vertexCache(graph)(setting),
    ]);
  });
}
