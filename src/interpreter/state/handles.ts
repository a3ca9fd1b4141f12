/** What function, environment and code shapes point to. */
import { cached, type Fields, type Handle, mapInner, object, type Shape } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo } from '../../flowr/walk.js';
import type { LibraryFunction } from '../../models/model.js';
import { type Argument, Closure, Scope, type Site } from './scope.js';

export class RowHandle implements Handle {
  readonly key: string;
  readonly label: Handle['label'];
  readonly shape: Shape = functionShape(this);

  static readonly of = cached((row: LibraryFunction) => new RowHandle(row));

  private constructor(readonly row: LibraryFunction) {
    this.key = `${row.package}::${row.name}`;
    this.label = { name: this.key };
  }
}

/** A function that a class system makes, such as a generator or an object's `clone`. It belongs to `scope`. */
export class MadeFunction implements Handle {
  readonly key: string;
  readonly label: Handle['label'];
  readonly shape: Shape = functionShape(this);
  /** Whoever has it can change the variables of its scope. */
  setsVariables = false;

  constructor(
    name: string,
    readonly scope: Scope,
    readonly call: (args: readonly Argument[], site: Site) => Shape,
    /** What `$` gives, if it applies to this function. */
    readonly member?: (name: string | undefined) => Shape,
  ) {
    this.key = `made ${name} of ${scope.id}`;
    this.label = { name };
  }
}

class CodeHandle implements Handle {
  readonly key: string;

  constructor(
    readonly expr: Expr,
    readonly scope: Scope,
  ) {
    this.key = `code ${expr.id} in ${scope.id}`;
  }
}

export const functionShape = (target: Handle): Shape => ({ kind: 'function', targets: [target] });

export function pin(scope: Scope): Scope {
  scope.find((outer) => outer.pinned || !(outer.pinned = true));
  return scope;
}

export const environmentShape = (scope: Scope): Shape => ({ kind: 'environment', targets: [pin(scope)], classes: [] });

const classOfCode = (expr: Expr): string[] | undefined =>
  expr.kind === 'name' ? ['name'] : expr.kind === 'call' ? ['call'] : undefined;

export const languageShape = (expr: Expr, scope: Scope, classes = classOfCode(expr)): Shape => ({
  ...object(classes),
  code: new CodeHandle(expr, pin(scope)),
});

export const quotedShape = (expr: Expr, scope: Scope): Shape =>
  isCallTo(expr, '~') ? { kind: 'formula', code: new CodeHandle(expr, pin(scope)) } : languageShape(expr, scope);

export const codeHandleOf = (shape: Shape): CodeHandle | undefined =>
  'code' in shape && shape.code instanceof CodeHandle ? shape.code : undefined;

const NONE: readonly Handle[] = [];

const handlesOfFields = cached((fields: Fields): readonly Handle[] => [
  ...new Set([...fields.entries.flatMap((entry) => handlesIn(entry.shape)), ...handlesIn(fields.rest)]),
]);

/** All handles in the shape, at any depth. Columns are not searched. */
export function handlesIn(shape: Shape): readonly Handle[] {
  switch (shape.kind) {
    case 'function':
    case 'environment':
      return shape.targets ?? NONE;
    case 'unknown':
      return shape.fallback ? [shape.fallback] : NONE;
    case 'formula':
      return shape.code ? [shape.code] : NONE;
    case 'list':
      return handlesOfFields(shape.fields);
    case 'model':
    case 'object':
      return [
        ...handlesOfFields(shape.fields),
        ...handlesOfFields(shape.attributes),
        ...(shape.code ? [shape.code] : []),
      ];
    case 'union':
      return shape.options.flatMap(handlesIn);
    default:
      return NONE;
  }
}

function scopeOf(handle: Handle): Scope | undefined {
  if (handle instanceof Scope) return handle;
  return handle instanceof Closure || handle instanceof CodeHandle || handle instanceof MadeFunction
    ? handle.scope
    : undefined;
}

/** Whether the value keeps alive a scope of this id, or a younger one. */
export const pointsInto = (shape: Shape, scopeId: number): boolean =>
  handlesIn(shape).some((handle) => (scopeOf(handle)?.id ?? -1) >= scopeId);

/** Quoted code in a value that has left its run. */
class PortableCode implements Handle {
  readonly key: string;

  constructor(readonly expr: Expr) {
    this.key = `code ${expr.id}`;
  }
}

function mapHandles(shape: Shape, change: (handle: Handle) => Handle | undefined): Shape {
  if (handlesIn(shape).length === 0) return shape;
  if (shape.kind === 'unknown') return { ...shape, fallback: shape.fallback && change(shape.fallback) };
  const outer = mapInner(shape, (inner) => mapHandles(inner, change));
  if ('code' in outer) return { ...outer, code: outer.code && change(outer.code) };
  if (outer.kind !== 'function' && outer.kind !== 'environment') return outer;
  const targets = outer.targets?.map(change);
  return { ...outer, targets: targets?.every((target) => target !== undefined) ? targets : undefined };
}

/** The value without what only its own run can make sense of: environments, and the closures over them. */
export const exported = (shape: Shape): Shape =>
  mapHandles(shape, (handle) =>
    handle instanceof CodeHandle ? new PortableCode(handle.expr) : scopeOf(handle) ? undefined : handle,
  );

/** A value of another run, whose code now stands in `scope`. */
export const imported = (shape: Shape, scope: Scope): Shape =>
  mapHandles(shape, (handle) => (handle instanceof PortableCode ? new CodeHandle(handle.expr, scope) : handle));
