/** Control flow that R spells as calls. */
import {
  fitsAffixes,
  join,
  mayBeKind,
  NULL,
  numberOf,
  object,
  ONE,
  optionOf,
  scalar,
  type Shape,
  stringOf,
  UNREACHABLE,
  vector,
  withoutNull,
} from '../../../lattice/index.js';
import { onlyEndsPipe } from '../../flowr/walk.js';
import { branchOn, type Outcomes, rejoin, shortCircuit } from '../semantics/branches.js';
import { traceRuledOut } from '../semantics/ruled-out.js';
import { checkSelector } from '../semantics/conditions.js';
import { repeatedly } from '../solver/fixpoint.js';
import { arrive, either, guarded, maybe, newJunction, resume, silently } from '../solver/paths.js';
import { type Context, type Intrinsics, type RowCall, skip } from '../state/context.js';
import { type Argument, type Junction, valueArgument } from '../state/scope.js';
import { NOTHING, oneOf } from '../trace.js';
import { declaredResult } from './declared-result.js';

const CONDITION = object(undefined, { message: vector('string') });
const TRY_ERROR = vector('string', ONE, { classes: ['try-error'] });

function logical(call: RowCall, cx: Context): Shape {
  const [left, right] = call.args.map((arg) => arg.code?.expr);
  if (!left || !right) return scalar('bool');
  return rejoin(cx, shortCircuit(cx, call.name === '&&', left, right, call.scope));
}

function stop({ node, row }: RowCall, cx: Context): Shape {
  cx.flow.dependsOnTiming();
  cx.flow.tracer?.jump('error');
  cx.flow.alive = false;
  if (row.model.effects?.includes('throws')) cx.flow.stoppedBy = { node, context: cx.position.chain };
  return UNREACHABLE;
}

/** Goes on where all conditions hold. */
function assert(call: RowCall, cx: Context): Shape {
  for (const { code, value } of call.dots) {
    if (!code || value || !cx.flow.alive) continue;
    const { tracer } = cx.flow;
    const test = (): Outcomes => branchOn(cx, code.expr, code.scope, 'all');
    const [{ whenTrue, whenFalse }, condition] = tracer?.apart(test) ?? [test(), NOTHING];
    tracer?.give(condition);
    if (whenFalse) tracer?.under(condition, () => tracer.jump('error'));
    cx.flow.path = whenTrue;
    if (!whenTrue && whenFalse)
      cx.flow.stoppedBy = { node: call.node, context: cx.position.chain, asserted: code.expr };
  }
  return declaredResult(call);
}

/** The positions of the arms that may be chosen; -1 for none. */
function possibleArms(selector: Shape, arms: readonly Argument[]): number[] {
  const [text, number] = [stringOf(selector), numberOf(selector)];
  const fallback = arms.findIndex((arm) => !arm.name);
  if (number !== undefined) return [number >= 1 && number < arms.length + 1 ? Math.trunc(number) - 1 : -1];
  if (text !== undefined)
    return [arms.some(({ name }) => name === text) ? arms.findIndex(({ name }) => name === text) : fallback];
  const strings = selector.kind === 'vector' && selector.element === 'string' ? selector : undefined;
  const positions = arms
    .map((_, i) => i)
    .filter((i) => !strings || i === fallback || fitsAffixes(arms[i]?.name ?? '', strings.affixes));
  // Named arms mean a string, so that a default leaves no way past them.
  return fallback >= 0 && arms.some(({ name }) => name) && optionOf(selector, 'vector')?.element !== 'number'
    ? positions
    : [...positions, -1];
}

function switchCall(call: RowCall, cx: Context): Shape {
  const arms = call.dots;
  if (arms.some((arm) => arm.spread)) return call.unknown();
  checkSelector(call);
  const before = cx.flow.store;
  const fallThrough = (at: number): Argument | undefined =>
    at < 0 ? undefined : arms.slice(at).find((arm) => !arm.empty);
  const chosen = new Set(possibleArms(call.shape('EXPR'), arms).map(fallThrough));
  const ruledOut = arms.flatMap((arm) => (arm.code && !chosen.has(arm) ? arm.code : []));
  for (const { expr, scope } of ruledOut) skip(cx, [expr], scope, before);
  const run = (): Shape => either(cx, [...chosen], (arm) => arm?.shape ?? NULL);
  const selector = call.arg('EXPR')?.trace ?? NOTHING;
  const value = cx.flow.tracer?.under(selector, run) ?? run();
  for (const { expr, scope } of ruledOut) traceRuledOut(cx, expr, scope, selector);
  return value;
}

function handled(call: RowCall, cx: Context, onError: () => Shape): Shape {
  const { tracer } = cx.flow;
  if (!tracer) return eitherOutcome(call, cx, onError);
  return tracer.under(
    NOTHING,
    ({ by, attempted }) => {
      tracer.give({ kind: 'chosen', value: NOTHING, by: oneOf([by, attempted]) });
      return eitherOutcome(call, cx, onError);
    },
    'error',
  );
}

function eitherOutcome(call: RowCall, cx: Context, onError: () => Shape): Shape {
  // The author expects this code to fail at times.
  const { value, afterError } = guarded(cx, () => silently(cx, () => call.shape('expr', NULL)));
  const end = newJunction();
  const caught = afterError();
  arrive(cx, end, value);
  cx.flow.path = caught;
  arrive(cx, end, onError());
  cx.flow.stoppedBy = undefined;
  return resume(cx, end);
}

/** Runs `cleanUp` on every way out of `body`: its end, `return`, `break`, `next` and an error. */
function withCleanUp(call: RowCall, cx: Context, body: () => Shape, cleanUp: Argument): Shape {
  const scope = call.scope.home;
  const { returns, loop } = scope;
  const inner = { returns: newJunction(), breaks: newJunction(), nexts: newJunction(), end: newJunction() };
  scope.returns = inner.returns;
  scope.loop = loop && inner;
  const { value, afterError } = guarded(cx, body);
  const failed = afterError();
  arrive(cx, inner.end, value);
  scope.returns = returns;
  scope.loop = loop;
  const end = newJunction();
  const ways: [Junction, Junction | undefined][] = [
    [{ store: failed, value: NULL }, undefined],
    [inner.returns, returns],
    [inner.breaks, loop?.breaks],
    [inner.nexts, loop?.nexts],
    [inner.end, end],
  ];
  for (const [from, to] of ways) {
    const carried = resume(cx, from);
    if (cx.flow.alive) cleanUp.compute();
    if (to) arrive(cx, to, carried);
  }
  return resume(cx, end);
}

function tryCatch(call: RowCall, cx: Context): Shape {
  const handlers = call.dots.map((arg) => arg.shape);
  const onError = (): Shape => either(cx, handlers, (handler) => call.invoke(handler, [valueArgument(CONDITION)]));
  const body = (): Shape => (handlers.length > 0 ? handled(call, cx, onError) : call.shape('expr', NULL));
  const cleanUp = call.arg('finally');
  return cleanUp ? withCleanUp(call, cx, body, cleanUp) : body();
}

export const CONTROL = {
  and: logical,
  or: logical,
  stop,
  stopifnot: assert,
  assert_that: assert,
  switch: switchCall,
  tryCatch,
  try: (call, cx) => handled(call, cx, () => TRY_ERROR),

  return(call, cx) {
    if (onlyEndsPipe(call.node)) return call.args[0]?.shape ?? NULL;
    const value = call.shape('value', NULL);
    const { returns } = call.scope.home;
    cx.flow.dependsOnTiming();
    if (!returns) return value;
    arrive(cx, returns, value);
    return UNREACHABLE;
  },

  withCallingHandlers(call, cx) {
    const signal = (): Shape =>
      repeatedly(cx, call.node, () =>
        either(cx, call.dots, (handler) => call.invoke(handler.shape, [valueArgument(CONDITION)])),
      );
    signal();
    const value = call.shape('expr', NULL);
    signal();
    return value;
  },

  'on.exit'(call, { flow }) {
    const [expr, scope] = [call.arg('expr')?.code?.expr, call.scope.home];
    const adds = call.flag('add', false);
    for (const earlier of adds === true ? [] : (scope.frame?.onExit.values() ?? [])) {
      if (adds === false) flow.write(earlier, undefined);
      else flow.writeWeakly(earlier, undefined);
    }
    if (!expr) return NULL;
    const variable = scope.variable(`\0on.exit ${expr.id}`);
    scope.frame?.onExit.set(expr, variable);
    flow.write(variable, flow.cell(variable, NULL));
    return NULL;
  },

  '%||%'(call, cx) {
    const value = call.shape('x');
    if (value.kind === 'null') return call.shape('y');
    return mayBeKind(value, 'null')
      ? join(
          withoutNull(value),
          maybe(cx, () => call.shape('y')),
        )
      : value;
  },
} satisfies Partial<Intrinsics>;
