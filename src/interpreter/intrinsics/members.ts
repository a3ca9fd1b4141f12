/** `$` and `[[` on environments, on the objects that are environments, and on their generators. */
import { joinAll, NULL, optionOf, type Shape, stringOf, unknown } from '../../../lattice/index.js';
import { bind, definitionFor, scopesOf } from '../semantics/binding.js';
import { callValue } from '../semantics/calling.js';
import { either, maybe } from '../solver/paths.js';
import type { Context, Intrinsics, RowCall } from '../state/context.js';
import { MadeFunction } from '../state/handles.js';
import type { OpenDefinition } from '../state/recorder.js';
import { type Argument, type Scope, valueArgument } from '../state/scope.js';
import { member, traceOfAssigned, UNKNOWN_ENVIRONMENT, writeVariable } from './variables.js';

const NOT_DECLARED = unknown('a member that the class does not declare');

const activeKey = (name: string): string => `\0active ${name}`;

/** A member that calls a function whenever it is read or written. */
export function declareActive(cx: Context, scope: Scope, name: string, fn: Shape): void {
  bind(cx, scope, name, unknown('an active member that is not reached by `$`'));
  bind(cx, scope, activeKey(name), fn);
}

function callActive(call: RowCall, cx: Context, scope: Scope, args: readonly Argument[]): Shape | undefined {
  const name = stringOf(call.args[1]?.shape);
  const fn = scope.instance && name !== undefined ? cx.flow.read(scope, activeKey(name))?.shape : undefined;
  return fn && callValue(cx, fn, args, { ...call.site, direct: false });
}

/** A reference class keeps its methods in the parent of its fields. */
function holderOf(cx: Context, scope: Scope, name: string | undefined): Scope {
  const { instance, parent } = scope;
  const isMethod = name !== undefined && instance?.methods.has(name) === true && !cx.flow.read(scope, name);
  return isMethod && parent?.instance === instance ? parent : scope;
}

export function updateOrigin(call: RowCall, cx: Context): OpenDefinition | undefined {
  let binder = call.node.parent;
  while (binder?.kind === 'call') binder = binder.parent;
  // The origin is the update of the variable that holds the environment; its shape is not the member's.
  const update = binder?.kind === 'assign' ? definitionFor(cx, binder) : undefined;
  const origin = update && cx.recorder.unnamedDefinition(update.node, update.binder);
  for (const source of update?.sources ?? []) origin?.sources.add(source);
  return origin;
}

export const MEMBERS = {
  'get member'(call, cx) {
    const scopes = optionOf(call.shape('x'), 'environment')?.targets as readonly Scope[] | undefined;
    const name = call.args[1]?.shape ?? UNKNOWN_ENVIRONMENT;
    if (!scopes) return UNKNOWN_ENVIRONMENT;
    const read = (scope: Scope): Shape =>
      callActive(call, cx, scope, []) ??
      member(call, cx, name, holderOf(cx, scope, stringOf(name)), scope.instance ? NOT_DECLARED : NULL);
    return scopes.some(({ instance }) => instance) ? either(cx, scopes, read) : joinAll(scopes.map(read));
  },

  'set member'(call, cx) {
    const [scopes, value] = [scopesOf(cx, call.shape('x')), call.shape('value')];
    const origin = updateOrigin(call, cx);
    const passed = [valueArgument(value, undefined, call.arg('value')?.code)];
    const plain = scopes.filter((scope) => {
      const set = (): Shape => callActive(call, cx, scope, passed) ?? NOT_DECLARED;
      return (scopes.length === 1 || !scope.instance ? set() : maybe(cx, set)) === NOT_DECLARED;
    });
    const written = plain.length === 1 && scopes.length > 1 ? [...plain, cx.flow.newScope(undefined)] : plain;
    writeVariable(cx, written, call.args[1]?.shape ?? UNKNOWN_ENVIRONMENT, value, origin, traceOfAssigned(call));
    return call.shape('x');
  },

  'generator member'(call) {
    const name = stringOf(call.args[1]?.shape);
    const members = optionOf(call.shape('x'), 'function')?.targets?.map(
      (target) => (target instanceof MadeFunction ? target.member?.(name) : undefined) ?? NOT_DECLARED,
    );
    return members ? joinAll(members) : call.unknown('a member of a function that may have a class');
  },
} satisfies Partial<Intrinsics>;
