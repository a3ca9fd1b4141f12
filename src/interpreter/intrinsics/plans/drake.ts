/** drake's plans. A command may be wrapped in `target()`, which says how it branches. */
import {
  ANY_DATASET,
  join,
  joinAll,
  NULL,
  type Shape,
  stringsOf,
  unknown,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo } from '../../../flowr/walk.js';
import { matchArguments } from '../../../models/signature.js';
import type { Context, Intrinsics, RowCall } from '../../state/context.js';
import { namesIn } from '../../state/syntax-facts.js';
import { onlyScope } from '../environments.js';
import { attachNamed } from '../imports.js';
import { buildPlan } from './build.js';
import { declare } from './declaring.js';
import { ANY_SUFFIX, type Target } from './plan.js';

const GROUPING_VALUE = unknown('a value that a transformation of the plan puts in');

/** The values of `map(n = c(1, 2))` are code, which is known where it is made of constants. */
function groupingValue(call: RowCall, cx: Context, code: Expr | undefined): Shape {
  const isConstant = (node: Expr): boolean =>
    node.kind === 'literal' || (isCallTo(node, '-') && node.args.every(({ value }) => value?.kind === 'literal'));
  const items = isCallTo(code, 'c', 'list') ? code.args.map(({ value }) => value) : [code];
  return joinAll(items.map((item) => (item && isConstant(item) ? cx.evaluate(item, call.scope) : GROUPING_VALUE)));
}

/** One target stands for all that a transformation makes. Its unnamed arguments are the targets that it goes over. */
function transformed(call: RowCall, cx: Context, transform: Expr, groupings: Map<string, Shape>): Partial<Target> {
  const args = transform.kind === 'call' ? transform.args : [];
  for (const { name, value } of args) {
    if (name) groupings.set(name, join(groupings.get(name) ?? UNREACHABLE, groupingValue(call, cx, value)));
  }
  const inputs = args.flatMap(({ name, value }) => (!name && value?.kind === 'name' ? value.name : []));
  const isSplit = isCallTo(transform, 'split');
  const values = new Map([...groupings, ...(isSplit ? inputs : []).map((name) => [name, GROUPING_VALUE] as const)]);
  const isOpen = args.some(({ name }) => name === '.data');
  const isOne = isCallTo(transform, 'combine') && !args.some(({ name }) => name === '.by');
  const variant = { suffix: isOne ? '' : ANY_SUFFIX, values, suffixes: new Map<string, string>(), isOpen };
  // `combine()` puts in many arguments for one.
  return { variant, finish: isCallTo(transform, 'combine') ? () => GROUPING_VALUE : undefined };
}

function partsOf(call: RowCall, cx: Context, code: Expr, groupings: Map<string, Shape>): Partial<Target> {
  if (!isCallTo(code, 'target')) return { command: code };
  const { named, dots } = matchArguments(['command', 'transform', 'dynamic', '...'], code.args);
  const [command, transform, pattern] = ['command', 'transform', 'dynamic'].map((name) => named.get(name)?.value);
  const format = dots.find(({ name }) => name === 'format')?.value;
  const settings = format ? { format: cx.evaluate(format, call.scope) } : {};
  return { command, pattern, settings, ...(transform && transformed(call, cx, transform, groupings)) };
}

export const DRAKE = {
  drake_plan(call, cx) {
    const groupings = new Map<string, Shape>();
    for (const [i, { name, code }] of call.dots.entries()) {
      if (!code) continue;
      const isLast = namesIn(code.expr).has('knitr_in');
      const parts = partsOf(call, cx, code.expr, groupings);
      declare(call, cx, { name: name ?? `drake_target_${i + 1}`, node: code.expr, isLast, ...parts });
    }
    return ANY_DATASET;
  },
  make(call, cx) {
    const packages = call.dots.find(({ name }) => name === 'packages');
    if (packages) attachNamed(cx, stringsOf(packages.shape));
    buildPlan(cx, onlyScope(call.shape('envir')) ?? call.scope.home);
    return NULL;
  },
} satisfies Partial<Intrinsics>;
