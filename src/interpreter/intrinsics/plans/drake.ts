/** drake's plans. A command may be wrapped in `target()`, which says how it branches. */
import { NULL, stringsOf, unknown } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo } from '../../../flowr/walk.js';
import { matchArguments } from '../../../models/signature.js';
import type { Context, Intrinsics, RowCall } from '../../state/context.js';
import { namesIn } from '../../state/syntax-facts.js';
import { attachNamed } from '../imports.js';
import { onlyScope } from '../environments.js';
import { buildPlan } from './build.js';
import { declare } from './declaring.js';
import { ANY_SUFFIX, type Target } from './plan.js';

const GROUPING_VALUE = unknown('a value that a transformation of the plan puts in');

/** One target stands for all that a transformation makes, with its grouping variables unknown. */
function transformed(transform: Expr, groupings: Set<string>): Partial<Target> {
  for (const { name } of transform.kind === 'call' ? transform.args : []) if (name) groupings.add(name);
  const values = new Map([...groupings, ...namesIn(transform)].map((name) => [name, GROUPING_VALUE]));
  // `combine()` puts in many arguments for one.
  const finish = isCallTo(transform, 'combine') ? () => GROUPING_VALUE : undefined;
  return { variant: { suffix: ANY_SUFFIX, values, suffixes: new Map(), isOpen: namesIn(transform).has('!') }, finish };
}

function partsOf(call: RowCall, cx: Context, code: Expr, groupings: Set<string>): Partial<Target> {
  if (!isCallTo(code, 'target')) return { command: code };
  const { named, dots } = matchArguments(['command', 'transform', 'dynamic', '...'], code.args);
  const [command, transform, pattern] = ['command', 'transform', 'dynamic'].map((name) => named.get(name)?.value);
  const format = dots.find(({ name }) => name === 'format')?.value;
  const settings = format ? { format: cx.evaluate(format, call.scope) } : {};
  return { command, pattern, settings, ...(transform && transformed(transform, groupings)) };
}

export const DRAKE = {
  drake_plan(call, cx) {
    const groupings = new Set<string>();
    for (const [i, { name, code }] of call.dots.entries()) {
      if (!code) continue;
      const isLast = namesIn(code.expr).has('knitr_in');
      const parts = partsOf(call, cx, code.expr, groupings);
      declare(call, cx, { name: name ?? `drake_target_${i + 1}`, node: code.expr, isLast, ...parts });
    }
    return call.unknown('a plan of drake');
  },
  make(call, cx) {
    const packages = call.dots.find(({ name }) => name === 'packages');
    if (packages) attachNamed(cx, stringsOf(packages.shape));
    buildPlan(cx, onlyScope(call.shape('envir')) ?? call.scope.home);
    return NULL;
  },
} satisfies Partial<Intrinsics>;
