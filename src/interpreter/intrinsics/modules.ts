/** `box::use()`. A module runs once, in an environment of its own that does not see the global one. */
import { constant, NULL, type Shape, unknown } from '../../../lattice/index.js';
import { lookAheadAtAll } from '../../flowr/look-ahead.js';
import type { Script } from '../../flowr/syntax.js';
import { isCallTo, nameOrString, walk } from '../../flowr/walk.js';
import { declaredExports, moduleFiles, type Use, useOf } from '../../project/layouts/module.js';
import { ancestorsOf, nameOf, parentOf, resolveFrom } from '../../project/paths.js';
import { sourceScript } from '../calls/scripts.js';
import { ANY_NAME, bind, bindUnknown } from '../semantics/binding.js';
import { inDirectory, scriptOf } from '../semantics/directory.js';
import { scriptsAt } from '../semantics/file-accesses.js';
import { cellsIn } from '../semantics/lookup.js';
import { changeSession, type Context, packagesOf, type RowCall } from '../state/context.js';
import { environmentShape, pin } from '../state/handles.js';
import type { Cell, Scope } from '../state/scope.js';
import { exportOf, importInto } from './imports.js';
import { alias, loadedFrom, noteLoaded } from './loaded.js';

const UNSEEN = unknown('an export of a module that is not in the project');

const asModule = (scope: Scope): Shape => ({ kind: 'environment', targets: [pin(scope)], classes: undefined });

/** A path without a leading dot starts from `box.path`, which is taken to be the script's folder or one above it. */
function moduleAt(call: RowCall, cx: Context, path: readonly string[]): Script | undefined {
  const own = parentOf(scriptOf(cx, call.node).path);
  const starts = /^\.\.?$/.test(path[0] ?? '') ? [own] : ancestorsOf(own).flatMap((folder) => [folder, `${folder}/R`]);
  const files = starts.flatMap((start) => moduleFiles(resolveFrom(start, path.join('/'))));
  const file = files.find((one) => cx.workspace.holds(one));
  if (file === undefined) return undefined;
  inDirectory(cx, parentOf(file), () => (scriptsAt(cx, call.node, 'source', constant(nameOf(file))), NULL));
  return cx.workspace.script(file);
}

function scopeOfModule(call: RowCall, cx: Context, script: Script): Scope {
  const loaded = loadedFrom(cx, script.path);
  if (loaded) return loaded;
  const scope = cx.flow.newScope(cx.flow.newScope(undefined));
  noteLoaded(cx, script.path, scope);
  sourceScript(cx, script, { ...call.site, scope });
  const hook = cx.flow.read(scope, '.on_load')?.shape;
  if (hook?.kind === 'function') call.maybe(() => call.invoke(hook, [{ shape: environmentShape(scope) }]));
  return scope;
}

/** A module that declares no export exports all of its own names. */
function exportsOf(cx: Context, script: Script, scope: Scope): Cell[] {
  const declared = declaredExports(script);
  const isNamed = ({ variable: { name } }: Cell): boolean => declared?.names.has(name) ?? !name.startsWith('.');
  const attached = declared && scope.parent ? cellsIn(cx, scope.parent) : [];
  return [
    ...attached.filter((cell) => declared?.passesAllOn === true || isNamed(cell)),
    ...cellsIn(cx, scope).filter(isNamed),
  ];
}

/** Gives the module as a value. Attached names go to `imports`. */
function useModule(call: RowCall, cx: Context, use: Use, imports: Scope): Shape {
  const script = moduleAt(call, cx, use.path);
  if (!script) {
    call.notice(`cannot find the module \`${use.path.join('/')}\`, so what it exports is unknown`);
    for (const name of use.attached.keys()) bind(cx, imports, name, UNSEEN);
    if (use.attachesAll) changeSession(cx, { packages: packagesOf(cx).withUnknown, ranUnseenScript: true });
    return UNSEEN;
  }
  const cells = exportsOf(cx, script, scopeOfModule(call, cx, script));
  const exports = new Map(cells.map((cell) => [cell.variable.name, cell]));
  for (const [name, cell] of use.attachesAll ? exports : []) alias(cx, imports, name, cell);
  for (const [name, original] of use.attached) {
    const cell = exports.get(original);
    if (cell) alias(cx, imports, name, cell);
    else bind(cx, imports, name, UNSEEN);
  }
  const module = cx.flow.newScope(undefined);
  bindUnknown(cx, module, ANY_NAME, UNSEEN);
  for (const [name, cell] of exports) alias(cx, module, name, cell);
  return asModule(module);
}

function usePackage(call: RowCall, cx: Context, use: Use, imports: Scope): Shape {
  const [from = ''] = use.path;
  const script = scriptOf(cx, call.node);
  const names = [...use.attached].flatMap(([name, original]) => (name === original ? name : []));
  importInto(cx, imports, [script], { from, names: use.attachesAll ? [] : names, includes: !use.attachesAll }, false);
  for (const [name, original] of use.attached)
    if (name !== original) bind(cx, imports, name, exportOf(cx, from, original));
  const module = cx.flow.newScope(undefined);
  bindUnknown(cx, module, ANY_NAME, unknown(`an export of ${from} that is not modelled`));
  if (use.alias !== undefined) lookAheadAtAll(script);
  walk(use.alias === undefined ? [] : script.body, (node) => {
    const name =
      isCallTo(node, '$') && nameOrString(node.args[0]?.value) === use.alias
        ? nameOrString(node.args[1]?.value)
        : undefined;
    if (name === undefined) return;
    bind(cx, module, name, exportOf(cx, from, name));
  });
  return asModule(module);
}

export function useModules(call: RowCall, cx: Context): Shape {
  const { home } = call.scope;
  const isTopLevel = home === cx.position.process.global || loadedFrom(cx, scriptOf(cx, call.node).path) === home;
  const imports = (isTopLevel ? home.parent : undefined) ?? home;
  for (const { name, code } of call.dots) {
    const use = code && useOf({ name, value: code.expr });
    if (!use) continue;
    const value = use.path.length > 1 ? useModule(call, cx, use, imports) : usePackage(call, cx, use, imports);
    if (use.alias !== undefined) bind(cx, home, use.alias, value);
  }
  return NULL;
}
