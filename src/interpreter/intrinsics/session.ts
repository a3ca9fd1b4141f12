/** Calls that change the R session: packages, the search path and the working directory. */
import {
  ANY_ENVIRONMENT,
  joinAll,
  listOf,
  NULL,
  numberOf,
  optionOf,
  type Shape,
  stringOf,
  truthOf,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../flowr/walk.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import { changeDirectory, keepingDirectory, workingDirectory } from '../semantics/directory.js';
import { cellOf } from '../state/cells.js';
import { changeSession, type Context, type Intrinsics, packagesOf, type RowCall, sessionOf } from '../state/context.js';
import { bindMembers } from './environments.js';

/** `package:name`, as code or as a string. */
function packageIn(call: RowCall, target: Expr | undefined): string | undefined {
  const [left, right] = isCallTo(target, ':') ? target.args.map(({ value }) => nameOrString(value)) : [];
  if (left === 'package') return right;
  const text = call.flag('character.only', false) === true ? call.string('name') : nameOrString(target);
  return text?.startsWith('package:') ? text.slice('package:'.length) : undefined;
}

function mayDetachAny(cx: Context): void {
  const packages = packagesOf(cx);
  const added = packages.all.filter((name) => !DEFAULT_PACKAGES.includes(name));
  changeSession(cx, { packages: packages.join(added.reduce((rest, name) => rest.detaching(name), packages)) });
}

/** R 4.0 still heeds `stringsAsFactors`. An option that is given in a list of unknown names is one that is put back. */
function setOptions(call: RowCall, cx: Context): Shape {
  const settings = call.args.flatMap(({ name, shape }) =>
    name ? { name, shape } : (optionOf(shape, 'list')?.fields.entries ?? []),
  );
  for (const { name, shape } of settings) {
    if (name === 'stringsAsFactors') changeSession(cx, { makesFactors: truthOf(shape) !== false });
    const respells = name === 'OutDec' ? stringOf(shape) !== '.' : name === 'scipen' && (numberOf(shape) ?? -1) < 0;
    if (respells) changeSession(cx, { respellsNumbers: true });
  }
  return listOf();
}

/** What is attached may now be gone, and what it hid be back. */
function detach(call: RowCall, cx: Context): Shape {
  const target = call.arg('name')?.code?.expr;
  const detached = packageIn(call, target);
  if (detached !== undefined) {
    changeSession(cx, { packages: packagesOf(cx).detaching(detached) });
    return call.unknown();
  }
  if (call.flag('character.only', false) !== false && call.string('name') === undefined) mayDetachAny(cx);
  const { searchPath, session } = cx.position.process;
  const { attachment } = sessionOf(cx).parts;
  const inOrder = attachment !== undefined && (!target || nameOrString(target) === attachment.name);
  cx.flow.dependsOnCaller();
  changeSession(cx, { attachment: inOrder ? attachment.earlier : undefined });
  for (const variable of searchPath.variables.values()) {
    const cell = cellOf(cx.flow.store, variable);
    if (!cell || variable === searchPath.marker || variable === session) continue;
    const everHeld = joinAll([cell.shape, ...[...(variable.history ?? [])].map(({ shape }) => shape)]);
    cx.flow.write(
      variable,
      inOrder ? cellOf(attachment.before, variable) : { ...cell, partial: true, shape: everHeld },
    );
  }
  return call.unknown();
}

export const SESSION = {
  detach,
  options: setOptions,

  unloadNamespace(call, cx) {
    const name = call.string('ns');
    if (name === undefined) mayDetachAny(cx);
    else changeSession(cx, { packages: packagesOf(cx).detaching(name) });
    return NULL;
  },

  with_dir: (call, cx) =>
    keepingDirectory(cx, () => {
      changeDirectory(cx, call.node, call.first?.shape ?? call.unknown());
      return (call.arg('code') ?? call.arg('expr'))?.shape ?? NULL;
    }),

  /** It is undone when the function ends, which is not followed: so either directory may hold from here on. */
  local_dir(call, cx) {
    call.maybe(() => (changeDirectory(cx, call.node, call.shape('new')), NULL));
    return call.unknown();
  },

  attach(call, cx) {
    const name = nameOrString(call.first?.code?.expr);
    cx.flow.dependsOnCaller();
    changeSession(cx, { attachment: { name, before: cx.flow.store, earlier: sessionOf(cx).parts.attachment } });
    bindMembers(call, cx, call.shape('what'), [cx.position.process.searchPath]);
    return ANY_ENVIRONMENT;
  },

  getwd: (call, cx) => workingDirectory(cx, call.node),

  setwd(call, cx) {
    const before = workingDirectory(cx, call.node);
    changeDirectory(cx, call.node, call.shape('dir'));
    return before;
  },
} satisfies Partial<Intrinsics>;
