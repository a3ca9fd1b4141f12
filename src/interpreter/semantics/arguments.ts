/** The arguments of a call, before any of them is evaluated. */
import { type Shape, unknown } from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import type { Arg } from '../../models/call.js';
import type { Finding } from '../facts.js';
import { at, type Context } from '../state/context.js';
import { Argument, type Scope, type ScopedCode, spreadArgument, valueArgument } from '../state/scope.js';
import { findValue } from './lookup.js';
import { addOption, NOTHING, openAlternatives } from '../trace.js';
import { noteMiss } from './misses.js';

const EMPTY = unknown('an argument that is not given');

const emptyArgument = (name?: string): Argument =>
  Object.assign(valueArgument(EMPTY, name), { empty: true, trace: NOTHING });

export function codeArgument(cx: Context, expr: Expr, scope: Scope, name?: string): Argument {
  const { author } = cx.position;
  const compute = (): Shape =>
    cx.position.author === author
      ? cx.evaluate(expr, scope)
      : at(cx, { ...cx.position, author }, () => cx.evaluate(expr, scope));
  if (!cx.flow.tracer) return new Argument(name, { expr, scope }, compute);
  const argument: Argument = new Argument(name, { expr, scope }, () => valueFor(cx, argument, compute));
  argument.trace = openAlternatives();
  return argument;
}

/** Runs `compute`, whose trace is the argument's and not that of the expression which asks for it. */
export function valueFor({ flow: { tracer } }: Context, { trace }: Argument, compute: () => Shape): Shape {
  if (!tracer || trace?.kind !== 'alternatives' || trace === NOTHING) return compute();
  const [value, own] = tracer.apart(compute);
  addOption(trace, own);
  return value;
}

/** Takes an argument that a model made. */
export function adopt(arg: Arg): Argument {
  if (arg instanceof Argument) return arg;
  if (arg.empty) return emptyArgument(arg.name);
  return valueArgument(arg.shape, arg.name, arg.code as ScopedCode | undefined);
}

/** What `...` holds here. */
export function dotsIn(cx: Context, scope: Scope): readonly Argument[] {
  const owner = scope.find(({ frame }) => frame?.closure.fn.parameters.some(({ name }) => name.name === '...'));
  if (!owner?.frame) return [spreadArgument(unknown('`...` outside a function'))];
  if (owner !== cx.position.activation?.scope) cx.flow.dependsOnCaller();
  return owner.frame.dots.map((dot) => (dot.value ? dot : dot.again()));
}

export function argumentsOf(cx: Context, written: CallExpr['args'], scope: Scope): Argument[] {
  const args: Argument[] = [];
  for (const { name, value } of written) {
    if (!value) {
      args.push(emptyArgument(name));
    } else if (value.kind === 'name' && value.name === '...') {
      args.push(...dotsIn(cx, scope));
      cx.recorder.use(value, findValue(cx, scope, '...').origins, false);
    } else {
      const formal =
        value.kind === 'name' && scope.frame && !value.namespace ? cx.flow.read(scope, value.name) : undefined;
      const absent = formal?.missing === true && !formal.promise && formal.shape.kind === 'unreachable';
      if (absent) noteMiss(cx, { kind: 'argument', name: formal.variable.name, node: value });
      const argument = absent ? emptyArgument(name) : codeArgument(cx, value, scope, name);
      argument.mayBeMissing = Boolean(formal?.missing);
      args.push(argument);
    }
  }
  return args;
}

export function unusedArgument(
  cx: Context,
  node: Expr,
  { name, code }: Argument,
  available: readonly string[],
): Finding {
  const message = name
    ? `the function has no argument \`${name}\``
    : 'the function is given more arguments than it takes';
  return {
    rule: 'unused-argument',
    severity: 'error',
    node,
    message,
    context: cx.position.chain,
    subject: code?.expr,
    name,
    available,
  };
}
