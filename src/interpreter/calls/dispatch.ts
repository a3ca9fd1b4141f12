/** S3 dispatch, to methods of the source and to rows named `generic.class`. */
import { dispatchClasses, type Option, optionOf, optionsOf, type Shape } from '../../../lattice/index.js';
import { remembered } from '../../models/dialects/fits/results.js';
import { foreignClasses, packageLoadedBy } from '../../models/foreign-methods.js';
import type { LibraryFunction } from '../../models/model.js';
import { DEFAULT_PACKAGES, isModelled } from '../../models/table.js';
import { groupsOf, hasTrait } from '../../models/traits.js';
import { callValue } from '../semantics/calling.js';
import { findFunction } from '../semantics/lookup.js';
import { type Context, packagesOf } from '../state/context.js';
import { type Argument, Closure, type Scope, type Site } from '../state/scope.js';

export interface SourceMethod {
  readonly callee: Shape;
  /** The classes after the one that matched. */
  readonly remaining: readonly string[];
}

export function methodNamed(cx: Context, name: string, scope: Scope): Shape | undefined {
  if (!cx.seen.methodNames.has(name)) return undefined;
  const { shape } = findFunction(cx, scope, name, () => false);
  return shape.kind === 'unreachable' ? undefined : shape;
}

export function sourceMethod(
  cx: Context,
  generic: string,
  classes: readonly string[],
  scope: Scope,
): SourceMethod | undefined {
  const group = groupsOf(generic).at(-1);
  for (const [i, className] of classes.entries()) {
    const callee =
      methodNamed(cx, `${generic}.${className}`, scope) ?? (group && methodNamed(cx, `${group}.${className}`, scope));
    if (callee) return { callee, remaining: classes.slice(i + 1) };
  }
  return undefined;
}

export function callMethod(
  cx: Context,
  generic: string,
  { callee, remaining }: SourceMethod,
  args: readonly Argument[],
  site: Site,
): Shape {
  const [target, other] = callee.kind === 'function' ? (callee.targets ?? []) : [];
  if (!(target instanceof Closure) || other) return callValue(cx, callee, args, site);
  return cx.apply(target, args, site, { generic, remaining });
}

/** The source's method for a library generic. Implicit classes do not count: `sum.numeric` is more likely a plain name. */
export function overridingMethod(
  cx: Context,
  row: LibraryFunction,
  value: Option,
  scope: Scope,
): SourceMethod | undefined {
  const classed = value.kind === 'dataset' || ('classes' in value && value.classes?.length);
  if (cx.seen.methodNames.size === 0 || !classed) return undefined;
  const generic =
    hasTrait(row.name, 'dispatches') || groupsOf(row.name).length > 0 || row.model.effects?.includes('generic');
  return generic ? sourceMethod(cx, row.name, dispatchClasses(value).classes, scope) : undefined;
}

export function methodRow(cx: Context, row: LibraryFunction, value: Option): LibraryFunction | undefined {
  if (!cx.models.hasMethods(row.name) || hasTrait(row.name, 'only a prefix')) return undefined;
  const { classes } = dispatchClasses(value);
  for (const className of value.kind === 'environment' ? [...classes, 'environment'] : classes) {
    const method = cx.models.method(row.name, className);
    if (method) return method;
  }
  return undefined;
}

/** The packages of the functions without a row from which an unknown value stems. */
function makersOf({ recorder }: Context, value: Shape): string[] {
  const origin = value.kind === 'unknown' && value.at !== undefined ? recorder.unknownOrigins.get(value.at) : undefined;
  const rows = [...((origin && recorder.nodes.get(origin)?.callees?.rows) ?? [])];
  return rows.filter((row) => !isModelled(row)).map(packageLoadedBy);
}

/** An attached or called package that has a method without a row, of whose class the value may be. */
export function packageWithMethod(cx: Context, row: LibraryFunction, value: Shape, result: Shape): string | undefined {
  // A fit's own row has said what its method gives, and what its members are.
  const takesMember = (row.name === '$' || row.name === '[[') && (value.kind === 'object' || value.kind === 'model');
  if (remembered(value, row.name) || (takesMember && value.fields.entries.length > 0)) return undefined;
  const options = value.kind === 'unknown' ? [] : optionsOf(value);
  const isOpaque =
    value.kind === 'unknown' || options.some((one) => (one.kind === 'object' || one.kind === 'model') && !one.classes);
  const own = options.flatMap((option) => ('classes' in option ? (option.classes ?? []) : []));
  if (!isOpaque && own.length === 0) return undefined;
  // Nearly every package has methods for R's own generics, so for those only the value's maker counts (assumption A15).
  const byMaker = isOpaque && DEFAULT_PACKAGES.includes(row.package) && !optionOf(result, 'dataset');
  return (byMaker ? makersOf(cx, value) : [...packagesOf(cx).all, ...cx.seen.calledPackages]).find((name) => {
    const classes = foreignClasses(cx.models, row, name);
    // Where a package has rows, those of the generics were written with its classes in mind.
    return isOpaque ? classes.length > 0 : !cx.models.hasRows(name) && classes.some((one) => own.includes(one));
  });
}
