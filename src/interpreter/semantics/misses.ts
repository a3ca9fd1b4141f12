/** Notes the look-ups that find nothing. They change no state and no shape, so that the run goes on as before. */
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo } from '../../flowr/walk.js';
import type { Miss } from '../facts.js';
import { type Context, packagesOf, sessionOf } from '../state/context.js';
import type { Scope } from '../state/scope.js';
import { findFunction, type Found, nearestCell } from './lookup.js';

type Sought = Pick<Miss, 'kind' | 'name' | 'node'> & Partial<Pick<Miss, 'namespace' | 'mayBeHidden' | 'amongColumns'>>;

export function noteMiss(cx: Context, sought: Sought): void {
  const { recorder, position } = cx;
  if (position.afterEnd || recorder.inDeadCode || sought.node.script.computed) return;
  const key = `${sought.node.id} ${sought.name}`;
  if (recorder.misses.has(key)) return;
  const { packages, ranUnseenScript, inherits } = sessionOf(cx).parts;
  recorder.misses.set(key, {
    mayBeHidden: false,
    amongColumns: false,
    ...sought,
    context: position.chain,
    scripts: cx.seen.scripts,
    packages: packages.all,
    afterUnseenCode: ranUnseenScript || !packages.complete,
    inherits,
  });
}

/** No variable surely has the name, and no attached package has. */
export function noteUnbound(
  cx: Context,
  kind: 'variable' | 'function',
  name: string,
  node: Expr,
  scope: Scope,
  { shape, origins }: Found,
): void {
  if (origins.some((origin) => origin.name === name)) return;
  const mayBeHidden = shape.kind !== 'unreachable';
  const amongColumns = scope.find(({ mask }) => mask?.data) !== undefined;
  // `get0` and `e$x` take a name that is not there; and a name among unknown columns is most likely one of them.
  const isAllowed =
    node.kind === 'call' ? !isCallTo(node, 'get') : mayBeHidden && amongColumns && !isCallTo(node.parent, '$');
  if (kind === 'function' || !isAllowed) noteMiss(cx, { kind, name, node, mayBeHidden, amongColumns });
}

export function noteIfMissing(cx: Context, node: Expr, scope: Scope, name: string): void {
  const cell = scope.mask ? undefined : nearestCell(cx, scope, name);
  if (cell?.missing === true && !cell.promise && cell.shape.kind === 'unreachable')
    noteMiss(cx, { kind: 'argument', name, node });
}

/** The parser has turned the pipe into a call, but R still has to find the operator. */
export function lookUpPipe(cx: Context, node: Expr, operator: string, scope: Scope): void {
  if (operator === '|>' || packagesOf(cx).functionsNamed(operator, cx.models).length > 0) return;
  const found = findFunction(cx, scope, operator, () => true);
  if (!found.bound) noteUnbound(cx, 'function', operator, node, scope, found);
}
