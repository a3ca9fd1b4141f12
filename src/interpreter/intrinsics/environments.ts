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
  UNKNOWN_MEMBER,
  UNREACHABLE,
  withRowCount,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { computedAmong, tableArgument } from '../../models/dialects/base/dialect.js';
import { mentionsCall } from '../../models/dialects/formula/formula.js';
import { ANY_NAME, bindIn, bindUnknown, scopesOf } from '../semantics/binding.js';
import { cellsIn, force } from '../semantics/lookup.js';
import { inMask } from '../semantics/masks.js';
import { exposedScope } from '../semantics/names.js';
import { either, inReturnScope } from '../solver/paths.js';
import { type Context, type Intrinsics, type RowCall, stamped } from '../state/context.js';
import { codeHandleOf, environmentShape, functionShape } from '../state/handles.js';
import type { OpenDefinition } from '../state/recorder.js';
import { Closure, type Scope, WILDCARD_VALUE } from '../state/scope.js';
import { memberOf } from '../trace.js';

/** A scope in which anything may be bound, standing in for one that is not known. */
function opaqueScope(cx: Context, call: RowCall): Scope {
  const scope = cx.flow.newScope(undefined);
  bindUnknown(cx, scope, ANY_NAME, stamped(cx, unknown('a variable of an environment that is not known'), call.node));
  return scope;
}

export function onlyScope(environment: Shape): Scope | undefined {
  const [scope, other] = environment.kind === 'environment' ? (environment.targets ?? []) : [];
  return other ? undefined : (scope as Scope | undefined);
}

function newEnvironment(call: RowCall, cx: Context): Shape {
  const parent = call.has('parent') ? (onlyScope(call.shape('parent')) ?? opaqueScope(cx, call)) : call.scope;
  return exposedScope(cx, cx.flow.newScope(parent));
}

/** Binds the members of a list or the columns of a dataset as variables. */
export function bindMembers(call: RowCall, cx: Context, source: Shape, scopes: readonly Scope[]): void {
  const fields = 'fields' in source ? source.fields : undefined;
  const member = (shape: Shape): Shape => (source.kind === 'dataset' ? withRowCount(shape, source.rows) : shape);
  const from = (definition: OpenDefinition): OpenDefinition => {
    if (call.first?.code) definition.sources.add(call.first.code.expr);
    return definition;
  };
  if (!fields || !isClosed(fields)) {
    const rest =
      fields?.rest ?? stamped(cx, call.unknown(`a variable that \`${call.name}\` may have bound`), call.node);
    for (const scope of scopes)
      bindUnknown(cx, scope, ANY_NAME, member(rest), from(cx.recorder.unnamedDefinition(call.node)), call.first?.trace);
  }
  for (const { name, shape, optional } of fields?.entries ?? []) {
    if (name === '') continue;
    const definition = from(
      scopes.includes(cx.position.process.searchPath)
        ? cx.recorder.unnamedDefinition(call.node)
        : cx.recorder.definition(cx.privacy.shown(name), 'load', call.node, call.node),
    );
    bindIn(
      cx,
      optional ? [...scopes, cx.flow.newScope(undefined)] : scopes,
      name,
      member(shape),
      definition,
      call.first?.trace && memberOf(call.first.trace, name),
    );
  }
}

/** Evaluates code as `eval(code, where)` does: in an environment, or among the members of a list or dataset. */
export function evaluateIn(call: RowCall, cx: Context, body: readonly Expr[], where: Shape, enclosure: Scope): Shape {
  const run = (scope: Scope): Shape =>
    inReturnScope(cx, scope, () => body.map((expr) => cx.evaluate(expr, scope)).at(-1) ?? NULL);
  if (where.kind !== 'environment') return inMask(cx, enclosure, { data: where }, run);
  return either(
    cx,
    where.targets ? scopesOf(cx, where) : [opaqueScope(cx, call), ...cx.position.process.explicitScopes],
    run,
  );
}

function asList(cx: Context, scope: Scope): Shape {
  const entries = cellsIn(cx, scope)
    .filter(({ variable }) => variable.name !== '...')
    .map((cell) => ({
      name: cell.variable.name,
      shape: force(cx, cell),
      optional: cell.partial || cell.variable.name.startsWith('.'),
    }));
  const rest = scope.instance ? UNKNOWN_MEMBER : (cx.flow.read(scope, WILDCARD_VALUE)?.shape ?? UNREACHABLE);
  return entries.length === 0 && rest.kind === 'unreachable' ? list([]) : listWith(looseFields(entries, rest));
}

export function parentFrame(call: RowCall, cx: Context): Shape {
  cx.flow.dependsOnCaller();
  let scope: Scope | undefined = call.scope.home;
  const generations = call.number('n', 1);
  if (generations === undefined) return ANY_ENVIRONMENT;
  for (let i = 0; i < generations && scope && scope !== cx.position.process.global; i++)
    scope = scope.frame?.caller?.home;
  return scope ? exposedScope(cx, scope) : ANY_ENVIRONMENT;
}

/** The environment that `pos = 1`, `as.environment(x)` and their like mean. */
export function positionalEnvironment(call: RowCall, cx: Context, position: Shape): Shape {
  if (numberOf(position) === 1 || stringOf(position) === '.GlobalEnv')
    return exposedScope(cx, cx.position.process.global);
  if (numberOf(position) === -1) return environmentShape(call.scope.home);
  return optionOf(position, 'environment') ?? ANY_ENVIRONMENT;
}

export const ENVIRONMENTS = {
  'new.env': newEnvironment,
  globalenv: (_call, cx) => exposedScope(cx, cx.position.process.global),
  emptyenv: (_call, cx) => environmentShape(cx.flow.newScope(undefined)),
  'parent.frame': parentFrame,

  environment(call, cx) {
    const fn = call.shape('fun', NULL);
    if (fn.kind === 'null') return exposedScope(cx, call.scope.home);
    const targets = fn.kind === 'function' ? fn.targets : fn.kind === 'formula' ? [codeHandleOf(fn)] : undefined;
    const scopeOf = (target: unknown): Scope | undefined => (target as Partial<Closure> | undefined)?.scope;
    return joinAll(
      targets?.map(scopeOf).map((scope) => (scope ? exposedScope(cx, scope) : orNull(ANY_ENVIRONMENT))) ?? [
        orNull(ANY_ENVIRONMENT),
      ],
    );
  },

  'environment<-'(call, cx) {
    const fn = call.shape('fun');
    const formula = fn.kind === 'formula' ? call.codeOf(fn) : undefined;
    if (formula) return call.quote({ ...formula, scope: onlyScope(call.shape('value')) ?? opaqueScope(cx, call) });
    const [target, other] = fn.kind === 'function' ? (fn.targets ?? []) : [];
    if (!(target instanceof Closure) || other) return fn.kind === 'function' ? { kind: 'function' } : fn;
    return functionShape(new Closure(target.fn, onlyScope(call.shape('value')) ?? opaqueScope(cx, call)));
  },

  'parent.env'(call, cx) {
    const parent = onlyScope(call.shape('env'))?.parent;
    return parent && parent !== cx.position.process.searchPath ? exposedScope(cx, parent.home) : ANY_ENVIRONMENT;
  },

  'as.environment'(call, cx) {
    const source = call.shape('x');
    if (source.kind !== 'list' && source.kind !== 'dataset') return positionalEnvironment(call, cx, source);
    const scope = cx.flow.newScope(undefined);
    bindMembers(call, cx, source, [scope]);
    return exposedScope(cx, scope);
  },

  list2env(call, cx) {
    const given = call.shape('envir', NULL);
    const environment = given.kind === 'null' ? newEnvironment(call, cx) : given;
    bindMembers(call, cx, call.shape('x'), scopesOf(cx, environment));
    return optionOf(environment, 'environment') ?? ANY_ENVIRONMENT;
  },

  'as.list.environment'(call, cx) {
    const scopes = optionOf(call.shape('x'), 'environment')?.targets as readonly Scope[] | undefined;
    return scopes ? joinAll(scopes.map((scope) => asList(cx, scope))) : listWith(looseFields([], call.unknown()));
  },

  local(call, cx) {
    const code = call.arg('expr')?.code;
    if (!code) return call.shape('expr');
    return evaluateIn(
      call,
      cx,
      [code.expr],
      call.arg('envir')?.shape ?? environmentShape(cx.flow.newScope(call.scope)),
      call.scope,
    );
  },

  with(call, cx) {
    const code = call.arg('expr')?.code;
    if (!code) return call.shape('expr');
    // A `return` in the code ends only `with`, which a model's own evaluation cannot follow.
    const table = call.traces && !mentionsCall(code.expr, 'return') ? tableArgument(call, 'data') : undefined;
    if (!table) return evaluateIn(call, cx, [code.expr], call.shape('data'), code.scope);
    const { shape, from } = computedAmong(call, table, code);
    call.dependsOn(from);
    return shape;
  },
} satisfies Partial<Intrinsics>;
