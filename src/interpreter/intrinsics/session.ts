/** Calls that change the R session: packages, the search path and the working directory. */
import { ANY_ENVIRONMENT, joinAll, scalar, type Shape, stringsOf, vector } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../flowr/walk.js';
import { changeDirectory, workingDirectory } from '../semantics/directory.js';
import { cellOf } from '../state/cells.js';
import { changeSession, type Context, type Intrinsics, packagesOf, type RowCall, sessionOf } from '../state/context.js';
import type { Argument } from '../state/scope.js';
import { bindMembers } from './environments.js';

function attachPackages(call: RowCall, cx: Context): void {
  const computed = call.flag('character.only', false) !== false;
  const namesOf = (arg: Argument): readonly string[] | undefined => {
    const written = computed || arg.value ? undefined : nameOrString(arg.code?.expr);
    return written === undefined ? stringsOf(arg.shape) : [written];
  };
  const lists = [call.arg('package'), call.arg('char'), ...(call.has('package') ? [] : call.dots)].flatMap((arg) =>
    arg ? [namesOf(arg)] : [],
  );
  let packages = lists.includes(undefined) ? packagesOf(cx).withUnknown : packagesOf(cx);
  // Names are left out of a package so that it masks nothing.
  const partly = call.dots.some((arg) => arg.name === 'exclude' || arg.name === 'include.only');
  for (const name of lists.flatMap((names) => names ?? []).flatMap((one) => cx.models.attachedBy(one))) {
    packages = packages.attaching(name, partly);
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

/** What is attached may now be gone, and what it hid be back. */
function detach(call: RowCall, cx: Context): Shape {
  const target = call.arg('name')?.code?.expr;
  const detached = packageIn(call, target);
  if (detached !== undefined) {
    changeSession(cx, { packages: packagesOf(cx).detaching(detached) });
    return call.unknown();
  }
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
