/** What a name evaluates to, once the program's own variables have been searched. */
import { hasField, join, joinAll, listedNames, mayBeKind, type Shape, unknown } from '../../../lattice/index.js';
import type { Argument, Expr, Name } from '../../flowr/syntax.js';
import { isCallTo } from '../../flowr/walk.js';
import type { LibraryFunction } from '../../models/model.js';
import { isModelled } from '../../models/table.js';
import { hasTrait, isCallWith } from '../../models/traits.js';
import { type Context, packagesOf } from '../state/context.js';
import { environmentShape, functionShape, RowHandle } from '../state/handles.js';
import type { Scope } from '../state/scope.js';
import { dotsIn } from './arguments.js';
import { isCallback } from './callbacks.js';
import { findValue, type Found, isAssignedElsewhere, leftByEarlierScript } from './lookup.js';
import { factsOf } from '../../models/facts.js';
import { gapAt, rivalled } from '../trace.js';
import { withColumnsOf } from '../state/tracer.js';
import { noteIfMissing, noteMiss, noteUnbound } from './misses.js';
import { uniteMasks } from '../state/recorder.js';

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

/** What the project's own package has under a name with its prefix. */
export function ownExport(cx: Context, node: Name, name = node.name): Shape | undefined {
  const scope = node.namespace === undefined ? undefined : cx.ownNamespace(node.namespace, node);
  if (!scope) return undefined;
  const own = findValue(cx, scope, name, false);
  const { shape, origins, bound } = own.bound ? own : findValue(cx, scope.parent, name, false);
  cx.recorder.use(node, origins, false);
  return bound ? shape : unknown(`\`${name}\` is not defined in the code of the package`);
}

/** For a name that the source does not surely bind. `provided` is what one of the packages has under it. */
function traceOutside(cx: Context, node: Expr, name: string, packages: readonly string[], provided?: Shape): void {
  const { tracer } = cx.flow;
  if (!tracer) return;
  const home = provided && packages.find((one) => factsOf(one)?.datasets.includes(name));
  tracer.give(
    home
      ? withColumnsOf(provided, { kind: 'input', node, file: `${home}::${name}`, shape: provided })
      : { kind: 'written', node },
  );
}

/** As in `geom_smooth(method = lm)`. */
const isMethod = (node: Expr): boolean => /^(method|fun|family)$/.test(argumentAt(node)?.name ?? '');

/** Where the source has not defined it, a name is an earlier script's, or nothing tells what it holds. */
function traceUndefined(cx: Context, node: Expr, name: string, value: Shape): Shape {
  const { tracer } = cx.flow;
  const left = tracer && leftByEarlierScript(cx, name) && cx.earlier.variables.get(name);
  const isData =
    value.kind === 'unknown' &&
    (!value.fallback || (hasTrait(name, 'named like data') && !isCallback(cx, node) && !isMethod(node)));
  if (left) tracer.give(left.trace);
  else tracer?.give(isData ? gapAt(node, value.reason) : { kind: 'written', node });
  return value;
}

function qualified(cx: Context, node: Expr, namespace: string, name: string): Shape {
  const row = cx.models.exported(namespace, name);
  const value = cx.models.value(name, [namespace]);
  if (value ?? row) traceOutside(cx, node, name, [namespace], value);
  else cx.flow.tracer?.give(gapAt(node, `\`${namespace}::${name}\` is not known`));
  if (!value && !row) noteMiss(cx, { kind: 'export', name, namespace, node });
  return value ?? (row ? functionShape(RowHandle.of(row)) : unknown(`\`${namespace}::${name}\` is not modelled`));
}

/** No variable, column or packaged dataset may have the name; a library function may. */
export const isUndefined = (cx: Context, scope: Scope, name: string): boolean =>
  !packagesOf(cx).valueNamed(name, cx.models) && findValue(cx, scope, name).shape.kind === 'unreachable';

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

const SIZES = new Set('nrow ncol times each length length.out n size to'.split(' '));

/** The argument that the node is, if it is one. */
const argumentAt = (node: Expr): Argument | undefined =>
  node.parent?.kind === 'call' ? node.parent.args.find(({ value }) => value === node) : undefined;

/** `pi[1, 1]`, `1:T` and `rep(0, T)` show that the name is the author's, whatever R has under it. */
function isUsedAsOwn(node: Expr, provided: Shape): boolean {
  const { parent } = node;
  if (provided.kind !== 'vector' || provided.length[1] !== 1 || parent?.kind !== 'call') return false;
  const [isFirst, name] = [parent.args[0]?.value === node, argumentAt(node)?.name];
  if (isCallTo(parent, '[', '[[', '$', '%*%') && isFirst) return true;
  if (provided.element !== 'bool') return false;
  return name
    ? SIZES.has(name)
    : isCallWith(parent, 'takes numbers') ||
        (isCallWith(parent, 'takes a size second') && parent.args[1]?.value === node);
}

/** `T == 1` and `diff(pi)` make sense only of a column, where one of that name may be in reach. */
function isUsedAsColumn(node: Expr, provided: Shape): boolean {
  const { parent } = node;
  if (provided.kind !== 'vector' || provided.length[1] !== 1 || parent?.kind !== 'call') return false;
  if (argumentAt(node)?.name !== undefined) return false;
  const isNumber = (arg: Argument): boolean => arg.value?.kind === 'literal' && typeof arg.value.value === 'number';
  if (isCallWith(parent, 'Compare')) return parent.args.some(isNumber);
  const isFirst = parent.args[0]?.value === node;
  return isFirst && isCallWith(parent, 'summarises', 'looks at other rows', 'makes a factor');
}

const isSingle = (value: Shape): boolean => value.kind === 'vector' && value.length[1] === 1;

const leftElsewhere = (name: string): Shape => unknown(`\`${name}\` may be left by another script`);

/** A name that a package provides, and that no variable surely hides. */
function providedValue(cx: Context, node: Expr, name: string, { shape, origins }: Found, provided: Shape): Shape {
  const unseenOnly = origins.every(({ name: defined }) => defined !== name);
  if (!unseenOnly) return join(shape, provided);
  const isLeft = leftByEarlierScript(cx, name) !== undefined;
  if (isUsedAsOwn(node, provided)) return join(shape, isLeft ? provided : leftElsewhere(name));
  if (shape.kind !== 'unreachable' && isUsedAsColumn(node, provided)) return join(shape, provided);
  // `header = T` is R's. Nor do unseen code and unnamed columns redefine `T` or `pi` (assumption A5).
  const isSetting = provided.kind === 'vector' && provided.element === 'bool' && argumentAt(node)?.name !== undefined;
  if (!isSetting && !isLeft && isAssignedElsewhere(cx, name, false)) return leftElsewhere(name);
  return provided.kind === 'vector' ? provided : join(shape, provided);
}

/** The outermost branch around a node at the top level; `undefined` also in a loop or a function. */
function topLevelBranch(node: Expr): Expr | undefined {
  let branch: Expr | undefined;
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (outer.kind === 'if' || isCallWith(outer, 'branches')) branch = outer;
    else if (outer.kind !== 'block') return undefined;
  }
  return branch;
}

/** Only one branch defines the variable, and the script uses it either way: it counts on another script's. */
function isRebuiltOnRequest(node: Expr, { origins }: Found): boolean {
  const [branch, other] = new Set(origins.map(({ binder }) => topLevelBranch(binder)));
  if (!branch || other || origins.some(({ binder }) => !topLevelBranch(binder))) return false;
  for (let outer = node.parent; outer; outer = outer.parent) if (outer.kind === 'if') return false;
  return true;
}

function libraryFunctionOrData(cx: Context, node: Expr, scope: Scope | undefined, name: string): Shape {
  const packages = packagesOf(cx);
  const row = cx.models.resolve(name, packages.all);
  if (scope && (!row || isCallWith(node.parent, 'takes only data'))) reportMissingColumn(cx, node, scope, name);
  if (!row) return undefinedName(name);
  const left = leftByEarlierScript(cx, name);
  if (left && mayBeKind(left, 'function') && left.kind !== 'unknown') return undefinedName(name);
  const operand = node.parent?.kind === 'call' && node.parent.form !== 'call';
  const attached = packages.functionsNamed(name, cx.models);
  if (attached.length > 1)
    return operand ? undefinedName(name) : joinAll(attached.map((one) => RowHandle.of(one).shape));
  // Another version of the package may lack the name, and the script may inherit data under it.
  const unsettled = !isModelled(row) && !cx.models.listsExports(row.package);
  return operand || left || unsettled || attached.length === 0 || hasTrait(name, 'named like data')
    ? dataOrFunction(row)
    : RowHandle.of(row).shape;
}

/** The value of a variable, for a name that is written out or one that `get()` is given. */
export function readVariable(cx: Context, node: Expr, scope: Scope | undefined, name: string): Shape {
  const found = findValue(cx, scope, name, true, node);
  if (found.bound) {
    cx.recorder.use(node, found.origins, false);
    if (scope && found.shape.kind === 'unknown') noteIfMissing(cx, node, scope, name);
    return found.shape;
  }
  const { global } = cx.position.process;
  cx.recorder.at(node).mayBeUnbound = true;
  const provided = name === '.GlobalEnv' ? exposedScope(cx, global) : packagesOf(cx).valueNamed(name, cx.models);
  cx.recorder.use(node, found.origins, !provided && found.origins.length === 0);
  if (!provided && scope) noteUnbound(cx, 'variable', name, node, scope, found);
  if (!provided && found.shape.kind === 'unreachable')
    return traceUndefined(cx, node, name, libraryFunctionOrData(cx, node, scope, name));
  if (provided) traceOutside(cx, node, name, packagesOf(cx).all, provided);
  if (provided && found.mayBeColumn) cx.flow.tracer?.give(rivalled(name, isSingle(provided) ? 'constant' : 'variable'));
  const own = provided ? providedValue(cx, node, name, found, provided) : found.shape;
  const left = (provided ?? cx.flow.read(global, name)) && leftByEarlierScript(cx, name);
  if (left) return traceUndefined(cx, node, name, join(own, left));
  if (cx.flow.tracer && leftByEarlierScript(cx, name)) {
    traceUndefined(cx, node, name, own);
    if (found.mayBeColumn) cx.flow.tracer.give(rivalled(name, 'variable'));
  }
  return isRebuiltOnRequest(node, found) && isAssignedElsewhere(cx, name, false)
    ? traceUndefined(cx, node, name, leftElsewhere(name))
    : own;
}

export function dotAt(cx: Context, scope: Scope, position: number): Shape {
  const dots = dotsIn(cx, scope);
  for (const dot of dots) if (dot.spread || dot === dots[position - 1]) cx.flow.tracer?.give(dot.trace);
  const known = dots.slice(0, position).every((dot) => !dot.spread);
  return (known ? dots[position - 1]?.shape : undefined) ?? unknown('an element of `...` that is not known');
}

/** A mask counts unless a variable or a column that is nearer surely has the name. */
function noteMasks(cx: Context, node: Name, start: Scope): void {
  for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
    if (cx.flow.read(scope, node.name)?.partial === false) return;
    const { data, variables = {} } = scope.mask ?? {};
    if (Object.hasOwn(variables, node.name)) return;
    if (!data) continue;
    const facts = cx.recorder.at(node);
    facts.masks = uniteMasks(facts.masks, [data]);
    if ('fields' in data && hasField(data.fields, node.name) === true) return;
  }
}

export function evaluateName(cx: Context, node: Name, scope: Scope): Shape {
  if (node.namespace !== undefined) return ownExport(cx, node) ?? qualified(cx, node, node.namespace, node.name);
  if (node.name.startsWith('..') && /^\.\.\d+$/.test(node.name) && !cx.flow.read(scope, node.name) && !scope.mask) {
    return dotAt(cx, scope, Number(node.name.slice(2)));
  }
  if (cx.keepsMasks && scope.find(({ mask }) => mask)) noteMasks(cx, node, scope);
  return readVariable(cx, node, scope, node.name);
}
