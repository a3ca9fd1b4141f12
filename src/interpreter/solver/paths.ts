/** Running code on alternative and optional paths, and choosing which of its findings hold. */
import { join, type Shape, UNREACHABLE } from '../../../lattice/index.js';
import type { Finding } from '../facts.js';
import { joinPaths } from '../state/cells.js';
import { type Context, loosenClosures } from '../state/context.js';
import { afterSome, NO_FINDINGS } from '../state/log.js';
import type { Junction, Scope, Store } from '../state/scope.js';

export const newJunction = (): Junction => ({ store: undefined, value: UNREACHABLE });

/** Ends the current path and adds it to the junction. */
export function arrive(cx: Context, junction: Junction, value: Shape): void {
  const { flow } = cx;
  if (flow.alive) {
    if (value.kind === 'unknown') loosenClosures(cx, junction.value);
    else if (junction.value.kind === 'unknown') loosenClosures(cx, value);
    junction.store = joinPaths(junction.store, flow.store);
    junction.value = join(junction.value, value);
  }
  flow.alive = false;
}

/** Goes on from the junction, with the value that arrived there. */
export function resume({ flow }: Context, junction: Junction): Shape {
  flow.path = junction.store;
  return junction.value;
}

/** Runs each alternative from the current state, and joins values and states. */
export function either<T>(cx: Context, alternatives: readonly T[], run: (alternative: T) => Shape): Shape {
  if (alternatives.length === 1) return run(alternatives[0] as T);
  const start = cx.flow.path;
  const end = newJunction();
  for (const alternative of alternatives) {
    cx.flow.path = start;
    arrive(cx, end, run(alternative));
  }
  cx.flow.stoppedBy = undefined;
  return resume(cx, end);
}

export function maybe({ flow }: Context, body: () => Shape): Shape {
  const start = flow.path;
  const value = body();
  flow.path = joinPaths(start, flow.path);
  return value;
}

/** Runs `body`, of whose findings `select` gives those that hold. */
export function selecting<T>(
  { flow }: Context,
  body: () => T,
  select: (found: readonly Finding[]) => readonly Finding[],
): T {
  const { value, log } = flow.attempt(body);
  flow.keep(log, log.findings.length > 0 ? select(log.findings) : NO_FINDINGS);
  return value;
}

/** Runs `body`, none of whose findings is sure to hold. */
export const silently = <T>(cx: Context, body: () => T): T => selecting(cx, body, () => NO_FINDINGS);

/** Runs `body` for the shapes that it records. It has no effect and no finding. */
export function probe({ flow }: Context, body: () => Shape): Shape {
  const start = flow.path;
  const { value } = flow.attempt(() => (flow.tracer ? flow.tracer.apart(body)[0] : body()));
  flow.path = start;
  return value;
}

/** Runs `body`, which may stop anywhere. Gives its value, and a way to get the state after an error in it. */
export function guarded<T>({ flow }: Context, body: () => T): { value: T; afterError: () => Store } {
  const start = flow.store;
  const { value, log } = flow.attempt(body, flow.nextScopeId);
  flow.keep(log);
  return { value, afterError: () => afterSome(start, log.writes()) };
}

/** Runs `body` as a function's, or `eval`'s: a `return` in the scope ends it. */
export function inReturnScope(cx: Context, scope: Scope, body: () => Shape): Shape {
  const outer = scope.returns;
  const returns = (scope.returns = newJunction());
  try {
    arrive(cx, returns, cx.flow.tracer ? cx.flow.tracer.returning(scope, body) : body());
  } finally {
    scope.returns = outer;
  }
  return resume(cx, returns);
}
