/** The code that some run evaluates. */
import { addTo, cached } from '../../lattice/index.js';
import type { CallExpr, FunctionExpr, Script } from '../flowr/syntax.js';
import { walk } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';

/** Those that are written as `f(x)`, without operators and accesses. */
export const liveCalls = cached((facts: Facts): readonly CallExpr[] => {
  const calls: CallExpr[] = [];
  for (const script of facts.scripts) {
    walk(script.body, (node) =>
      node.kind === 'call' && node.form === 'call' && facts.shapeOf(node) ? calls.push(node) : true,
    );
  }
  return calls;
});

export const callersOf = cached((facts: Facts): ReadonlyMap<FunctionExpr, readonly CallExpr[]> => {
  const callers = new Map<FunctionExpr, CallExpr[]>();
  for (const call of liveCalls(facts))
    for (const fn of facts.calleesOf(call)?.functions ?? []) addTo(callers, fn, call);
  return callers;
});

const byScript = cached((facts: Facts) =>
  cached((script: Script): readonly CallExpr[] => {
    const calls: CallExpr[] = [];
    walk(script.body, (node) => (node.kind === 'call' && facts.shapeOf(node) ? calls.push(node) : true));
    return calls;
  }),
);

/** With operators and accesses. */
export const liveCallsOf = (facts: Facts, script: Script): readonly CallExpr[] => byScript(facts)(script);
