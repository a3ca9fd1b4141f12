/** Calls that run another file's code in this process. */
import { list, optionOf, scalar, type Shape, truthOf } from '../../../lattice/index.js';
import type { Script } from '../../flowr/syntax.js';
import { topLevelAround } from '../../flowr/walk.js';
import { onlySetsUp } from '../../project/layouts/profile.js';
import { parentOf } from '../../project/paths.js';
import { sourceScript } from '../calls/scripts.js';
import { scopesOf } from '../semantics/binding.js';
import { inDirectory } from '../semantics/directory.js';
import { scriptsAt } from '../semantics/file-accesses.js';
import { runUnseenScript } from '../semantics/unseen-code.js';
import { either } from '../solver/paths.js';
import type { Context, Intrinsics, RowCall } from '../state/context.js';
import type { Scope, Site } from '../state/scope.js';
import { holding, NOTHING } from '../trace.js';

/** The scopes that an argument such as `local` or `envir` names. */
export function homesOf(call: RowCall, cx: Context, byDefault: Scope): readonly Scope[] {
  const { global } = cx.position.process;
  const where = call.arg('local') ?? call.arg('envir');
  if (!where) return [byDefault];
  const local = truthOf(where.shape);
  if (local !== undefined) return [local ? call.scope.home : global];
  return optionOf(where.shape, 'environment') ? scopesOf(cx, where.shape) : [call.scope.home, global];
}

function runEach(
  call: RowCall,
  cx: Context,
  scripts: readonly (Script | undefined)[],
  homes: readonly Scope[],
  inOwnFolder: boolean,
): Shape {
  const run = (script: Script | undefined, site: Site): Shape => {
    if (!script) return runUnseenScript(cx, call.first?.shape, site);
    if (!inOwnFolder) return sourceScript(cx, script, site);
    return inDirectory(cx, parentOf(script.path), () => sourceScript(cx, script, site));
  };
  return either(cx, scripts, (script) => either(cx, homes, (scope) => run(script, { ...call.site, scope })));
}

export const SOURCING = {
  source(call, cx) {
    if (onlySetsUp(topLevelAround(call.node))) return call.unknown();
    const scripts = scriptsAt(cx, call.node, 'source', call.shape('file'), call.string('encoding'));
    const homes = homesOf(call, cx, cx.position.process.global);
    const run = (): Shape => runEach(call, cx, scripts, homes, call.flag('chdir', false) === true);
    const [value, trace] = cx.flow.tracer?.apart(run) ?? [run()];
    if (trace && trace !== NOTHING) cx.flow.tracer?.give(holding(trace));
    const hasValue = call.name === 'source' && scripts.every((script) => script?.body.length);
    return hasValue ? list({ value, visible: scalar('bool') }) : call.unknown();
  },
} satisfies Partial<Intrinsics>;
