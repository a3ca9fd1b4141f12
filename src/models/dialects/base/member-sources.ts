/** What an access depends on, where its object is a list, a matrix, or a value of which nothing is known. */
import {
  AnyOf,
  CALL_DROPS_ROWS,
  CALL_KEEPS_ROWS,
  CALL_MAKES_ROWS,
  ChosenBy,
  columnSources,
  type Dependence,
  dependenceOn,
  exactCount,
  exactNames,
  FIT_DATA,
  hasField,
  Holding,
  indirectly,
  isKind,
  lengthOf,
  listedNames,
  mayBeKind,
  MemberOf,
  narrowedTo,
  optionOf,
  type Shape,
  source,
  uniteSources,
  WHOLE,
  withAnyColumnFrom,
  withColumnSources,
  withRowsChosenBy,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { inOrder, itemAt, itemsIn, sizedBy, someMembers } from '../../operations/members.js';
import { argument, givenDots, sourcesOfAll, type Traced } from '../../operations/traced.js';
import { namesIn, positionsOf, type Subscript, subscriptOf } from './subscript.js';

/** Gives `undefined` where any part of the result may come from any part of the arguments. */
export type MemberSources = (call: Call, object: Traced, result: Shape) => Dependence | undefined;

const hasMembers = (shape: Shape): boolean => shape.kind === 'unknown' || isKind(shape, 'list', 'null');
const doing = (from: Dependence, marker: object): Dependence => withRowsChosenBy(from, source(marker, WHOLE));

const onlyName = (index: Subscript): string | undefined =>
  index.values?.length === 1 ? namesIn(index)?.[0] : undefined;

function onlyPosition({ kind, values }: Subscript): number | undefined {
  const position = kind === 'number' && values?.length === 1 ? Math.trunc(Number(values[0])) - 1 : -1;
  return position >= 0 ? position : undefined;
}

/** Whether the first index leaves out some items, as opposed to looking up one for each of its own. */
export function picksAmong({ dots: [first] }: Call): boolean {
  if (!first || first.empty || isCallTo(first.code?.expr, 'match')) return false;
  const element = optionOf(first.shape, 'vector')?.element;
  if (element === 'string' || element === 'factor') return false;
  return element === 'bool' || !isCallTo(first.code?.expr, '$', '[[');
}

export const dollarSources: MemberSources = (call, { shape, from }) => {
  const name = call.string('name');
  if (name === undefined) return undefined;
  if (shape.kind === 'model' && name === 'data')
    return dependenceOn(new ChosenBy(new MemberOf(from, FIT_DATA), source(from, WHOLE)));
  // Among columns that are not all known, a table's name may also be a column's.
  if (!hasMembers(shape) && shape.kind !== 'vector') return undefined;
  const longer =
    shape.kind === 'list' && !hasField(shape.fields, name)
      ? listedNames(shape.fields).filter((other) => other.startsWith(name))
      : [];
  return dependenceOn(
    longer.length > 0 ? new AnyOf([name, ...longer].map((one) => new MemberOf(from, one))) : new MemberOf(from, name),
  );
};

export const itemSources: MemberSources = (call, object) => {
  const index = subscriptOf(call.dots[0]);
  if (!hasMembers(object.shape) || call.dots.length !== 1 || index.length[0] > 1 || call.has('exact')) return undefined;
  const name = onlyName(index);
  return dependenceOn(name === undefined ? itemAt(object, onlyPosition(index)) : new MemberOf(object.from, name));
};

export const partSources: MemberSources = (call, object, result) => {
  const { shape, from } = object;
  const [first, second, third] = call.dots.map(subscriptOf);
  if (!first || third) return undefined;
  if (isKind(shape, 'list', 'null') && shape.kind !== 'unknown') {
    const names = shape.kind === 'list' ? exactNames(shape.fields) : undefined;
    const positions = names && !second ? positionsOf(first, lengthOf(shape), names) : undefined;
    const ordered = positions?.every((at) => at >= 0)
      ? inOrder(
          result,
          positions.map((at) => itemAt(object, at)),
        )
      : undefined;
    return sizedBy(ordered ?? someMembers(object), [object]);
  }
  if (shape.kind !== 'unknown' && !(shape.kind === 'matrix' && second)) return undefined;
  const kept = doing(from, picksAmong(call) ? CALL_DROPS_ROWS : CALL_MAKES_ROWS);
  const names = namesIn(second ?? first);
  // A single column may become a vector, whose names are those of the rows.
  if (second && names?.length === 1)
    return { ...narrowedTo(kept, names), rest: columnSources(kept, names[0] as string) };
  if (second?.positive && exactCount(second.length) === 1) return withAnyColumnFrom(kept, source(from, WHOLE));
  return names ? narrowedTo(kept, names) : kept;
};

/** `x$name <- value` and `x[[index]] <- value`. */
function memberSet(
  call: Call,
  target: Traced,
  result: Shape,
  name: string | undefined,
  position?: number,
): Dependence | undefined {
  const value = argument(call, 'value');
  if (target.shape.kind === 'unknown') {
    const kept = doing(target.from, CALL_KEEPS_ROWS);
    if (name === undefined) return dependenceOn(new Holding([], [value.from], target.from));
    const put = source(new Holding([{ name, value: value.from }]), name);
    return withColumnSources(kept, [[name, uniteSources([put, value.from.rows])]]);
  }
  if (!hasMembers(target.shape) || !isKind(result, 'list', 'null')) return undefined;
  const anywhere = new Holding([], [value.from], target.from);
  if (optionOf(value.shape, 'null') && value.shape.kind !== 'unknown') return sizedBy(anywhere, [value]);
  const [items, names] = [itemsIn(target), result.kind === 'list' ? exactNames(result.fields) : undefined];
  const place = name === undefined ? position : names?.indexOf(name);
  const members =
    items && place !== undefined && place >= 0
      ? names?.map((_, at) => (at === place ? value.from : (items[at] ?? itemAt(target, at))))
      : undefined;
  const named = name === undefined ? anywhere : new Holding([{ name, value: value.from }], [], target.from);
  return sizedBy((members && inOrder(result, members)) ?? named, [target]);
}

export const dollarSetSources: MemberSources = (call, target, result) =>
  memberSet(call, target, result, call.string('name'));

export const itemSetSources: MemberSources = (call, target, result) => {
  const index = subscriptOf(call.dots[0]);
  if (call.dots.length !== 1 || index.length[0] > 1) return undefined;
  return memberSet(call, target, result, onlyName(index), onlyPosition(index));
};

export const partSetSources: MemberSources = (call, target, result) => {
  const value = argument(call, 'value');
  if (target.shape.kind !== 'unknown') {
    const staysList = hasMembers(target.shape) && isKind(result, 'list', 'null');
    return staysList
      ? sizedBy(new Holding([], [itemAt(value)], target.from), mayBeKind(value.shape, 'null') ? [value] : [])
      : undefined;
  }
  const [first, second] = call.dots.map(subscriptOf);
  const [last, indices] = [second ?? first, indirectly(sourcesOfAll(givenDots(call)))];
  const names = last && call.dots.length <= 2 ? namesIn(last) : undefined;
  const written = uniteSources([source(value.from, WHOLE), indices]);
  // A position or a name past the end adds a row.
  const index = call.dots[0]?.code?.expr;
  const grows =
    (second !== undefined || !names) &&
    first?.kind !== 'bool' &&
    !(index?.kind === 'call' && index.form === 'operator' && !isCallTo(index, ':', '+')) &&
    !isCallTo(index, 'which', 'is.na');
  const kept = doing(grows ? withRowsChosenBy(target.from, indices) : target.from, CALL_KEEPS_ROWS);
  if (!names) return withAnyColumnFrom(kept, written);
  return withColumnSources(
    kept,
    names.map((name) => [name, uniteSources([written, columnSources(kept, name)])]),
  );
};
