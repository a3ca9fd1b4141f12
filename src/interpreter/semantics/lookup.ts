/** Reading variables: lexical scope, data masks, promises, then the packages. */
import {
  BUDGET,
  columnOf,
  fieldShape,
  findField,
  fitsAffixes,
  hasField,
  isKind,
  join,
  mapOptions,
  optionOf,
  optionsOf,
  type Shape,
  unknown,
  UNREACHABLE,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { Mask } from '../../models/call.js';
import { holderOf } from '../../models/shared/holders.js';
import type { Definition } from '../facts.js';
import { maybe } from '../solver/paths.js';
import { cellOf, NO_ORIGINS, uniteOrigins } from '../state/cells.js';
import { type Context, loosenClosures, packagesOf, sessionOf } from '../state/context.js';
import type { Flow } from '../state/flow.js';
import { imported } from '../state/handles.js';
import { type Cell, isInternal, type Scope, WILDCARD_NAMES, WILDCARD_VALUE } from '../state/scope.js';
import { conditionsOn, extentOf, memberOf, rivalled } from '../trace.js';
import { isCallback } from './callbacks.js';

export interface Found {
  /** `unreachable` if nothing was found. */
  shape: Shape;
  origins: readonly Definition[];
  /** The search ended at a binding on every path. */
  bound: boolean;
  /** A table whose columns are not all known was searched on the way. */
  mayBeColumn?: boolean;
}

const LOST_SCOPE = unknown('a variable of an environment that is no longer tracked');

/** The value in a cell, with its promise evaluated if it still has one. */
export function force(cx: Context, cell: Cell): Shape {
  cx.flow.tracer?.give(cx.flow.tracer.read(cell));
  return valueIn(cx, cell);
}

/** The trace of a wildcard is that of a list, whose members are the variables that it stands for. */
export function forceWildcard(cx: Context, cell: Cell, name?: string): Shape {
  cx.flow.tracer?.give(memberOf(cx.flow.tracer.read(cell), name));
  return valueIn(cx, cell);
}

function valueIn(cx: Context, cell: Cell): Shape {
  const { promise, variable } = cell;
  if (!promise) {
    return cell.shape.kind === 'unreachable' ? unknown(`argument \`${variable.name}\` is missing`) : cell.shape;
  }
  if (cx.memo.forcing.has(promise)) return unknown(`the default of \`${variable.name}\` refers to itself`);
  if (variable.scope.id < (cx.position.activation?.scope.id ?? 0)) cx.flow.dependsOnCaller();
  cx.memo.forcing.add(promise);
  let value: Shape;
  try {
    value = cell.shape.kind === 'unreachable' ? promise.compute() : maybe(cx, () => promise.compute());
  } finally {
    cx.memo.forcing.delete(promise);
  }
  const shape = join(cell.shape, value);
  const now = cellOf(cx.flow.store, variable);
  if (cx.flow.alive && now?.promise === promise)
    cx.flow.refine({ ...now, shape: join(now.shape, value), promise: undefined });
  return shape;
}

/** The nearest variable of that name, without a look at masks. */
export function variableFrom(flow: Flow, start: Scope | undefined, name: string): Cell | undefined {
  const owner = start?.find((scope) => flow.read(scope, name));
  return owner && flow.read(owner, name);
}

export const listsName = ({ data, variables = {} }: Mask, name: string): boolean =>
  Object.hasOwn(variables, name) ||
  (data !== undefined &&
    data.kind !== 'unknown' &&
    optionsOf(data).some((one) => 'fields' in one && findField(one.fields, name)));

/** The code takes a member of the name, which is a variable, and the table is not known to have such a column. */
const isHolderOutside = (cx: Context, scope: Scope, mask: Mask, name: string): boolean =>
  !listsName(mask, name) && variableFrom(cx.flow, scope.parent, name) !== undefined;

/** The name is handed on as a function, and one of that name is in sight. */
function isKnownCallback(cx: Context, start: Scope | undefined, name: string, node: Expr): boolean {
  if (node.parent?.kind !== 'call' || node.parent.form !== 'call') return false;
  const variable = variableFrom(cx.flow, start, name);
  const isFunction = variable
    ? variable.shape.kind === 'function'
    : packagesOf(cx).functionsNamed(name, cx.models).length > 0;
  return isFunction && isCallback(cx, node);
}

/** In `lapply(.SD, mean)`, the name is the function, unless the table is known to have such a column (assumption A34). */
export const isFunctionOutside = (
  cx: Context,
  start: Scope | undefined,
  mask: Mask,
  name: string,
  node: Expr,
): boolean => mask.data !== undefined && !listsName(mask, name) && isKnownCallback(cx, start, name, node);

/** Adds what a mask has under that name; true if it surely has it. */
function searchMask(cx: Context, scope: Scope, mask: Mask, name: string, found: Found, isHolder: boolean): boolean {
  const { data, variables, knowsTables } = mask;
  // Its shape still allows for a column, and its lineage does not (assumption A34).
  const [reads, tracer] = isHolder && isHolderOutside(cx, scope, mask, name) ? [] : [mask.reads, cx.flow.tracer];
  const variable = variables && Object.hasOwn(variables, name) ? variables[name] : undefined;
  // `.data` holds all columns.
  reads?.(variable && !knowsTables && optionOf(variable, 'dataset') ? undefined : [name]);
  if (variable) {
    tracer?.give(scope.traceOf?.(name, variable));
    found.shape = join(found.shape, variable);
    return true;
  }
  if (!data) return false;
  if (data.kind === 'unknown') {
    tracer?.give(scope.traceOf?.(name));
    found.mayBeColumn = true;
    found.shape = join(found.shape, data);
    return false;
  }
  const answers = optionsOf(data).map((option) => {
    if (!('fields' in option)) return false;
    const present = hasField(option.fields, name);
    const member = option.kind === 'dataset' ? columnOf(option, name) : fieldShape(option.fields, name);
    if (present !== false) found.shape = join(found.shape, member);
    return present;
  });
  if (answers.some((present) => present !== false)) tracer?.give(scope.traceOf?.(name));
  found.mayBeColumn ||= answers.includes(undefined);
  return answers.length > 0 && answers.every((present) => present === true);
}

/** What code that could not be seen may have bound to the name. */
function wildcard(cx: Context, scope: Scope, name: string): Cell | undefined {
  const names = scope.hasWildcard ? cx.flow.read(scope, WILDCARD_NAMES)?.shape : undefined;
  return names && fitsAffixes(name, optionOf(names, 'vector')?.affixes)
    ? cx.flow.read(scope, WILDCARD_VALUE)
    : undefined;
}

function add(found: Found, shape: Shape, cell: Cell): void {
  found.shape = join(found.shape, shape);
  found.origins = uniteOrigins(found.origins, cell.origins);
}

export function findValue(cx: Context, start: Scope | undefined, name: string, inherits = true, node?: Expr): Found {
  const isHolder = node !== undefined && holderOf(node) === node;
  const found: Found = { shape: UNREACHABLE, origins: NO_ORIGINS, bound: true };
  if (cx.seen.outerTargets.has(name)) cx.flow.dependsOnTiming();
  for (let scope = start; scope; scope = inherits ? scope.parent : undefined) {
    const cell = cx.flow.read(scope, name);
    if (cell) {
      add(found, force(cx, cell), cell);
      if (found.mayBeColumn && !isHolder && cell.shape.kind !== 'function')
        cx.flow.tracer?.give(rivalled(name, 'variable'));
      if (!cell.partial) return found;
    } else if (scope.frame && !cx.flow.exists(scope)) {
      return { ...found, shape: LOST_SCOPE };
    }
    const mask =
      node && scope.mask && isFunctionOutside(cx, scope.parent, scope.mask, name, node) ? undefined : scope.mask;
    if (mask && searchMask(cx, scope, mask, name, found, isHolder)) return found;
    const unseen = wildcard(cx, scope, name);
    // As a call does, it finds the function that is in sight (assumption A5).
    if (unseen && !(node && isKnownCallback(cx, scope, name, node)))
      add(found, forceWildcard(cx, unseen, name), unseen);
  }
  found.bound = false;
  return found;
}

/** As R does for the name in a call, passes over whatever is no function. */
export function findFunction(cx: Context, start: Scope, name: string, inLibrary: () => boolean): Found {
  const found: Found = { shape: UNREACHABLE, origins: NO_ORIGINS, bound: true };
  for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
    const cell = cx.flow.read(scope, name);
    if (!cell) {
      if (scope.frame && !cx.flow.exists(scope) && !inLibrary()) return { ...found, shape: LOST_SCOPE };
      const unseen = wildcard(cx, scope, name);
      if (unseen && !inLibrary()) add(found, callablePart(unseen.shape), unseen);
      continue;
    }
    const value = valueIn(cx, cell);
    // What is no longer known may be any function that the variable has held.
    if (value.kind === 'unknown' && !value.fallback)
      for (const { shape } of cell.variable.history ?? []) loosenClosures(cx, shape);
    const callable = callablePart(value);
    if (callable.kind === 'unreachable') continue;
    add(found, callable, cell);
    traceChoice(cx, cell);
    if (!cell.partial && (value.kind === 'unknown' || isKind(value, 'function'))) return found;
  }
  found.bound = false;
  return found;
}

/** Of a function that is called, only what chose it counts here: its code is traced as it runs. */
function traceChoice({ flow: { tracer } }: Context, cell: Cell): void {
  const { trace } = cell;
  if (!tracer || !trace) return;
  const isPlain = trace.kind === 'assigned' && trace.value.kind === 'written';
  if (!isPlain || conditionsOn(trace.scopeId, trace.control).length > 0) tracer.give(extentOf(tracer.read(cell)));
}

const callablePart = (shape: Shape): Shape =>
  mapOptions(shape, (option) => (option.kind === 'function' ? option : UNREACHABLE));

/** The program's own variables that a scope holds on this path. */
export function cellsIn(cx: Context, scope: Scope): Cell[] {
  cx.flow.dependsOnCaller();
  cx.budget.spend(Math.floor(scope.variables.size / BUDGET.fieldsPerUnit));
  const variables = [...scope.variables.values()].filter((variable) => !isInternal(variable.name));
  return variables.map((variable) => cellOf(cx.flow.store, variable)).filter((cell) => cell !== undefined);
}

/** The nearest cell of that name, without any effect. */
export function nearestCell(cx: Context, start: Scope, name: string): Cell | undefined {
  for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
    const cell = cx.flow.read(scope, name);
    if (cell) return cell;
  }
  return undefined;
}

/** What the nearest variable of that name holds, without forcing a promise. */
export const peek = (cx: Context, scope: Scope, name: string): Shape | undefined => nearestCell(cx, scope, name)?.shape;

/** What the global environment may still hold under the name from a script that ran before this process's entry point. */
export function leftByEarlierScript(cx: Context, name: string): Shape | undefined {
  const left = cx.earlier.variables.get(name);
  return left && sessionOf(cx).parts.inherits ? imported(left.shape, cx.elsewhere) : undefined;
}

/** Whether a script beside the entry that is no part of this run, and may have run before it, assigns the global. */
export function isAssignedElsewhere(cx: Context, name: string, asFunction: boolean): boolean {
  const assignments = cx.workspace.assignmentsBeside(cx.entry, name);
  if (!assignments.length || !sessionOf(cx).parts.inherits) return false;
  const isOwn = (path: string): boolean => [...cx.seen.scripts].some((script) => script.path === path);
  return assignments.some(({ path, isFunction }) => isFunction === asFunction && !isOwn(path));
}
