/** The code that some run evaluates. */
import { addTo, cached } from '../../lattice/index.js';
import type { CallExpr, Expr, FunctionExpr, Script } from '../flowr/syntax.js';
import { walk } from '../flowr/walk.js';
import type { Facts, FileAccess } from '../interpreter/facts.js';

const byScript = cached((facts: Facts) =>
  cached((script: Script): readonly CallExpr[] => {
    const calls: CallExpr[] = [];
    walk(script.body, (node) => (node.kind === 'call' && facts.shapeOf(node) ? calls.push(node) : true));
    return calls;
  }),
);

/** With operators and accesses. */
export const liveCallsOf = (facts: Facts, script: Script): readonly CallExpr[] => byScript(facts)(script);

export const allLiveCalls = (facts: Facts): CallExpr[] => facts.scripts.flatMap((script) => liveCallsOf(facts, script));

/** Those that are written as `f(x)`, without operators and accesses. */
export const liveCalls = cached((facts: Facts): readonly CallExpr[] =>
  allLiveCalls(facts).filter(({ form }) => form === 'call'),
);

export const callersOf = cached((facts: Facts): ReadonlyMap<FunctionExpr, readonly CallExpr[]> => {
  const callers = new Map<FunctionExpr, CallExpr[]>();
  for (const call of liveCalls(facts))
    for (const fn of facts.calleesOf(call)?.functions ?? []) addTo(callers, fn, call);
  return callers;
});

/** The moment at which the node, or the nearest code around it, was first completed. */
export function momentOf(facts: Facts, node: Expr): number {
  for (let outer: Expr | undefined = node; outer; outer = outer.parent) {
    const moment = facts.orderOf(outer);
    if (moment !== undefined) return moment;
  }
  return Number.MAX_SAFE_INTEGER;
}

/** Whether a script is sourced that could not be read, and so may define or attach anything. */
export const sourcesUnseen = ({ files }: Facts): boolean =>
  files.some(({ access, location }) => access === 'source' && location?.status !== 'found');

/** Where a script is sourced, or started in another process. */
export const liveStartsOf = ({ files }: Facts): FileAccess[] =>
  files.filter(({ access, dead }) => !dead && (access === 'source' || access === 'run'));
