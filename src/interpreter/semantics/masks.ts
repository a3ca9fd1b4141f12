import type { Shape } from '../../../lattice/index.js';
import type { Mask } from '../../models/call.js';
import { inReturnScope } from '../solver/paths.js';
import type { Context } from '../state/context.js';
import type { Scope } from '../state/scope.js';
import { bind } from './binding.js';
import { cellsIn } from './lookup.js';

/** Runs `body` in a scope in which the names of a mask hide those of `parent`. As in `eval`, a `return` ends only that. */
export function inMask(cx: Context, parent: Scope, mask: Mask, body: (scope: Scope) => Shape): Shape {
  const scope = cx.flow.newScope(parent);
  scope.mask = mask;
  const { tracer } = cx.flow;
  const untraced = tracer?.untraced;
  scope.traceOf = tracer?.agent?.among?.(mask) ?? (untraced && (() => untraced));
  scope.interceptor = mask.intercept ?? parent.interceptor;
  if (mask.inCaller) {
    scope.transparent = true;
    scope.mask = { ...mask, variables: undefined };
    for (const [name, shape] of Object.entries(mask.variables ?? {}))
      bind(cx, scope.home, name, shape, undefined, scope.traceOf?.(name, shape));
  }
  const value = inReturnScope(cx, scope.home, () => body(scope));
  if (mask.assigned)
    for (const cell of cellsIn(cx, scope)) {
      tracer?.give(tracer.read(cell));
      mask.assigned(cell.variable.name, cell.shape, !cell.partial);
    }
  if (!scope.pinned) cx.flow.drop(scope);
  return value;
}
