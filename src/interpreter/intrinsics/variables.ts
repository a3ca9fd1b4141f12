/** Variables that are named by strings: `assign`, `get`, `rm` and their like. */
import {
  ANY_COUNT,
  constant,
  fitsAffixes,
  join,
  joinAll,
  lengthOf,
  list,
  listOf,
  NULL,
  optionOf,
  scalar,
  type Shape,
  stringOf,
  stringsOf,
  unknown,
  UNREACHABLE,
  vector,
} from '../../../lattice/index.js';
import { calleeName, nameOrString } from '../../flowr/walk.js';
import { bindIn, bindUnknown, outerHomes, scopesOf } from '../semantics/binding.js';
import { cellsIn, findValue, force, forceWildcard } from '../semantics/lookup.js';
import { readVariable } from '../semantics/names.js';
import { paySweep, sweep, sweepsAreSpent } from '../semantics/sweeps.js';
import { isModelled } from '../../models/table.js';
import { computedFunction, lookedUp } from '../semantics/unknown-calls.js';
import { changeSession, type Context, type Intrinsics, type RowCall } from '../state/context.js';
import { environmentShape } from '../state/handles.js';
import type { OpenDefinition } from '../state/recorder.js';
import { type Cell, type Scope, WILDCARD_VALUE } from '../state/scope.js';
import { positionalEnvironment } from './environments.js';
import { chosenBy, extentOf, holding, oneOf, type Trace } from '../trace.js';

export const UNKNOWN_ENVIRONMENT = unknown('a variable of an environment that is not known');

function lostVariable(cx: Context): Shape {
  cx.flow.tracer?.lost(UNKNOWN_ENVIRONMENT);
  return UNKNOWN_ENVIRONMENT;
}

/** `undefined` where the call names an environment that is not known. */
function targetScopes(call: RowCall, cx: Context): readonly Scope[] | undefined {
  const given = call.arg('envir') ?? call.arg('pos') ?? call.arg('where');
  if (!given) return [call.scope.home];
  cx.flow.dependsOnTiming();
  return optionOf(positionalEnvironment(call, cx, given.shape), 'environment')?.targets as readonly Scope[] | undefined;
}

/** Of the value that `assign` or `$<-` binds. The name and the environment decide which variable gets it. */
export function traceOfAssigned(call: RowCall): Trace | undefined {
  const value = call.arg('value');
  const choices = call.args.flatMap(({ trace, value: shape }, at) => {
    if (!trace || call.args[at] === value) return [];
    return shape?.kind === 'environment' ? extentOf(trace) : trace;
  });
  return value?.trace && chosenBy(value.trace, oneOf(choices));
}

export function writeVariable(
  cx: Context,
  scopes: readonly Scope[],
  name: Shape,
  value: Shape,
  definition: OpenDefinition | undefined,
  trace?: Trace,
): void {
  const text = stringOf(name);
  if (text !== undefined) bindIn(cx, scopes, text, value, definition, trace);
  else for (const scope of scopes) bindUnknown(cx, scope, name, value, definition, trace && holding(trace));
}

function assign(call: RowCall, cx: Context): Shape {
  const [name, value] = [call.string('x'), call.shape('value')];
  const written = call.arg('x')?.code?.expr;
  const place = written?.kind === 'literal' ? written : call.node;
  const definition =
    name === undefined
      ? cx.recorder.unnamedDefinition(call.node)
      : cx.recorder.definition(cx.privacy.shown(name), 'assignment', place, call.node);
  const source = call.arg('value')?.code?.expr;
  if (source) definition.sources.add(source);
  let scopes = targetScopes(call, cx) ?? [...scopesOf(cx, UNKNOWN_ENVIRONMENT), cx.position.process.global];
  const inherits = call.flag('inherits', false);
  if (inherits !== false) {
    const outer =
      name === undefined ? [cx.position.process.global] : scopes.flatMap((scope) => outerHomes(cx, scope, name));
    scopes = [...new Set(inherits && name !== undefined ? outer : [...scopes, ...outer])];
  }
  writeVariable(cx, scopes, call.shape('x'), value, definition, traceOfAssigned(call));
  return value;
}

/** Among columns, `get(name)` goes to a verb or to arithmetic, and so is not called as a function later. */
function isTakenAsColumn({ node, mask }: RowCall, cx: Context): boolean {
  const user = mask?.data && node.parent?.kind === 'call' && node.parent.callee !== node ? node.parent : undefined;
  // An operand is evaluated before its operator is looked up.
  if (user?.form === 'operator') return !calleeName(user)?.startsWith('%');
  const callees = user && cx.recorder.nodes.get(user)?.callees;
  if (!callees || callees.unknown || callees.functions.size > 0 || callees.rows.size === 0) return false;
  return [...callees.rows].every(
    (row) =>
      isModelled(row) && !row.model.intrinsic && !row.signature.formals.some(({ roles }) => roles.includes('callee')),
  );
}

/** Any variable whose name fits. With nothing known of the name, that would say nothing. */
function anyVariable(call: RowCall, cx: Context, name: Shape, scope: Scope, inherits: boolean): Shape {
  const pattern = optionOf(name, 'vector');
  const tooMany = inherits ? scope.find((outer) => sweepsAreSpent(cx, outer)) : sweepsAreSpent(cx, scope);
  const lost = (): Shape => (isTakenAsColumn(call, cx) ? lookedUp(cx) : computedFunction(cx, pattern, scope));
  if ((inherits && !pattern?.affixes) || tooMany) return lost();
  let found: Shape = UNREACHABLE;
  for (let outer: Scope | undefined = scope; outer; outer = inherits ? outer.parent : undefined) {
    const cells = cellsIn(cx, outer).filter(({ variable }) => fitsAffixes(variable.name, pattern?.affixes));
    paySweep(cx, outer);
    const unseen = cx.flow.read(outer, WILDCARD_VALUE);
    for (const cell of unseen ? [...cells, unseen] : cells) {
      found = join(found, cell === unseen ? forceWildcard(cx, cell) : force(cx, cell));
      cx.recorder.use(call.node, cell.origins, false);
    }
  }
  return found.kind === 'unknown' || (found.kind === 'unreachable' && inherits) ? lost() : found;
}

/** A variable of just that environment, or `otherwise` where it may not be there. */
export function member(call: RowCall, cx: Context, name: Shape, scope: Scope, otherwise: Shape): Shape {
  cx.flow.dependsOnTiming();
  const text = stringOf(name);
  if (text === undefined) return join(anyVariable(call, cx, name, scope, false), otherwise);
  if (!cx.flow.exists(scope)) return lostVariable(cx);
  const { shape, origins, bound } = findValue(cx, scope, text, false);
  cx.recorder.use(call.node, origins, false);
  if (bound) return shape;
  // Another script may have left anything in the global environment.
  return scope === cx.position.process.global && shape.kind === 'unreachable'
    ? readVariable(cx, call.node, scope, text)
    : join(shape, otherwise);
}

function get(call: RowCall, cx: Context, name: Shape, inheritsByDefault: boolean): Shape {
  const otherwise = call.row.signature.names.includes('ifnotfound') ? call.shape('ifnotfound', NULL) : UNREACHABLE;
  const inherits = call.flag('inherits', inheritsByDefault);
  const scopes = targetScopes(call, cx);
  const text = stringOf(name);
  if (!scopes || inherits === undefined) return lostVariable(cx);
  if (call.has('mode')) return computedFunction(cx, optionOf(name, 'vector'), call.scope);
  const inScope = (scope: Scope): Shape => {
    if (!inherits) return member(call, cx, name, scope, otherwise);
    const from = scope === call.scope.home ? call.scope : scope;
    if (text === undefined) return join(anyVariable(call, cx, name, from, true), otherwise);
    return join(readVariable(cx, call.node, from, text), findValue(cx, from, text).bound ? UNREACHABLE : otherwise);
  };
  return joinAll(scopes.map(inScope));
}

function remove(call: RowCall, cx: Context): Shape {
  const listing = call.arg('list')?.code?.expr;
  const all =
    listing?.kind === 'call' &&
    cx.models.resolve(calleeName(listing) ?? '')?.model.intrinsic === 'ls' &&
    listing.args.every(({ name }) => name?.startsWith('all'));
  const listed = call.strings('list', []);
  const names = new Set([...call.dots.map((arg) => nameOrString(arg.code?.expr)), ...(listed ?? [])]);
  const scopes = targetScopes(call, cx) ?? scopesOf(cx, UNKNOWN_ENVIRONMENT);
  const given = call.shape('list');
  const affixes = given.kind === 'vector' ? given.affixes : undefined;
  const clears = all && scopes.length === 1;
  const unbind = ({ variable }: Cell): void => {
    const { name } = variable;
    if ((scopes.length === 1 && names.has(name)) || (clears && !name.startsWith('.')))
      cx.flow.write(variable, undefined);
    else if (names.has(name) || fitsAffixes(name, affixes)) cx.flow.writeWeakly(variable, undefined);
  };
  for (const scope of scopes) {
    for (const name of names) {
      const cell = name === undefined ? undefined : cx.flow.read(scope, name);
      if (cell) unbind(cell);
    }
    if (!listed) sweep(cx, scope, `remove ${clears} ${JSON.stringify(affixes)}`, unbind);
    const unseen = clears ? cx.flow.read(scope, WILDCARD_VALUE) : undefined;
    if (unseen) cx.flow.write(unseen.variable, undefined);
    if (clears && scope === cx.position.process.global) changeSession(cx, { inherits: false, ranUnseenScript: false });
  }
  return NULL;
}

export const VARIABLES = {
  assign,
  rm: remove,
  get: (call, cx) => get(call, cx, call.shape('x'), true),

  mget(call, cx) {
    const names = stringsOf(call.shape('x'));
    if (!names) return listOf(get(call, cx, call.shape('x'), false), lengthOf(call.shape('x')));
    const found = (shape: Shape): Shape => (shape.kind === 'unreachable' ? call.unknown() : shape);
    return list(names.map((name) => ({ name, shape: found(get(call, cx, constant(name), false)) })));
  },

  exists(call, cx) {
    const name = call.string('x');
    const scopes = call.has('mode') ? undefined : targetScopes(call, cx);
    const inherits = call.flag('inherits', true) === true;
    const surely = name !== undefined && scopes?.every((scope) => findValue(cx, scope, name, inherits).bound);
    return surely ? constant(true) : scalar('bool');
  },

  ls(call) {
    // A literal start, unless a repetition or an alternative follows.
    const prefix = /^\^(\w+)(?![\w*?{])[^|]*$/.exec(call.string('pattern') ?? '')?.[1];
    return vector('string', ANY_COUNT, { affixes: prefix ? { prefix, suffix: '' } : undefined });
  },

  /** The value is computed when it is first read, which may be in any later state. */
  delayedAssign(call, cx) {
    const environment = call.shape('assign.env', call.shape('env', environmentShape(call.scope.home)));
    const lost = unknown(`a variable that \`${call.name}\` computes when it is read`);
    writeVariable(cx, scopesOf(cx, environment), call.first?.shape ?? lost, lost, undefined);
    return NULL;
  },
} satisfies Partial<Intrinsics>;
