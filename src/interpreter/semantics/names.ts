/** What a name evaluates to, once the program's own variables have been searched. */
import { join, joinAll, listedNames, mayBeKind, type Shape, unknown, type Vector } from '../../../lattice/index.js';
import type { Expr, Name } from '../../flowr/syntax.js';
import { isCallTo } from '../../flowr/walk.js';
import { DATA_LIKE_NAMES } from '../../models/core/names.js';
import type { LibraryFunction } from '../../models/model.js';
import { type Context, packagesOf } from '../state/context.js';
import { environmentShape, functionShape, RowHandle } from '../state/handles.js';
import type { Scope } from '../state/scope.js';
import { dotsIn } from './arguments.js';
import { findValue, type Found, leftByEarlierScript } from './lookup.js';

const undefinedName = (name: string): Shape & { kind: 'unknown' } =>
  unknown(`\`${name}\` is not defined in the analysed code`);

/** A library function's name, where a script may just as well inherit data of that name. */
export const dataOrFunction = (row: LibraryFunction): Shape => ({
  ...undefinedName(row.name),
  fallback: RowHandle.of(row),
});

export function exposedScope(cx: Context, scope: Scope): Shape {
  cx.seen.note(cx.position.process.explicitScopes, scope);
  return environmentShape(scope);
}

function qualified(cx: Context, namespace: string, name: string): Shape {
  const row = cx.models.exported(namespace, name);
  const value = cx.models.value(name, [namespace]);
  return value ?? (row ? functionShape(RowHandle.of(row)) : unknown(`\`${namespace}::${name}\` is not modelled`));
}

/** No variable, column or packaged dataset may have the name; a library function may. */
export const isUndefined = (cx: Context, scope: Scope, name: string): boolean =>
  !packagesOf(cx).valueNamed(name, cx.models) && findValue(cx, scope, name).shape.kind === 'unreachable';

/** These stop on a function, so that R's `time` or `date` cannot stand in for a column. */
const ON_DATA_ONLY = '+ - * / ^ : == != < > <= >= & | ~ log sum factor arrange desc group_by count'.split(' ');

/** In a mask over complete data, a name that is nowhere to be found is a column that does not exist. */
function reportMissingColumn(cx: Context, node: Expr, scope: Scope, name: string): void {
  const data = scope.find(({ mask }) => mask?.data)?.mask?.data;
  const available = data?.kind === 'dataset' && data.fields.exact ? listedNames(data.fields) : undefined;
  if (!available || !packagesOf(cx).complete || name.startsWith('.')) return;
  const message = `there is no column or variable \`${name}\``;
  const details = { name, available, subjectShape: data, unlessDefined: name };
  cx.flow.report({
    rule: 'undefined-column',
    severity: 'error',
    node,
    message,
    context: cx.position.chain,
    ...details,
  });
}

/** `pi[1, 1]` and `1:T` show that the name is the author's, whatever R has under it. */
const isUsedAsOwn = (node: Expr, provided: Vector): boolean =>
  (isCallTo(node.parent, '[', '[[', '$') && node.parent.args[0]?.value === node && provided.length[1] === 1) ||
  (provided.element === 'bool' &&
    isCallTo(node.parent, ':', '+', '-', '*', '/', '^', '<', '>', '<=', '>=', 'seq_len', 'numeric'));

/** A name that a package provides, and that no variable surely hides. */
function providedValue(node: Expr, name: string, { shape, origins }: Found, provided: Shape): Shape {
  // Code that cannot be seen does not redefine `T` or `pi` (assumption A5), and nor does a column that nothing names.
  const unseenOnly = origins.every(({ name: defined }) => defined !== name);
  return unseenOnly && provided.kind === 'vector' && !isUsedAsOwn(node, provided) ? provided : join(shape, provided);
}

function libraryFunctionOrData(cx: Context, node: Expr, scope: Scope | undefined, name: string): Shape {
  const packages = packagesOf(cx);
  const row = cx.models.resolve(name, packages.all);
  if (scope && (!row || isCallTo(node.parent, ...ON_DATA_ONLY))) reportMissingColumn(cx, node, scope, name);
  if (!row) return undefinedName(name);
  const left = leftByEarlierScript(cx, name);
  if (left && mayBeKind(left, 'function') && left.kind !== 'unknown') return undefinedName(name);
  const operand = node.parent?.kind === 'call' && node.parent.form !== 'call';
  const attached = packages.functionsNamed(name, cx.models);
  if (attached.length > 1)
    return operand ? undefinedName(name) : joinAll(attached.map((one) => RowHandle.of(one).shape));
  return operand || left || attached.length === 0 || DATA_LIKE_NAMES.has(name)
    ? dataOrFunction(row)
    : RowHandle.of(row).shape;
}

/** The value of a variable, for a name that is written out or one that `get()` is given. */
export function readVariable(cx: Context, node: Expr, scope: Scope | undefined, name: string): Shape {
  const found = findValue(cx, scope, name);
  if (found.bound) {
    cx.recorder.use(node, found.origins, false);
    return found.shape;
  }
  const { global } = cx.position.process;
  cx.recorder.at(node).mayBeUnbound = true;
  const provided = name === '.GlobalEnv' ? exposedScope(cx, global) : packagesOf(cx).valueNamed(name, cx.models);
  cx.recorder.use(node, found.origins, !provided && found.origins.length === 0);
  if (!provided && found.shape.kind === 'unreachable') return libraryFunctionOrData(cx, node, scope, name);
  const own = provided ? providedValue(node, name, found, provided) : found.shape;
  const left = (provided ?? cx.flow.read(global, name)) && leftByEarlierScript(cx, name);
  return left ? join(own, left) : own;
}

export function dotAt(cx: Context, scope: Scope, position: number): Shape {
  const dots = dotsIn(cx, scope);
  const known = dots.slice(0, position).every((dot) => !dot.spread);
  return (known ? dots[position - 1]?.shape : undefined) ?? unknown('an element of `...` that is not known');
}

export function evaluateName(cx: Context, node: Name, scope: Scope): Shape {
  if (node.namespace !== undefined) return qualified(cx, node.namespace, node.name);
  if (node.name.startsWith('..') && /^\.\.\d+$/.test(node.name) && !cx.flow.read(scope, node.name) && !scope.mask) {
    return dotAt(cx, scope, Number(node.name.slice(2)));
  }
  return readVariable(cx, node, scope, node.name);
}
