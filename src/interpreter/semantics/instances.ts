/** What R6 and reference classes share: an object is an environment, and its methods are closures over it. */
import { isKind, mapOptions, optionOf, type Shape, unknown } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../flowr/walk.js';
import type { Context } from '../state/context.js';
import { handlesIn, pin } from '../state/handles.js';
import { type Cell, Closure, type Instance, isInternal, Scope, type Site, type Variable } from '../state/scope.js';
import { forgetColumns } from '../state/tables.js';
import { ANY_NAME, bind, bindUnknown, newCell, writeWeakly } from './binding.js';
import { cellsIn } from './lookup.js';

export const ANY_FIELD = unknown('a member of an object, in a method whose callers are not known');

/** Also `self` and its like, which lead to fields. */
export const isField = ({ scope, name }: Variable): boolean =>
  scope.instance !== undefined && !isInternal(name) && !scope.instance.methods.has(name);

export const fieldsIn = (cx: Context, scope: Scope): Cell[] =>
  cellsIn(cx, scope).filter(({ variable }) => isField(variable));

export function objectShape(cx: Context, scope: Scope, classes: readonly string[]): Shape {
  cx.seen.note(cx.position.process.explicitScopes, scope);
  return { kind: 'environment', targets: [pin(scope)], classes };
}

export function scopeOfInstance(cx: Context, instance: Instance, parent: Scope | undefined): Scope {
  return Object.assign(pin(cx.flow.newScope(parent)), { instance });
}

/** The function with another environment. */
export function enclosedBy(method: Shape, scope: Scope): Shape {
  if (!isKind(method, 'function')) return method;
  const targets = optionOf(method, 'function')?.targets;
  return {
    kind: 'function',
    targets: targets?.map((one) => (one instanceof Closure ? new Closure(one.fn, scope) : one)),
  };
}

/** Binds a member, whose value comes from `source`. */
export function bindMember(cx: Context, scope: Scope, name: string, value: Shape, source: Expr | undefined): void {
  const definition = source && cx.recorder.unnamedDefinition(source);
  if (source) definition?.sources.add(source);
  bind(cx, scope, name, value, definition);
}

/** Where no run calls these methods, they are analysed with `names` unknown, and not as they were written. */
export function declareMethods(cx: Context, methods: readonly Shape[], names: readonly string[], parent: Scope): void {
  const scope = pin(cx.flow.newScope(parent));
  for (const name of names) bind(cx, scope, name, ANY_FIELD);
  const { process } = cx.position;
  for (const handle of methods.flatMap(handlesIn)) {
    if (!(handle instanceof Closure)) continue;
    const closure = new Closure(handle.fn, scope);
    process.looseClosures.set(closure.fn, closure);
    if (cx.unreached.uncalled.has(closure.fn)) cx.unreached.uncalled.set(closure.fn, { closure, process });
  }
}

/** A copy of an environment that is not followed. */
export const copiedDeeply = (value: Shape): Shape =>
  mapOptions(value, (option) => (option.kind === 'environment' ? { ...option, targets: undefined } : option));

/** The objects of which a function that is not known may be a method: in `x$name()`, those with such a member. */
export function possibleReceivers(cx: Context, { node, direct }: Site): Scope[] {
  const callee = direct && node.kind === 'call' ? node.callee : undefined;
  const name = isCallTo(callee, '$') ? nameOrString(callee.args[1]?.value) : undefined;
  return [...cx.position.process.explicitScopes].filter(
    (scope) => scope.instance && (name === undefined || scope.instance.methods.has(name) || cx.flow.read(scope, name)),
  );
}

/** Any methods of these objects may have run, and those of the objects that they hold. */
export function forgetFields(cx: Context, objects: readonly Scope[], lost: Shape): void {
  const reached = new Set(objects.flatMap((scope) => scope.instance?.holders ?? []));
  for (const scope of reached) {
    cx.budget.spend(1);
    if (!scope.instance) bindUnknown(cx, scope, ANY_NAME, lost);
    for (const { variable, shape } of fieldsIn(cx, scope)) {
      const inner = handlesIn(shape).filter((handle) => handle instanceof Scope);
      // `self` stays what it is.
      if (shape.kind === 'environment' && inner.length === 1 && inner[0]?.instance === scope.instance) continue;
      for (const other of inner) for (const holder of other.instance?.holders ?? [other]) reached.add(holder);
      forgetColumns(cx, shape);
      writeWeakly(cx, cx.flow.cell(variable, lost));
    }
  }
}

export function copyField(cx: Context, { variable, origins, partial }: Cell, to: Scope, value: Shape): void {
  const cell = newCell(cx, to.variable(variable.name), value);
  cx.flow.write(cell.variable, { ...cell, origins, partial });
}
