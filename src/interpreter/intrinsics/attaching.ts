/** `library()`, and the functions of packages that stand in for it. */
import { MAX_PACKAGES, mayBeKind, type Shape, stringsOf } from '../../../lattice/index.js';
import { isCallTo, nameOrString } from '../../flowr/walk.js';
import type { Formal } from '../../models/signature.js';
import type { OwnPackage } from '../../project/layouts/package.js';
import { nearestCell } from '../semantics/lookup.js';
import { codeBehind } from '../semantics/slices.js';
import { changeSession, type Context, packagesOf, type RowCall } from '../state/context.js';
import type { Argument } from '../state/scope.js';
import { SearchPath } from '../state/search-path.js';
import { declaredResult } from './declared-result.js';
import { attachOwnPackage, maskOwnExports, ownPackage } from './namespaces.js';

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

/** Installers also take `user/repository@version`, and groundhog a text of `library()` calls. */
function packagesIn(text: string): string[] {
  const calls = [...text.matchAll(/\blibrary\(\s*["']?([\w.]+)/g)];
  return calls.length > 0 ? calls.map(([, name = '']) => name) : [text.replace(/^.*\/|@.*$|\s/g, '')];
}

/** A `quoted` formal takes a bare name. With the role `value` too, a variable of that name comes first. */
function namesGiven(
  call: RowCall,
  cx: Context,
  { evaluation, roles }: Formal,
  arg: Argument,
): readonly string[] | undefined {
  const expr =
    arg.value || evaluation !== 'quoted' || call.flag('character.only', false) !== false ? undefined : arg.code?.expr;
  const written = nameOrString(isCallTo(expr, '/') ? expr.args[1]?.value : expr);
  const mayBeVariable = expr?.kind === 'name' && roles.includes('value');
  const cell = mayBeVariable ? nearestCell(cx, arg.code?.scope ?? call.scope, expr.name) : undefined;
  const isVariable = cell !== undefined && (cell.promise !== undefined || mayBeKind(cell.shape, 'vector'));
  return (written === undefined || isVariable ? stringsOf(arg.shape) : [written])?.flatMap(packagesIn);
}

/** The packages are those of the first formal, or of pacman's `char`. */
export function attachPackages(call: RowCall, cx: Context): Shape {
  const { formals } = call.row.signature;
  const formal = formals.find(({ name }) => name === 'char' && call.has(name)) ?? formals[0];
  if (!formal) return declaredResult(call);
  const given = formal.name === '...' ? call.dots.filter(({ empty }) => !empty) : [call.arg(formal.name) ?? []].flat();
  const lists = given.map((arg) => namesGiven(call, cx, formal, arg));
  let packages = lists.includes(undefined) ? withCandidates(call, cx) : packagesOf(cx);
  const asked = lists.flatMap((names) => names ?? []);
  const ownOf = (name: string): OwnPackage | undefined => ownPackage(cx, name, call.standpoint.script);
  const named = asked.filter((name) => !ownOf(name));
  const { attachments } = cx.recorder;
  attachments.set(call.node, new Set([...(attachments.get(call.node) ?? []), ...named]));
  // With `include.only`, the packages that it depends on are not attached.
  for (const name of call.has('include.only') ? named : named.flatMap((one) => cx.models.attachedBy(one))) {
    const isPastBound = packages.all.length >= MAX_PACKAGES && !cx.models.knowsPackage(name);
    packages = isPastBound ? packages.withUnknown : withPackage(call, packages, name, named.includes(name));
    cx.recorder.packages.add(name);
  }
  maskOwnExports(cx, packages);
  changeSession(cx, { packages });
  for (const own of asked.flatMap((name) => ownOf(name) ?? [])) attachOwnPackage(cx, own, call.node, false);
  return declaredResult(call);
}
