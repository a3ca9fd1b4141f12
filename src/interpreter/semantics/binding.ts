/** Writing variables: strongly, weakly, and where the name or the environment is not known. */
import {
  type Affixes,
  BUDGET,
  calledAs,
  fitsAffixes,
  isKind,
  join,
  MAX_ORIGINS,
  optionOf,
  scalar,
  type Shape,
  stringsOf,
  unknown,
  type Unknown,
} from '../../../lattice/index.js';
import type { Assignment, Expr } from '../../flowr/syntax.js';
import { nameOrString, rootOfTarget } from '../../flowr/walk.js';
import { cellOf, NO_ORIGINS } from '../state/cells.js';
import { activations, type Context, loosenClosures, stamped } from '../state/context.js';
import type { OpenDefinition } from '../state/recorder.js';
import { type Cell, type Scope, type Variable, WILDCARD_NAMES, WILDCARD_VALUE } from '../state/scope.js';
import { identify } from '../state/tables.js';
import { sweep, sweepsAreSpent, TOO_MANY_NAMES } from './sweeps.js';
import { memberOf, type Trace } from '../trace.js';
import { withColumnsOf } from '../state/tracer.js';

export function newCell(
  cx: Context,
  variable: Variable,
  value: Shape,
  definition?: OpenDefinition,
  from?: Trace,
): Cell {
  const shape = identify(cx, value, variable);
  if (definition) {
    cx.recorder.defined(definition, shape, cx.position.chain);
    (variable.history ??= new Set()).add(definition);
  }
  if (shape.kind === 'function' && variable.name.includes('.')) cx.seen.note(cx.seen.methodNames, variable.name);
  const { namesPastBound } = cx.seen;
  if (namesPastBound.size > 0 && variable.scope === cx.position.process.global && !isKind(shape, 'dataset', 'vector')) {
    if (namesPastBound.delete(variable.name)) cx.seen.version++;
  }
  const previous = from && cellOf(cx.flow.store, variable)?.trace;
  const trace = from && cx.flow.tracer?.assigned(variable, withColumnsOf(shape, from), previous, definition?.binder);
  return cx.flow.cell(variable, shape, definition ? [definition] : NO_ORIGINS, trace);
}

export function bind(
  cx: Context,
  scope: Scope,
  name: string,
  value: Shape,
  definition?: OpenDefinition,
  trace?: Trace,
): Shape {
  const variable = scope.variable(name);
  const cell = newCell(cx, variable, value, definition, trace);
  cx.flow.write(variable, cell);
  return cell.shape;
}

/** The write may or may not happen. */
export function writeWeakly(cx: Context, cell: Cell): void {
  cx.flow.writeWeakly(cell.variable, cell);
}

/** Binds in one of several scopes. */
export function bindIn(
  cx: Context,
  scopes: readonly Scope[],
  name: string,
  value: Shape,
  definition?: OpenDefinition,
  trace?: Trace,
): void {
  const [only] = scopes;
  if (only && scopes.length === 1) bind(cx, only, name, value, definition, trace);
  else for (const scope of scopes) writeWeakly(cx, newCell(cx, scope.variable(name), value, definition, trace));
}

/** The scopes in which `<<-`, or `assign(inherits = TRUE)`, may bind when its search starts at `start`. */
export function outerHomes(cx: Context, start: Scope | undefined, name: string): Scope[] {
  const homes: Scope[] = [];
  const { global } = cx.position.process;
  for (let scope = start; scope && scope !== global; scope = scope.parent) {
    const cell = cx.flow.read(scope, name);
    if (cell || (scope.frame && !cx.flow.exists(scope))) homes.push(scope);
    if (cell && !cell.partial) return homes;
  }
  return [...homes, global];
}

/**
 * The scopes that an environment value may be. If that is not known, it is none, or any that the program has handled as a
 * value; the first of those is then a throwaway, so that every write is weak.
 */
export function scopesOf(cx: Context, environment: Shape): readonly Scope[] {
  const targets = isKind(environment, 'environment', 'null')
    ? optionOf(environment, 'environment')?.targets
    : undefined;
  return (
    (targets as readonly Scope[] | undefined) ?? [cx.flow.newScope(undefined), ...cx.position.process.explicitScopes]
  );
}

const isLost = ({ shape }: Cell): boolean => shape.kind === 'unknown' && !shape.fallback;

/** Variables whose names the string vector `names` allows may have been bound to `value`: to the members of `holder`. */
export function bindUnknown(
  cx: Context,
  scope: Scope,
  names: Shape,
  value: Shape,
  definition?: OpenDefinition,
  holder?: Trace,
): void {
  const origins = definition ? [definition] : NO_ORIGINS;
  const cellFor = (variable: Variable, shape: Shape): Cell =>
    cx.flow.cell(
      variable,
      shape,
      origins,
      holder && cx.flow.tracer?.assigned(variable, memberOf(holder, variable.name), undefined),
    );
  const listed = stringsOf(names);
  if (listed) {
    for (const name of listed) writeWeakly(cx, cellFor(scope.variable(name), value));
    return;
  }
  const affixes = isKind(names, 'vector') ? optionOf(names, 'vector')?.affixes : undefined;
  // With the sweeps spent, what is written has to stand for all later values too.
  const written = sweepsAreSpent(cx, scope) && (value.kind !== 'unknown' || value.fallback) ? TOO_MANY_NAMES : value;
  if (written !== value) loosenClosures(cx, value);
  // A variable that is spared would not be traced to the new value.
  if (holder && sweepsAreSpent(cx, scope)) holder = undefined;
  sweep(cx, scope, `blur ${JSON.stringify(affixes)}`, (cell, sparing) => {
    if (!fitsAffixes(cell.variable.name, affixes) || (sparing && isLost(cell))) return;
    writeWeakly(cx, cellFor(cell.variable, written));
  });
  bindWildcard(cx, scope, affixes, value, origins, holder);
}

/** For the names that are not bound yet. */
function bindWildcard(
  cx: Context,
  scope: Scope,
  affixes: Affixes | undefined,
  value: Shape,
  origins: Cell['origins'],
  holder?: Trace,
): void {
  if (!scope.hasWildcard) cx.seen.version++;
  scope.hasWildcard = true;
  writeWeakly(cx, cx.flow.cell(scope.variable(WILDCARD_NAMES), { ...scalar('string'), affixes }));
  const variable = scope.variable(WILDCARD_VALUE);
  writeWeakly(
    cx,
    cx.flow.cell(variable, value, origins, holder && cx.flow.tracer?.assigned(variable, holder, undefined)),
  );
}

export const ANY_NAME: Shape = scalar('string');

export function forgetAll(cx: Context, scope: Scope, reason: string, node: Expr): void {
  bindUnknown(cx, scope, ANY_NAME, stamped(cx, unknown(reason), node));
}

/** Like `forgetAll`, but a call still finds the script's own function of that name (assumption A5). */
export function forgetData(cx: Context, scope: Scope, lost: Unknown, definition?: OpenDefinition): void {
  const origins = definition ? [definition] : NO_ORIGINS;
  sweep(cx, scope, 'forget data', (cell, sparing) => {
    if (sparing && isLost(cell)) return;
    const fallback = calledAs(cell.shape);
    if (fallback) cx.flow.write(cell.variable, { ...cell, shape: { ...lost, fallback } });
    // One that is lost already, to as many loads as are told apart, has nothing more to lose.
    else if (cell.shape.kind !== 'unknown' || cell.origins.length < MAX_ORIGINS)
      writeWeakly(cx, cx.flow.cell(cell.variable, lost, origins));
  });
  bindWildcard(cx, scope, undefined, lost, origins);
}

/** Code of the source has run unseen: whatever a `<<-` names may have changed. */
export function forgetOuterTargets(cx: Context, from: Scope, lost: Shape): void {
  if (cx.seen.outerTargets.size === 0) return;
  const scopes = new Set([
    cx.position.process.global,
    ...cx.position.process.explicitScopes,
    ...activations(cx).map(({ scope }) => scope),
  ]);
  from.find((scope) => !scopes.add(scope));
  for (const closure of cx.position.process.looseClosures.values()) closure.scope.find((scope) => !scopes.add(scope));
  cx.budget.spend(Math.floor((scopes.size * cx.seen.outerTargets.size) / BUDGET.fieldsPerUnit));
  for (const scope of scopes) {
    for (const name of cx.seen.outerTargets) {
      const cell = cx.flow.read(scope, name);
      if (!cell) continue;
      cx.flow.dependsOnCaller();
      cx.flow.write(cell.variable, { ...cell, shape: join(lost, cell.shape) });
    }
  }
}

export function definitionFor(cx: Context, node: Assignment): OpenDefinition | undefined {
  const root = rootOfTarget(node.target);
  const name = nameOrString(root);
  if (!root || name === undefined) return undefined;
  const definition = cx.recorder.definition(name, root === node.target ? 'assignment' : 'update', root, node);
  definition.sources.add(node.value);
  return definition;
}
