/** Environments as values, and code that runs in other environments. */
import {
  ANY_ENVIRONMENT,
  isClosed,
  joinAll,
  list,
  listWith,
  looseFields,
  NULL,
  numberOf,
  optionOf,
  orNull,
  type Shape,
  stringOf,
  unknown,
  UNREACHABLE,
  withRowCount,
} from '../../../lattice/index.js';
import { ANY_NAME, bindIn, bindUnknown, scopesOf, stamped } from '../binding.js';
import { evaluate, inMask } from '../evaluate.js';
import { codeHandleOf, environmentShape, functionShape } from '../handles.js';
import { cellsIn, force } from '../lookup.js';
import type { Machine } from '../machine.js';
import type { ModelCall } from '../model-call.js';
import { exposedScope } from '../names.js';
import { either, inReturnScope } from '../paths.js';
import type { OpenDefinition } from '../recorder.js';
import { Closure, type Scope, WILDCARD_VALUE } from '../scope.js';
import type { Expr } from '../../flowr/syntax.js';
import type { Intrinsics } from './intrinsic.js';

/** A scope in which anything may be bound, standing in for one that is not known. */
function opaqueScope(m: Machine, call: ModelCall): Scope {
  const scope = m.newScope(undefined);
  bindUnknown(m, scope, ANY_NAME, stamped(m, unknown('a variable of an environment that is not known'), call.node));
  return scope;
}

function onlyScope(environment: Shape): Scope | undefined {
  const [scope, other] = environment.kind === 'environment' ? (environment.targets ?? []) : [];
  return other ? undefined : (scope as Scope | undefined);
}

function newEnvironment(call: ModelCall, m: Machine): Shape {
  const parent = call.has('parent') ? (onlyScope(call.shape('parent')) ?? opaqueScope(m, call)) : call.scope;
  return exposedScope(m, m.newScope(parent));
}

/** Binds the members of a list or the columns of a dataset as variables. */
export function bindMembers(call: ModelCall, m: Machine, source: Shape, scopes: readonly Scope[]): void {
  const fields = 'fields' in source ? source.fields : undefined;
  const member = (shape: Shape): Shape => (source.kind === 'dataset' ? withRowCount(shape, source.rows) : shape);
  const from = (definition: OpenDefinition): OpenDefinition => {
    if (call.first?.code) definition.sources.add(call.first.code.expr);
    return definition;
  };
  if (!fields || !isClosed(fields)) {
    const rest = fields?.rest ?? stamped(m, call.unknown(`a variable that \`${call.name}\` may have bound`), call.node);
    for (const scope of scopes)
      bindUnknown(m, scope, ANY_NAME, member(rest), from(m.recorder.unnamedDefinition(call.node)));
  }
  for (const { name, shape, optional } of fields?.entries ?? []) {
    if (name === '') continue;
    const definition = from(
      scopes.includes(m.process.searchPath)
        ? m.recorder.unnamedDefinition(call.node)
        : m.recorder.definition(m.privacy.shown(name), 'load', call.node, call.node),
    );
    bindIn(m, optional ? [...scopes, m.newScope(undefined)] : scopes, name, member(shape), definition);
  }
}

/** Evaluates code as `eval(code, where)` does: in an environment, or among the members of a list or dataset. */
export function evaluateIn(call: ModelCall, m: Machine, body: readonly Expr[], where: Shape, enclosure: Scope): Shape {
  const run = (scope: Scope): Shape =>
    inReturnScope(m, scope, () => body.map((expr) => evaluate(m, expr, scope)).at(-1) ?? NULL);
  if (where.kind !== 'environment') return inMask(m, enclosure, { data: where }, run);
  return either(m, where.targets ? scopesOf(m, where) : [opaqueScope(m, call), ...m.process.explicitScopes], run);
}

function asList(m: Machine, scope: Scope): Shape {
  const entries = cellsIn(m, scope)
    .filter(({ variable }) => variable.name !== '...')
    .map((cell) => ({
      name: cell.variable.name,
      shape: force(m, cell),
      optional: cell.partial === true || cell.variable.name.startsWith('.'),
    }));
  const rest = m.read(scope, WILDCARD_VALUE)?.shape ?? UNREACHABLE;
  return entries.length === 0 && rest.kind === 'unreachable' ? list([]) : listWith(looseFields(entries, rest));
}

export function parentFrame(call: ModelCall, m: Machine): Shape {
  m.dependsOnCaller();
  let scope: Scope | undefined = call.scope.home;
  const generations = call.number('n', 1);
  if (generations === undefined) return ANY_ENVIRONMENT;
  for (let i = 0; i < generations && scope && scope !== m.process.global; i++) scope = scope.frame?.caller?.home;
  return scope ? exposedScope(m, scope) : ANY_ENVIRONMENT;
}

/** The environment that `pos = 1`, `as.environment(x)` and their like mean. */
export function positionalEnvironment(call: ModelCall, m: Machine, position: Shape): Shape {
  if (numberOf(position) === 1 || stringOf(position) === '.GlobalEnv') return exposedScope(m, m.process.global);
  if (numberOf(position) === -1) return environmentShape(call.scope.home);
  return optionOf(position, 'environment') ?? ANY_ENVIRONMENT;
}

export const ENVIRONMENTS: Intrinsics = {
  'new.env': newEnvironment,
  globalenv: (_call, m) => exposedScope(m, m.process.global),
  emptyenv: (_call, m) => environmentShape(m.newScope(undefined)),
  'parent.frame': parentFrame,

  environment(call, m) {
    const fn = call.shape('fun', NULL);
    if (fn.kind === 'null') return exposedScope(m, call.scope.home);
    const targets = fn.kind === 'function' ? fn.targets : fn.kind === 'formula' ? [codeHandleOf(fn)] : undefined;
    const scopeOf = (target: unknown): Scope | undefined => (target as Partial<Closure> | undefined)?.scope;
    return joinAll(
      targets?.map(scopeOf).map((scope) => (scope ? exposedScope(m, scope) : orNull(ANY_ENVIRONMENT))) ?? [
        orNull(ANY_ENVIRONMENT),
      ],
    );
  },

  'environment<-'(call, m) {
    const fn = call.shape('fun');
    const formula = fn.kind === 'formula' ? call.codeOf(fn) : undefined;
    if (formula) return call.quote({ ...formula, scope: onlyScope(call.shape('value')) ?? opaqueScope(m, call) });
    const [target, other] = fn.kind === 'function' ? (fn.targets ?? []) : [];
    if (!(target instanceof Closure) || other) return fn.kind === 'function' ? { kind: 'function' } : fn;
    return functionShape(new Closure(target.fn, onlyScope(call.shape('value')) ?? opaqueScope(m, call)));
  },

  'parent.env'(call, m) {
    const parent = onlyScope(call.shape('env'))?.parent;
    return parent && parent !== m.process.searchPath ? exposedScope(m, parent.home) : ANY_ENVIRONMENT;
  },

  'as.environment'(call, m) {
    const source = call.shape('x');
    if (source.kind !== 'list' && source.kind !== 'dataset') return positionalEnvironment(call, m, source);
    const scope = m.newScope(undefined);
    bindMembers(call, m, source, [scope]);
    return exposedScope(m, scope);
  },

  list2env(call, m) {
    const given = call.shape('envir', NULL);
    const environment = given.kind === 'null' ? newEnvironment(call, m) : given;
    bindMembers(call, m, call.shape('x'), scopesOf(m, environment));
    return optionOf(environment, 'environment') ?? ANY_ENVIRONMENT;
  },

  'as.list.environment'(call, m) {
    const scopes = optionOf(call.shape('x'), 'environment')?.targets as readonly Scope[] | undefined;
    return scopes ? joinAll(scopes.map((scope) => asList(m, scope))) : listWith(looseFields([], call.unknown()));
  },

  local(call, m) {
    const code = call.arg('expr')?.code;
    if (!code) return call.shape('expr');
    return evaluateIn(
      call,
      m,
      [code.expr],
      call.arg('envir')?.shape ?? environmentShape(m.newScope(call.scope)),
      call.scope,
    );
  },

  with(call, m) {
    const code = call.arg('expr')?.code;
    return code ? evaluateIn(call, m, [code.expr], call.shape('data'), code.scope) : call.shape('expr');
  },
};
