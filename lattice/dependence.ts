/** Which columns of which inputs a value depends on. It travels beside the value's shape, and is no part of it. */
import { TRACED_COLUMNS } from './bounds.js';
import { cached } from './cached.js';
import type { Names } from './shape.js';

/** All of an input. */
export const WHOLE = Symbol('whole');
/** Which rows an input has, and in which order. */
export const ROWS = Symbol('rows');

/** Equal sources are one object. */
export interface Source {
  readonly input: object;
  readonly part: string | typeof WHOLE | typeof ROWS;
}

/** Values flow from a `direct` source; an `indirect` one only chooses, groups, orders or matches rows. */
export type Sources = ReadonlyMap<Source, 'direct' | 'indirect'>;

/** After a join of tables whose names are not all known, `a.x` may be the `a` of one side. */
export interface Stem {
  readonly suffix: string;
  readonly of: Dependence;
}

/** An upper bound: no other part of any input can change the value. One that is no table has only `rest` and `rows`. */
export interface Dependence {
  /** The columns that were made, changed or renamed. */
  readonly named: ReadonlyMap<string, Sources>;
  /** Any other column comes from those of its name in these inputs, from `rest` and from its stems. */
  readonly carried: readonly object[];
  readonly rest: Sources;
  readonly stems: readonly Stem[];
  /** What decides the rows, and so every column. */
  readonly rows: Sources;
  /** Of a fit: the input that it can go back to, for columns that it has not used. */
  readonly data?: object;
}

/** As an input: a member or column of another, by its name, by its position from 0, or any. */
export class MemberOf {
  constructor(
    readonly of: object,
    readonly key?: string | number,
  ) {}
}

/** As an input: a list whose members are other inputs. A `Dependence` can be an input too. */
export class Holding {
  constructor(
    /** In order, unless there are `others` or a `base`. */
    readonly members: readonly { readonly name?: string; readonly value: object }[],
    /** Members whose names and positions are not known. */
    readonly others: readonly object[] = [],
    /** The value whose other members it keeps. */
    readonly base?: object,
    /** Each member is also made of all of this value's member of the same name. */
    readonly madeOf?: object,
  ) {}
}

/** As an input: another one, about which these sources decide without flowing into it. */
export class ChosenBy {
  constructor(
    readonly value: object,
    readonly by: Sources,
  ) {}
}

/** As an input: one of several. A model may add to them until its call ends, and so make a cycle. */
export class AnyOf {
  constructor(readonly options: object[] = []) {}
}

/** As an input: something that cannot be seen. */
export class Unseen {
  constructor(readonly reason: string) {}
}

/** Among the sources of the rows: a row that this input has lost is not missing from the result. */
export class OutsideSample {
  constructor(readonly input: object) {}
}

/** Among the sources of the rows: a row that this input has lost is missing from the result too. */
export class InSample {
  constructor(readonly input: object) {}
}

/** The member of a fit that stands for its `data`. */
export const FIT_DATA = '\0data';
/** The part of a table that stands for which columns it has. */
export const COLUMN_NAMES = '\0names';

/** As an input: a data set, as `package::name`. */
export class PackageData {
  constructor(readonly name: string) {}
}

/** Among the sources of the rows, one of these says what the call itself does to them. */
export const [CALL_KEEPS_ROWS, CALL_MAKES_ROWS, CALL_DROPS_ROWS]: readonly [object, object, object] = [{}, {}, {}];

export const NO_SOURCES: Sources = new Map();
export const INDEPENDENT: Dependence = { named: new Map(), carried: [], rest: NO_SOURCES, stems: [], rows: NO_SOURCES };

const sourcesByPart = cached((_input: object) => new Map<Source['part'], Sources>());

export function source(input: object, part: Source['part']): Sources {
  const known = sourcesByPart(input);
  const sources = known.get(part) ?? new Map([[{ input, part }, part === ROWS ? 'indirect' : 'direct']]);
  known.set(part, sources);
  return sources;
}

export function uniteSources(parts: readonly Sources[]): Sources {
  const filled = parts.filter(({ size }) => size > 0);
  if (filled.length < 2) return filled[0] ?? NO_SOURCES;
  const all = new Map<Source, 'direct' | 'indirect'>();
  for (const part of filled) for (const [one, how] of part) if (all.get(one) !== 'direct') all.set(one, how);
  return all;
}

export const indirectly = (sources: Sources): Sources => new Map([...sources.keys()].map((one) => [one, 'indirect']));

/** Of the input itself. */
export const dependenceOn = (input: object): Dependence => ({
  ...INDEPENDENT,
  carried: [input],
  rows: source(input, ROWS),
});

/** Of a value in which any part may come from any of the sources. */
export const mixtureOf = (rest: Sources): Dependence => ({ ...INDEPENDENT, rest, rows: indirectly(rest) });

/** A suffix is repeated until the name is free. */
function stemSources(stem: Stem, name: string): Sources {
  if (!name.endsWith(stem.suffix)) return NO_SOURCES;
  const shorter = name.slice(0, -stem.suffix.length);
  return uniteSources([columnSources(stem.of, shorter), stemSources(stem, shorter)]);
}

/** The sources of one column's cells, without those of the rows. */
export const columnSources = ({ named, carried, rest, stems }: Dependence, name: string): Sources =>
  named.get(name) ??
  uniteSources([rest, ...carried.map((input) => source(input, name)), ...stems.map((stem) => stemSources(stem, name))]);

const wholeSources = ({ named, carried, rest, stems, rows }: Dependence): Sources => {
  const others = [...carried.map((input) => source(input, WHOLE)), ...stems.map(({ of }) => wholeSources(of))];
  return uniteSources([rows, rest, ...new Set(named.values()), ...others]);
};

const sourcesOfWide = cached(wholeSources);

/** The sources of these columns, or of all, with those of the rows. */
export function allSources(dependence: Dependence, names?: Names): Sources {
  if ((names?.length ?? dependence.named.size) > TRACED_COLUMNS.atOnce) return sourcesOfWide(dependence);
  if (!names) return wholeSources(dependence);
  return uniteSources([dependence.rows, ...names.map((name) => columnSources(dependence, name))]);
}

/** How many sources its columns name. */
export function sizeOfDependence({ named }: Dependence): number {
  let size = 0;
  for (const sources of named.values()) size += 1 + sources.size;
  return size;
}

export const withRowsChosenBy = (dependence: Dependence, by: Sources): Dependence => ({
  ...dependence,
  rows: uniteSources([dependence.rows, indirectly(by)]),
});

export const withColumnSources = (
  dependence: Dependence,
  columns: readonly (readonly [name: string, sources: Sources])[],
): Dependence => ({ ...dependence, named: new Map([...dependence.named, ...columns]) });

/** The same, where a name may be repeated and then stands for all of its columns. */
export function withMergedSources(
  dependence: Dependence,
  columns: readonly (readonly [name: string, sources: Sources])[],
): Dependence {
  const merged = new Map<string, Sources>();
  for (const [name, sources] of columns) merged.set(name, uniteSources([merged.get(name) ?? NO_SOURCES, sources]));
  return withColumnSources(dependence, [...merged]);
}

/** Any column may now come from these too. */
export function withAnyColumnFrom(dependence: Dependence, sources: Sources): Dependence {
  const named = new Map([...dependence.named].map(([name, own]) => [name, uniteSources([own, sources])]));
  return { ...dependence, named, rest: uniteSources([dependence.rest, sources]) };
}

/** For a table that has no column but these. */
export const narrowedTo = (dependence: Dependence, names: Names): Dependence => ({
  ...INDEPENDENT,
  named: new Map(names.map((name) => [name, columnSources(dependence, name)])),
  rows: dependence.rows,
});

/** Each column comes from those of its name in any of the parts. */
export function uniteDependences(parts: readonly Dependence[]): Dependence {
  const names = new Set(parts.flatMap(({ named }) => [...named.keys()]));
  return {
    named: new Map([...names].map((name) => [name, uniteSources(parts.map((part) => columnSources(part, name)))])),
    carried: [...new Set(parts.flatMap(({ carried }) => carried))],
    rest: uniteSources(parts.map(({ rest }) => rest)),
    stems: [...new Set(parts.flatMap(({ stems }) => stems))],
    rows: uniteSources(parts.map(({ rows }) => rows)),
  };
}

/** For the sources of a result's rows, where these dependences only help to choose or fill them. */
export const outsideSample = (helpers: readonly Dependence[]): Sources =>
  uniteSources(
    helpers.flatMap(({ rows }) => [...rows.keys()].map(({ input }) => source(new OutsideSample(input), WHOLE))),
  );

/** The result has a row for each row or element of these inputs. */
export const withRowsOf = (dependence: Dependence, inputs: readonly object[]): Dependence =>
  withRowsChosenBy(dependence, uniteSources(inputs.map((input) => source(new InSample(input), WHOLE))));

/** The inputs that flow in as a whole, such as the code that computes a column. */
export const wholeInputs = (sources: Sources): object[] =>
  [...sources].flatMap(([{ input, part }, how]) => (part === WHOLE && how === 'direct' ? input : []));
