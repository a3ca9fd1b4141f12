/** The functions that decide which of their arguments run, or that leave the function. */
import type { Expr } from '../flowr/syntax.js';
import { isDots, nameOrString, onlyEndsPipe } from '../flowr/walk.js';
import { applyTargets, captureNames, mayCall } from './calls.js';
import { INVISIBLE, joinStates, joinValues, OTHER, type State, type Value } from './flow.js';
import type { Frame } from './frame.js';
import { ArgProp } from './properties.js';
import type { Rule, SpecialCall } from './special-call.js';
import type { Target } from './targets.js';

const shortCircuit: Rule = (call) => {
  const [left, right] = call.node.args;
  const value = call.consume(left?.value);
  call.frame.maybe(() => call.consume(right?.value));
  return value;
};

const giveBack: Rule = (call) => {
  if (onlyEndsPipe(call.node)) return call.evaluate(call.node.args[0]?.value);
  call.frame.exit('returned', call.evaluate(call.node.args[0]?.value));
  return undefined;
};

const stop: Rule = (call) => {
  call.asDeclared();
  call.frame.exit('stopped');
  return undefined;
};

/** Tests its arguments in turn, and stops at the first that fails. */
const stopifnot: Rule = (call) => {
  call.inheritEffects();
  for (const arg of call.node.args) {
    const { value } = arg;
    if (isDots(arg)) call.frame.mayExit('stopped');
    for (const test of value?.kind === 'block' && arg.name === 'exprs' ? value.body : [value]) {
      call.consume(test);
      call.frame.mayExit('stopped');
    }
  }
  return INVISIBLE;
};

/** A number picks an arm by position, so even a `switch` with a default may run none. */
const choose: Rule = (call) => {
  const { frame } = call;
  call.consume(call.first);
  const arms = call.dots.flatMap(({ value }) => (value ? [(): Value | undefined => frame.evaluate(value)] : []));
  return frame.oneOf([...arms, (): Value => INVISIBLE]);
};

interface Attempt {
  readonly value: Value | undefined;
  /** Where an error or another condition may have interrupted the code. */
  readonly interrupted: State | undefined;
  readonly stopped: State | undefined;
}

function attempt(frame: Frame, code: Expr | undefined): Attempt {
  const { guarded } = frame;
  const { stopped: stoppedBefore, signalled: signalledBefore } = frame.exits;
  frame.exits = { ...frame.exits, stopped: undefined, signalled: undefined };
  frame.guarded = true;
  const value = code ? frame.evaluate(code) : OTHER;
  // Evaluating a bare argument can fail too.
  frame.maySignal();
  const { stopped, signalled } = frame.exits;
  frame.guarded = guarded;
  const outerSignalled = guarded ? joinStates(signalledBefore, signalled) : undefined;
  frame.exits = { ...frame.exits, stopped: stoppedBefore, signalled: outerSignalled };
  return { value, stopped, interrupted: joinStates(stopped, signalled) };
}

const tryCall: Rule = (call) => {
  const { frame } = call;
  const { value, interrupted } = attempt(frame, call.first);
  frame.state = joinStates(frame.state, interrupted);
  call.mayEvaluateAllBut(call.first);
  return joinValues(value, interrupted && INVISIBLE);
};

function runHandler(frame: Frame, targets: readonly Target[]): Value | undefined {
  mayCall(frame, targets);
  const results = targets.map((target) => frame.program.summaryOf(target).result);
  const result = results.reduce(joinValues);
  if (!result) frame.state = undefined;
  return result && (result.invisible ? INVISIBLE : OTHER);
}

/** R evaluates the handlers before the code that they guard. */
function handlersOf(call: SpecialCall): (readonly Target[])[] {
  return call.dots.flatMap(({ value }) => {
    const handler = value && call.evaluate(value);
    if (handler) call.frame.giveRole(handler, ArgProp.Callee, 0);
    return value ? [call.frame.program.targets.of(value)] : [];
  });
}

const tryCatch: Rule = (call) => {
  const { frame } = call;
  if (call.first?.kind === 'name' && call.first.name === '...') return call.asDeclared();
  const cleanUp = call.arg('finally');
  const handlers = handlersOf(call);
  // The clean-up also runs on the ways out that do not pass the end of the call.
  if (cleanUp) frame.maybe(() => frame.evaluate(cleanUp));
  const { value, interrupted, stopped } = attempt(frame, call.first);
  if (!call.dots.some(({ name }) => name === 'error' || name === 'condition')) frame.mayExitFrom('stopped', stopped);
  const completed = frame.state;
  frame.state = interrupted;
  const handled = frame.oneOf(handlers.map((targets) => () => runHandler(frame, targets)));
  frame.state = joinStates(completed, frame.state);
  call.evaluate(cleanUp);
  return joinValues(value, handled);
};

const withCallingHandlers: Rule = (call) => {
  const { frame } = call;
  const handlers = handlersOf(call).flat();
  const { value, interrupted, stopped } = attempt(frame, call.first);
  frame.mayExitFrom('stopped', stopped);
  const completed = frame.state;
  frame.state = interrupted;
  if (interrupted) mayCall(frame, handlers);
  frame.state = completed;
  return value;
};

/** The code runs when the function ends, unless a later `on.exit` replaces it. */
const onExit: Rule = (call) => {
  call.mayEvaluateAllBut();
  return INVISIBLE;
};

const local: Rule = (call) => {
  const { frame, first } = call;
  if (!first || call.node.args.length > 1) return call.asDeclared();
  captureNames(frame, first);
  return frame.inChildScope(() => frame.evaluate(first));
};

/** A method, which may not be in the source, gets the arguments as they were passed. */
function mayDispatch({ frame }: SpecialCall): void {
  for (const index of frame.summary.names.keys()) frame.force(index, false);
}

const useMethod: Rule = (call) => {
  const { frame, first } = call;
  frame.summary.traits.add('generic');
  call.consume(first);
  const object = call.arg('object');
  const [formal = '...'] = frame.summary.names;
  if (object) call.evaluate(object);
  else if (formal !== '...') frame.force(0);
  mayDispatch(call);
  mayCall(frame, frame.program.targets.methodsOf(nameOrString(first) ?? ''));
  frame.exit('returned', OTHER);
  return undefined;
};

const nextMethod: Rule = (call) => {
  mayDispatch(call);
  call.mayEvaluateAllBut();
  return OTHER;
};

const standardGeneric: Rule = (call) => {
  call.frame.summary.traits.add('generic');
  return nextMethod(call);
};

export const CONTROL_RULES: Readonly<Record<string, Rule>> = {
  return: giveBack,
  and: shortCircuit,
  or: shortCircuit,
  stop,
  stopifnot,
  assert_that: (call) => stopifnot(call) && OTHER,
  switch: choose,
  try: tryCall,
  tryCatch,
  withCallingHandlers,
  'on.exit': onExit,
  local,
  UseMethod: useMethod,
  NextMethod: nextMethod,
  standardGeneric,
  Recall: ({ frame, node }) => applyTargets(frame, node, node.args, [frame.fn]),
};
