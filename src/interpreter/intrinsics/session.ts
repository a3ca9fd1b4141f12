/** Calls that change the R session: packages, the search path and the working directory. */
import {
  ANY_ENVIRONMENT,
  joinAll,
  listOf,
  MAX_PACKAGES,
  NULL,
  numberOf,
  optionOf,
  scalar,
  type Shape,
  stringOf,
  stringsOf,
  truthOf,
  vector,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../flowr/walk.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import { changeDirectory, keepingDirectory, workingDirectory } from '../semantics/directory.js';
import { codeBehind } from '../semantics/slices.js';
import { cellOf } from '../state/cells.js';
import { changeSession, type Context, type Intrinsics, packagesOf, type RowCall, sessionOf } from '../state/context.js';
import type { Argument } from '../state/scope.js';
import type { SearchPath } from '../state/search-path.js';
import { bindMembers } from './environments.js';

/** A package whose name is not known may be any, and above all one that the code behind the name spells. */
function withCandidates(call: RowCall, cx: Context): SearchPath {
  const texts = codeBehind(cx, call.first?.code?.expr ?? call.node).flatMap((node) =>
    node.kind === 'literal' && typeof node.value === 'string' && cx.models.knowsPackage(node.value) ? node.value : [],
  );
  return [...new Set(texts)]
    .flatMap((name) => cx.models.attachedBy(name))
    .reduce((packages, name) => packages.join(packages.attaching(name)), packagesOf(cx).withUnknown);
}

/** A selection of names holds for a package that is asked for, and not for those that it brings along. */
function withPackage(call: RowCall, packages: SearchPath, name: string, isAskedFor: boolean): SearchPath {
  const chooser = call.arg('include.only') ?? call.arg('exclude');
  const names = chooser && stringsOf(chooser.shape);
  const attached =
    names && isAskedFor
      ? packages.attachingPart(name, { names, includes: call.has('include.only') })
      : packages.attaching(name);
  const mayMaskLess = call.has('pos') || (chooser !== undefined && !names);
  return mayMaskLess ? attached.join(packages.attaching(name, true)) : attached;
}

function attachPackages(call: RowCall, cx: Context): void {
  const computed = call.name === 'use' || call.flag('character.only', false) !== false;
  const namesOf = (arg: Argument): readonly string[] | undefined => {
    const written = computed || arg.value ? undefined : nameOrString(arg.code?.expr);
    const isVariable =
      call.name === 'groundhog.library' && arg.code?.expr.kind === 'name' && call.lookup(written ?? '');
    return written === undefined || isVariable ? stringsOf(arg.shape) : [written];
  };
  const lists = [call.arg('package'), call.arg('char'), ...(call.has('package') ? [] : call.dots)].flatMap((arg) =>
    arg ? [namesOf(arg)] : [],
  );
  let packages = lists.includes(undefined) ? withCandidates(call, cx) : packagesOf(cx);
  const named = lists.flatMap((names) => names ?? []);
  // With `include.only`, the packages that it depends on are not attached.
  for (const name of call.has('include.only') ? named : named.flatMap((one) => cx.models.attachedBy(one))) {
    const isPastBound = packages.all.length >= MAX_PACKAGES && !cx.models.knowsPackage(name);
    packages = isPastBound ? packages.withUnknown : withPackage(call, packages, name, named.includes(name));
    cx.recorder.packages.add(name);
  }
  changeSession(cx, { packages });
}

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

export const SESSION: Intrinsics = {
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

  library(call, cx) {
    attachPackages(call, cx);
    return call.name === 'require'
      ? scalar('bool')
      : call.name === 'library' && call.has('package')
        ? vector('any')
        : call.unknown();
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
};
