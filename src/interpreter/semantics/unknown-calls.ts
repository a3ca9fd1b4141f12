/** Calls to code that cannot be seen: what it may do with its arguments, and no more. */
import {
  fitsAffixes,
  type Handle,
  join,
  NULL,
  type Shape,
  unknown,
  UNREACHABLE,
  type Vector,
} from '../../../lattice/index.js';
import { lookAhead } from '../../flowr/look-ahead.js';
import type { Expr } from '../../flowr/syntax.js';
import { repeatedly } from '../solver/fixpoint.js';
import { maybe, silently } from '../solver/paths.js';
import { type Context, escapeClosure, loosenClosures, packagesOf, sessionOf, stamped } from '../state/context.js';
import { handlesIn, MadeFunction } from '../state/handles.js';
import { type Argument, type Cell, Closure, Scope, type Site, spreadArgument } from '../state/scope.js';
import { isStatement, reassignedIn } from '../state/syntax-facts.js';
import { forgetColumns } from '../state/tables.js';
import { forgetAll, forgetData, forgetOuterTargets, writeWeakly } from './binding.js';
import { forgetFields, possibleReceivers } from './instances.js';
import { cellsIn } from './lookup.js';
import { sweep } from './sweeps.js';
import { traceUnknownCall } from './unknown-traces.js';

export const LOOKED_UP = unknown('a value that is looked up by a computed name');
const CHANGED_BY_METHOD = unknown('a field that a method which could not be followed may have changed');
const FROM_UNKNOWN_CALLER = unknown('a parameter of a function that unknown code calls');

/** Code that is not followed may call the value's functions, so that their parameters can be anything. */
export function escapeLater(cx: Context, value: Shape, except: readonly Handle[] = []): void {
  for (const handle of handlesIn(value)) {
    if (handle instanceof Closure && !except.includes(handle)) escapeClosure(cx, handle);
  }
}

export function escapeNamed(cx: Context, names: Iterable<string>, scope: Scope): void {
  for (const name of names) {
    const owner = scope.find((outer) => cx.flow.read(outer, name)?.shape.kind === 'function');
    if (owner) escapeLater(cx, cx.flow.read(owner, name)?.shape ?? NULL);
  }
}

/** Unknown code has the value: it may call its functions and write to its environments (assumption A2). */
export function escape(cx: Context, value: Shape, site: Site): void {
  for (const handle of handlesIn(value)) {
    if (handle instanceof Closure) {
      const call = (): Shape => cx.apply(handle, [spreadArgument(FROM_UNKNOWN_CALLER)], { ...site, direct: false });
      silently(cx, () => repeatedly(cx, site.node, call));
    } else if (handle instanceof MadeFunction && handle.setsVariables) {
      forgetAll(cx, handle.scope, 'the function that sets it was passed to unknown code', site.node);
    } else if (handle instanceof Scope && handle.instance) {
      const lost = stamped(cx, unknown('its object was passed to unknown code'), site.node);
      forgetFields(cx, [handle], lost);
      runLooseClosures(cx, site.scope, lost);
    } else if (handle instanceof Scope) {
      for (const { shape } of cellsIn(cx, handle)) forgetColumns(cx, shape);
      forgetAll(cx, handle, 'its environment was passed to unknown code', site.node);
    }
  }
}

/** A function of some package: it evaluates any of its arguments, or none. */
export function callUnknownFunction(
  cx: Context,
  result: Shape,
  args: readonly Argument[],
  site: Site,
  name?: string,
): Shape {
  cx.recorder.callsUnknown(site.node);
  const call = (): void => {
    const values = args.map((arg) => arg.value ?? maybe(cx, () => arg.shape));
    for (const value of values) escape(cx, value, site);
    loosenClosures(
      cx,
      values.reduce((all, value) => (value.kind === 'function' ? join(all, value) : all), UNREACHABLE),
    );
  };
  if (cx.flow.tracer) traceUnknownCall(cx, cx.flow.tracer, { args, site, result, name }, call);
  else call();
  return result;
}

/** A value that may also be a function of the source that was lost from view. */
export function callUnknownValue(cx: Context, callee: Shape, args: readonly Argument[], site: Site): Shape {
  const result = stamped(cx, callee, site.node);
  callUnknownFunction(cx, NULL, args, site);
  forgetFields(cx, possibleReceivers(cx, site), stamped(cx, CHANGED_BY_METHOD, site.node));
  if (cx.position.afterEnd) return result;
  runLooseClosures(cx, site.scope, result);
  // A constructor may keep the table for such a method.
  if (cx.seen.updatingMethods.size > 0) for (const { value } of args) if (value) forgetColumns(cx, value);
  return result;
}

/** Any function of the source that was lost from view may have run. */
function runLooseClosures(cx: Context, scope: Scope, lost: Shape): void {
  for (const closure of cx.position.process.looseClosures.values()) escapeClosure(cx, closure);
  forgetOuterTargets(cx, scope, lost);
}

export function lookedUp(cx: Context): Shape {
  cx.flow.tracer?.lost(LOOKED_UP);
  return LOOKED_UP;
}

/** The function for a computed name. Those of the source that it may be are from now on loose. */
export function computedFunction(cx: Context, name: Vector | undefined, start: Scope): Shape {
  for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
    sweep(cx, scope, `loosen ${JSON.stringify(name?.affixes)}`, (cell) => {
      if (fitsAffixes(cell.variable.name, name?.affixes)) loosenClosures(cx, cell.shape);
    });
  }
  return lookedUp(cx);
}

/** Any table in reach may have been changed by reference: the data.tables, or with `any`, all. */
export function forgetColumnsInReach(cx: Context, start: Scope, any = false): void {
  for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
    sweep(cx, scope, `forget columns ${any}`, ({ shape }) => forgetColumns(cx, shape, any));
  }
}

function isBlank(shape: Shape): boolean {
  if (shape.kind === 'dataset') return shape.rows[1] === 0;
  if (shape.kind === 'vector') return shape.length[1] === 0 || (shape.values?.every((value) => value === 0) ?? false);
  return shape.kind === 'null' || (shape.kind === 'list' && shape.length[1] === 0);
}

/** After `results <- list()` or `n <- 0`, in a script that never adds to it, other code does. */
function awaitsFilling({ variable: { name }, shape, origins }: Cell): boolean {
  const isFilledBy = ({ script }: Expr): boolean =>
    lookAhead(script, `reassigns ${name}`, (edited) => reassignedIn(edited).has(name));
  return isBlank(shape) && !origins.some(({ node }) => isFilledBy(node));
}

/**
 * A function that is called by a name of which nothing is known may be the author's own, from a script that is not
 * seen. Called for its effects, it may change the data.tables that it is given and fill what waits for that; given no
 * data, whatever is global.
 */
export function changeAsHelperMight(cx: Context, args: readonly Argument[], { node, scope }: Site): void {
  const [isUnseen, forEffects] = [sessionOf(cx).parts.ranUnseenScript, isStatement(node)];
  if (!cx.flow.alive || !(isUnseen || forEffects) || scope.find(({ mask }) => mask?.data)) return;
  // `setnames` and `setDT` also change a plain data frame.
  const reachesFrames = isUnseen && forEffects && packagesOf(cx).all.includes('data.table');
  for (const { value } of args) if (value) forgetColumns(cx, value, reachesFrames);
  if (!isUnseen || !forEffects) return;
  const lost = stamped(cx, unknown('a function of a script that could not be followed may have changed it'), node);
  const { global } = cx.position.process;
  const fill = (cell: Cell): void => {
    if (awaitsFilling(cell)) writeWeakly(cx, cx.flow.cell(cell.variable, lost));
  };
  if (args.every(({ value }) => value?.kind === 'vector')) forgetData(cx, global, lost);
  else sweep(cx, global, 'fill', fill);
}
