/** What operations take and give: a shape, and beside it the dependence on the call's arguments. */
import {
  allSources,
  type Dataset,
  type Dependence,
  dependenceOn,
  INDEPENDENT,
  indirectly,
  isClosed,
  joinAll,
  mixtureOf,
  type Names,
  narrowedTo,
  optionOf,
  type Shape,
  source,
  type Sources,
  uniteDependences,
  uniteSources,
  WHOLE,
  withRowsChosenBy,
  withRowsOf,
} from '../../../lattice/index.js';
import { isCallTo } from '../../flowr/walk.js';
import type { Arg, Call } from '../call.js';

export interface Traced<S extends Shape = Shape> {
  readonly shape: S;
  /** Means nothing unless `call.traces`. */
  readonly from: Dependence;
  /** The argument that a finding about this value blames. */
  readonly arg?: Arg;
}

export type Table = Traced<Dataset>;

/** A value that owes nothing to the arguments' contents. */
export const independent = <S extends Shape>(shape: S): Traced<S> => ({ shape, from: INDEPENDENT });

/** An argument, seen as this shape. */
export const given = <S extends Shape>(call: Call, arg: Arg | undefined, shape: S): Traced<S> => ({
  shape,
  from: arg && call.traces ? dependenceOn(arg) : INDEPENDENT,
  arg,
});

export const argument = (call: Call, formal: string): Traced => given(call, call.arg(formal), call.shape(formal));

/** The same value, of which more or less is now known. */
export const seenAs = <S extends Shape>(value: Traced, shape: S): Traced<S> => ({ ...value, shape });

/** Every name that a column may have; `undefined` unless those are known. */
export const possibleNames = (shape: Shape): Names | undefined =>
  shape.kind === 'dataset' && isClosed(shape.fields) ? shape.fields.entries.map(({ name }) => name) : undefined;

/** The sources of these columns, or of all of the value, with those of its rows. */
export const sourcesOf = ({ shape, from }: Traced, names = possibleNames(shape)): Sources => allSources(from, names);

export const sourcesOfAll = (values: readonly Traced[]): Sources =>
  uniteSources(values.map((value) => sourcesOf(value)));

/** Without the columns that the table no longer has. */
export function ownDependence({ shape, from }: Traced): Dependence {
  const names = possibleNames(shape);
  return names ? narrowedTo(from, names) : from;
}

/**
 * The value of code that `evaluate` runs among the table's columns, once for each group. It depends on the columns that
 * the code read, and on the variables that it read besides. `groups` is `undefined` when they are not known.
 */
export function computed<S extends Shape>(
  call: Call,
  table: Traced,
  groups: Names | undefined,
  evaluate: () => S,
): Traced<S> {
  if (!call.traces) return independent(evaluate());
  const grouping = indirectly(sourcesOf(table, groups));
  const { value, columns, code, others } = call.reading(evaluate, withRowsChosenBy(table.from, grouping));
  const sources = [sourcesOf(table, columns), grouping, ...[...code, others].map((one) => source(one, WHOLE))];
  return { shape: value, from: withRowsOf(mixtureOf(uniteSources(sources)), optionOf(value, 'dataset') ? code : []) };
}

/** The same for code that is handed whole groups, so that any cell may come from any column. */
export const computedOnPieces = (call: Call, table: Traced, evaluate: () => Shape): Traced =>
  computed(call, table, undefined, () => {
    call.readsColumns(undefined);
    return evaluate();
  });

/** The arguments in the dots that are not empty. */
export const givenDots = (call: Call): Traced[] =>
  call.dots.filter(({ empty }) => !empty).map((arg) => given(call, arg, arg.shape));

/** A value that is one of these. */
export const anyOf = (call: Call, values: readonly Traced[]): Traced => ({
  shape: joinAll(values.map(({ shape }) => shape)),
  from: call.traces ? uniteDependences(values.map(ownDependence)) : INDEPENDENT,
});

/** A value that is not known keeps the names of its columns in a conversion, unless it is a column itself (assumption A34). */
export const isTakenForTable = ({ shape, arg }: Traced): boolean =>
  shape.kind === 'unknown' && !isCallTo(arg?.code?.expr, '$', '[[');
