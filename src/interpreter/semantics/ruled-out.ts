/** Traces an arm that never runs. What is known of a shipped file can rule one out, and other values there would not. */
import { cached } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { rootOfTarget, walk } from '../../flowr/walk.js';
import { cellOf } from '../state/cells.js';
import type { Context } from '../state/context.js';
import type { Scope } from '../state/scope.js';
import { chosenBy, mixed, NOTHING, type Trace } from '../trace.js';

const changedIn = cached((arm: Expr): ReadonlySet<string> => {
  const names = new Set<string>();
  walk(arm, (node) => {
    const root = node.kind === 'assign' && !node.outer ? rootOfTarget(node.target) : undefined;
    if (root?.kind === 'name') names.add(root.name);
    return node.kind !== 'function';
  });
  return names;
});

/** The variables that the arm would have changed depend on the condition. */
export function traceRuledOut({ flow }: Context, arm: Expr, scope: Scope, condition: Trace): void {
  if (!flow.alive || condition === NOTHING || condition.kind === 'written') return;
  const by: Trace = { kind: 'size', of: mixed([condition]), isFollowed: true };
  for (const name of changedIn(arm)) {
    const variable = scope.variables.get(name);
    const cell = variable && cellOf(flow.store, variable);
    if (cell?.trace && !cell.promise && cell.shape.kind !== 'function')
      flow.refine({ ...cell, trace: chosenBy(cell.trace, by) });
  }
}
