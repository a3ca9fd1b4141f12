/** Shapes by calling context. */
import type { Shape } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { CallContext, Definition } from '../interpreter/facts.js';
import { contextOf, type RunFacts } from '../interpreter/state/recorder.js';

/** A call that reused a summary has the shapes of the call that made it. */
export function shapesByContext(
  runs: readonly RunFacts[],
  keyIn: (run: RunFacts) => Expr | Definition | undefined,
): Map<CallContext, Shape> {
  const shapes = new Map<CallContext, Shape>();
  for (const run of runs) {
    const key = keyIn(run);
    const own = [...((key && run.byContext.get(key)) ?? [])];
    for (const [context, shape] of own) shapes.set(context, shape);
    for (const [context, shape] of own) {
      const inner: CallContext[] = [];
      for (let outer: CallContext | undefined = context; outer; outer = outer.caller) {
        for (const reuser of run.reusers.get(outer) ?? []) {
          const chain = inner.reduceRight(
            (caller, { site, callee }) => (site && callee ? contextOf(caller, site, callee) : caller),
            reuser,
          );
          if (!shapes.has(chain)) shapes.set(chain, shape);
        }
        inner.push(outer);
      }
    }
  }
  return shapes;
}
