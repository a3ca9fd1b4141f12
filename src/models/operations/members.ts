/** How the members of lists depend on one another, so that each keeps its own sources. */
import {
  allDiffer,
  AnyOf,
  cached,
  ChosenBy,
  type Dependence,
  dependenceOn,
  exactCount,
  exactNames,
  Holding,
  isKind,
  lengthOf,
  MemberOf,
  mixtureOf,
  type Names,
  ROWS,
  type Shape,
  source,
  type Sources,
  uniteSources,
  WHOLE,
} from '../../../lattice/index.js';
import type { Arg, Call } from '../call.js';
import { given, type Traced } from './traced.js';

/** Gives the shape, and tells what it depends on if anybody asks and `dependence` knows. */
export function telling(call: Call, shape: Shape, dependence: () => Dependence | undefined): Shape {
  const from = call.traces && shape.kind !== 'unreachable' ? dependence() : undefined;
  if (from) call.dependsOn(from);
  return shape;
}

/** For a row whose value is that of an argument. */
export const handingBack = (call: Call, arg: Arg | undefined, shape: Shape): Shape =>
  telling(call, shape, () => arg && dependenceOn(arg));

/** For a row whose value is that of another row. */
export function delegating(call: Call, qualifiedName: string, args: readonly Arg[]): Shape {
  const { shape, input } = call.answerOf(() => call.delegate(qualifiedName, args));
  return telling(call, shape, () => dependenceOn(input));
}

const namesOfMembers = (shape: Shape): Names | undefined =>
  shape.kind === 'list' || shape.kind === 'dataset' ? exactNames(shape.fields) : undefined;

/** A name finds its member also in what is left of a list, or in a table. */
const keysOf = cached((shape: Shape): readonly (string | number)[] => {
  const names = namesOfMembers(shape) ?? [];
  const areUnique = allDiffer(names);
  return names.map((name, at) => (areUnique && name !== '' ? name : at));
});

/** The item at a position from 0, or any. An object may be laid out in any way. */
export function itemAt({ shape, from }: Traced, position?: number): object {
  if (shape.kind !== 'unknown' && !isKind(shape, 'list', 'dataset', 'null')) return mixtureOf(source(from, WHOLE));
  return new MemberOf(from, position === undefined ? undefined : (keysOf(shape)[position] ?? position));
}

/** Of a list, its rows are how many members it has, and their names. */
export const sizesOf = (values: readonly Traced[]): Sources =>
  uniteSources(values.map(({ from }) => source(from, ROWS)));

/** A list with just these members in this order, if `result` is known to have as many. */
export function inOrder(result: Shape, members: readonly object[]): Holding | undefined {
  const names = result.kind === 'list' ? namesOfMembers(result) : undefined;
  if (names?.length !== members.length) return undefined;
  return new Holding(members.map((value, at) => ({ name: names[at] === '' ? undefined : names[at], value })));
}

export const itemsIn = (list: Traced): object[] | undefined =>
  list.shape.kind === 'null' ? [] : namesOfMembers(list.shape)?.map((_, at) => itemAt(list, at));

/** Some of the list's members, under their names and in any order. */
export const someMembers = ({ from }: Traced): Holding => new Holding([], [], from);

export const sizedBy = (list: object, values: readonly Traced[]): Dependence =>
  dependenceOn(new ChosenBy(list, sizesOf(values)));

/** The same members in the same order, under other names. */
export function renamedMembers(list: Traced, result: Shape): Dependence {
  const items = itemsIn(list);
  return sizedBy((items && inOrder(result, items)) ?? new Holding([], [itemAt(list)]), [list]);
}

/** `c()` of lists. Any other part, and one with a name, gives members whose names are made up. */
export function concatenatedMembers(call: Call, args: readonly Arg[], result: Shape): Dependence | undefined {
  if (!isKind(result, 'list', 'null')) return undefined;
  const parts = args.map((arg) => given(call, arg, arg.shape));
  const items = parts.map(
    (part) =>
      itemsIn(part) ??
      (exactCount(lengthOf(part.shape)) === 1 && part.shape.kind === 'vector' ? [part.from] : undefined),
  );
  const ordered = items.includes(undefined)
    ? undefined
    : inOrder(
        result,
        items.flatMap((some) => some ?? []),
      );
  const keepsNames = ({ shape, arg }: Traced): boolean => !arg?.name && isKind(shape, 'list', 'dataset', 'null');
  return sizedBy(
    ordered ?? new AnyOf(parts.map((part) => (keepsNames(part) ? someMembers(part) : new Holding([], [itemAt(part)])))),
    parts,
  );
}
