/** The steps that made a variable, from the raw columns on. */
import { cached, WHOLE } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { Facts } from '../interpreter/facts.js';
import type { Derived, Trace } from '../interpreter/trace.js';
import { codeOf, labelled, stageOf } from '../recognizer/text.js';
import type { Need, Needs } from './needs.js';
import type { Part } from './part.js';
import { Reach } from './reach.js';

export interface ChainStep {
  /** The column or variable that the step makes; absent for a file that is written. */
  readonly name?: string;
  readonly node: Expr;
  readonly code: string;
}

/** For `d$pay[i] <- v`, the whole assignment; for `mutate(pay = v)` and its like, that argument. */
function codeMaking(call: Expr, name: string): Pick<ChainStep, 'node' | 'code'> {
  let target = call;
  while (target.parent?.kind === 'call' && target.parent.args[0]?.value === target) target = target.parent;
  const { parent } = target;
  if (parent?.kind === 'assign' && parent.target === target) return { node: parent, code: codeOf(parent) };
  const value = call.kind === 'call' ? call.args.findLast((arg) => arg.name === name)?.value : undefined;
  return value ? { node: value, code: labelled(name, codeOf(value)) } : { node: call, code: stageOf(call) };
}

function changesColumn({ named, rest }: Derived, name: string): boolean {
  const links = named.get(name);
  return links ? links.length !== 1 || links[0]?.part !== name : rest.length > 0;
}

const isTable = (trace: Trace): boolean => trace.kind === 'columns' || trace.kind === 'input';

function stepAt(trace: Trace, { key }: Part): ChainStep | undefined {
  if (trace.kind === 'stored') return { node: trace.node, code: stageOf(trace.node) };
  if (trace.kind === 'derived' && typeof key === 'string' && changesColumn(trace, key))
    return { name: key, ...codeMaking(trace.call.node, key) };
  const isVariable =
    trace.kind === 'assigned' && key === WHOLE && trace.node?.kind === 'assign' && !isTable(trace.value);
  return isVariable ? { name: trace.name, node: trace.node, code: codeOf(trace.node) } : undefined;
}

const stepsBehind = cached(
  (needs: Needs) =>
    new Reach<ChainStep>(
      (trace, part) => needs.flowingInto(trace, part),
      (trace, part) => {
        const step = stepAt(trace, part);
        return step && [[`${step.node.id} ${step.name ?? ''}`, step]];
      },
    ),
);

/** In the order in which they first run. Only what flows into the value counts. */
export function chainOf(facts: Facts, needs: Needs, start: Need): ChainStep[] {
  const steps = new Map(
    stepsBehind(needs)
      .from([start])
      .map((step) => [step.node, step]),
  );
  return [...steps.values()].sort((a, b) => (facts.orderOf(a.node) ?? 0) - (facts.orderOf(b.node) ?? 0));
}
