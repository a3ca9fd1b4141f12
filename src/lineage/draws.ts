/** Which seed covers a random draw. */
import { localSeedOf } from '../checks/local-seeds.js';
import type { Expr } from '../flowr/syntax.js';
import { calleeName } from '../flowr/walk.js';
import { callSitesOf, type Facts } from '../interpreter/facts.js';
import { type Making, NOTHING, type Trace } from '../interpreter/trace.js';
import { hasTrait } from '../models/traits.js';

/** The calls that may have set the seed; `undefined` where none has. */
export function seedsOf({ node, context, seeds = new Set() }: Making): (Expr | undefined)[] {
  const local = [node, ...callSitesOf(context).reverse()].map(localSeedOf).find((seed) => seed !== undefined);
  if (local) return [local];
  const traces = new Set<Trace>(seeds);
  for (const trace of traces) {
    if (trace.kind === 'assigned') traces.add(trace.value);
    else if (trace.kind === 'alternatives') for (const option of trace.options) traces.add(option);
  }
  return [...traces].flatMap((trace) =>
    trace.kind === 'written' ? [trace.node] : trace === NOTHING ? [undefined] : [],
  );
}

export function hasOwnSeed(facts: Facts, node: Expr): boolean {
  if (hasTrait(calleeName(node), 'seeds its argument', 'seeds its frame')) return false;
  const seed =
    node.kind === 'call' ? node.args.find(({ name }) => /(?:^|[._])seeds?$/i.test(name ?? ''))?.value : undefined;
  return seed !== undefined && facts.shapeOf(seed)?.kind !== 'null';
}
