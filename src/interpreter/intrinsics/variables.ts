/** Variables that are named by strings: `assign`, `get`, `rm`, and `$` on an environment. */
import {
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
import { isCallTo, nameOrString } from '../../flowr/walk.js';
import { definitionFor } from '../assignment.js';
import { bindIn, bindUnknown, outerHomes, scopesOf } from '../binding.js';
import { asPartial } from '../cells.js';
import { environmentShape } from '../handles.js';
import { cellsIn, findValue, force } from '../lookup.js';
import type { Machine } from '../machine.js';
import type { ModelCall } from '../model-call.js';
import { readVariable } from '../names.js';
import type { OpenDefinition } from '../recorder.js';
import { type Scope, WILDCARD_VALUE } from '../scope.js';
import { computedFunction } from '../unknown-calls.js';
import { positionalEnvironment } from './environments.js';
import type { Intrinsics } from './intrinsic.js';

const UNKNOWN_ENVIRONMENT = unknown('a variable of an environment that is not known');

/** `undefined` where the call names an environment that is not known. */
function targetScopes(call: ModelCall, m: Machine): readonly Scope[] | undefined {
  const given = call.arg('envir') ?? call.arg('pos') ?? call.arg('where');
  if (!given) return [call.scope.home];
  m.timingEvents++;
  return optionOf(positionalEnvironment(call, m, given.shape), 'environment')?.targets as readonly Scope[] | undefined;
}

function write(
  m: Machine,
  scopes: readonly Scope[],
  name: Shape,
  value: Shape,
  definition: OpenDefinition | undefined,
): void {
  const text = stringOf(name);
  if (text !== undefined) bindIn(m, scopes, text, value, definition);
  else for (const scope of scopes) bindUnknown(m, scope, name, value, definition);
}

function assign(call: ModelCall, m: Machine): Shape {
  const [name, value] = [call.string('x'), call.shape('value')];
  const written = call.arg('x')?.code?.expr;
  const place = written?.kind === 'literal' ? written : call.node;
  const definition =
    name === undefined
      ? m.recorder.unnamedDefinition(call.node)
      : m.recorder.definition(m.privacy.shown(name), 'assignment', place, call.node);
  const source = call.arg('value')?.code?.expr;
  if (source) definition.sources.add(source);
  let scopes = targetScopes(call, m) ?? [...scopesOf(m, UNKNOWN_ENVIRONMENT), m.process.global];
  const inherits = call.flag('inherits', false);
  if (inherits !== false) {
    const outer = name === undefined ? [m.process.global] : scopes.flatMap((scope) => outerHomes(m, scope, name));
    scopes = [...new Set(inherits && name !== undefined ? outer : [...scopes, ...outer])];
  }
  write(m, scopes, call.shape('x'), value, definition);
  return value;
}

/** Any variable whose name fits. With nothing known of the name, that would say nothing. */
function anyVariable(call: ModelCall, m: Machine, name: Shape, scope: Scope, inherits: boolean): Shape {
  const pattern = optionOf(name, 'vector');
  if (inherits && !pattern?.affixes) return computedFunction(m, pattern, scope);
  let found: Shape = UNREACHABLE;
  for (let outer: Scope | undefined = scope; outer; outer = inherits ? outer.parent : undefined) {
    const cells = cellsIn(m, outer).filter(({ variable }) => fitsAffixes(variable.name, pattern?.affixes));
    const unseen = m.read(outer, WILDCARD_VALUE);
    for (const cell of unseen ? [...cells, unseen] : cells) {
      found = join(found, force(m, cell));
      m.recorder.use(call.node, cell.origins, false);
    }
  }
  return found.kind === 'unreachable' && inherits ? computedFunction(m, pattern, scope) : found;
}

/** A variable of just that environment, or `otherwise` where it may not be there. */
function member(call: ModelCall, m: Machine, name: Shape, scope: Scope, otherwise: Shape): Shape {
  m.timingEvents++;
  const text = stringOf(name);
  if (text === undefined) return join(anyVariable(call, m, name, scope, false), otherwise);
  if (!m.exists(scope)) return UNKNOWN_ENVIRONMENT;
  const { shape, origins, bound } = findValue(m, scope, text, false);
  m.recorder.use(call.node, origins, false);
  if (bound) return shape;
  // Another script may have left anything in the global environment.
  return scope === m.process.global && shape.kind === 'unreachable'
    ? readVariable(m, call.node, scope, text)
    : join(shape, otherwise);
}

function get(call: ModelCall, m: Machine, name: Shape): Shape {
  const otherwise = call.name === 'get' ? UNREACHABLE : call.shape('ifnotfound', NULL);
  const inherits = call.flag('inherits', call.name !== 'mget');
  const scopes = targetScopes(call, m);
  const text = stringOf(name);
  if (!scopes || inherits === undefined) return UNKNOWN_ENVIRONMENT;
  if (call.has('mode')) return computedFunction(m, optionOf(name, 'vector'), call.scope);
  const inScope = (scope: Scope): Shape => {
    if (!inherits) return member(call, m, name, scope, otherwise);
    const from = scope === call.scope.home ? call.scope : scope;
    if (text === undefined) return join(anyVariable(call, m, name, from, true), otherwise);
    return join(readVariable(m, call.node, from, text), findValue(m, from, text).bound ? UNREACHABLE : otherwise);
  };
  return joinAll(scopes.map(inScope));
}

function remove(call: ModelCall, m: Machine): Shape {
  const listing = call.arg('list')?.code?.expr;
  const all = isCallTo(listing, 'ls', 'objects') && listing.args.every(({ name }) => name?.startsWith('all'));
  const listed = call.strings('list', []);
  const names = new Set([...call.dots.map((arg) => nameOrString(arg.code?.expr)), ...(listed ?? [])]);
  const scopes = targetScopes(call, m) ?? scopesOf(m, UNKNOWN_ENVIRONMENT);
  for (const scope of scopes) {
    const cells = listed
      ? [...names].flatMap((name) => (name === undefined ? [] : (m.read(scope, name) ?? [])))
      : cellsIn(m, scope);
    for (const cell of cells) {
      const { name } = cell.variable;
      const surely = scopes.length === 1 && (names.has(name) || (all && !name.startsWith('.')));
      m.write(cell.variable, surely ? undefined : asPartial(cell));
    }
    const unseen = all && scopes.length === 1 ? m.read(scope, WILDCARD_VALUE) : undefined;
    if (unseen) m.write(unseen.variable, undefined);
  }
  return NULL;
}

export const VARIABLES: Intrinsics = {
  assign,
  rm: remove,
  get: (call, m) => get(call, m, call.shape('x')),

  mget(call, m) {
    const names = stringsOf(call.shape('x'));
    if (!names) return listOf(get(call, m, call.shape('x')), lengthOf(call.shape('x')));
    const found = (shape: Shape): Shape => (shape.kind === 'unreachable' ? call.unknown() : shape);
    return list(names.map((name) => ({ name, shape: found(get(call, m, constant(name))) })));
  },

  exists(call, m) {
    const name = call.string('x');
    const scopes = call.has('mode') ? undefined : targetScopes(call, m);
    const inherits = call.flag('inherits', true) === true;
    const surely = name !== undefined && scopes?.every((scope) => findValue(m, scope, name, inherits).bound);
    return surely ? constant(true) : scalar('bool');
  },

  ls: () => vector('string'),

  'get member'(call, m) {
    const scopes = optionOf(call.shape('x'), 'environment')?.targets as readonly Scope[] | undefined;
    const name = call.args[1]?.shape ?? UNKNOWN_ENVIRONMENT;
    return scopes ? joinAll(scopes.map((scope) => member(call, m, name, scope, NULL))) : UNKNOWN_ENVIRONMENT;
  },

  'set member'(call, m) {
    let binder = call.node.parent;
    while (binder?.kind === 'call') binder = binder.parent;
    // The origin is the update of the variable that holds the environment; its shape is not the member's.
    const update = binder?.kind === 'assign' ? definitionFor(m, binder) : undefined;
    const origin = update && m.recorder.unnamedDefinition(update.node, update.binder);
    for (const source of update?.sources ?? []) origin?.sources.add(source);
    write(m, scopesOf(m, call.shape('x')), call.args[1]?.shape ?? UNKNOWN_ENVIRONMENT, call.shape('value'), origin);
    return call.shape('x');
  },

  /** The value is computed when it is first read, which may be in any later state. */
  delayedAssign(call, m) {
    const environment = call.shape('assign.env', call.shape('env', environmentShape(call.scope.home)));
    const lost = unknown(`a variable that \`${call.name}\` computes when it is read`);
    write(m, scopesOf(m, environment), call.first?.shape ?? lost, lost, undefined);
    return NULL;
  },
};
