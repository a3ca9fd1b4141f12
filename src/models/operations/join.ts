/** The operation that matches the rows of two tables. */
import {
  allSources,
  ANY_COUNT,
  atLeast,
  atMost,
  certainNames,
  columnSources,
  type Dataset,
  type Dependence,
  distinctOf,
  fieldShape,
  hasField,
  inAnyOrder,
  INDEPENDENT,
  type Interval,
  isAmong,
  type Names,
  optionOf,
  outsideSample,
  type Sources,
  uniteDependences,
  uniteSources,
  withAnyColumnFrom,
  withColumnSources,
  withOtherValues,
  withRowsChosenBy,
  withSomeValues,
} from '../../../lattice/index.js';
import { sureColumn, withColumnValues } from '../shared/distinct.js';
import { commonNames } from '../shared/join.js';
import type { Call } from '../call.js';
import { areComparable, hasColumns, UnmetDemand } from './demands.js';
import { operation } from './operation.js';
import { ownDependence, possibleNames, sourcesOf, type Table } from './traced.js';

/** The last two only filter the left table. */
export type JoinType = 'inner' | 'left' | 'right' | 'full' | 'cross' | 'semi' | 'anti';

export interface JoinKeys {
  readonly left: Names;
  readonly right: Names;
  /** Other conditions, such as inequalities, may read any column. */
  readonly partial?: boolean;
}

export interface Join {
  readonly left: Table;
  readonly right: Table;
  /** `undefined`, here and below, when it is not known. */
  readonly type: JoinType | undefined;
  /** What the step calls it, if not by its type. */
  readonly name?: string;
  /** Pairwise, or all names that both tables have. */
  readonly keys: JoinKeys | 'common' | undefined;
  /** For the other names that both have. */
  readonly suffixes: Names | undefined;
  /** Keys are matched without conversion. */
  readonly typed?: boolean;
  /** But a key that is NA throughout takes the other's type. */
  readonly convertsEmptyKeys?: boolean;
  /** The rows of a left join are in the order of the left table's. */
  readonly keepsOrder?: boolean;
  /** Tables without a common name are refused, and not crossed. */
  readonly needsKeys?: boolean;
  /** The joined table in the dialect's order of columns and with its classes. */
  readonly layout: (rows: Interval) => Dataset;
}

function keysOf({ left, right, keys }: Join): JoinKeys | undefined {
  if (keys !== 'common') return keys;
  const names = commonNames(left.shape.fields, right.shape.fields);
  return names && { left: names, right: names };
}

const pairsOf = (keys: JoinKeys | undefined): [string, string][] =>
  keys?.left.map((name, index) => [name, keys.right[index] ?? name]) ?? [];

/** `undefined` where the values do not tell. */
function isAllNA({ shape }: Table, name: string): boolean | undefined {
  const own = distinctOf(fieldShape(shape.fields, name));
  if (own?.values.every((value) => value === null)) return true;
  return own && own.occur !== 'some' ? false : undefined;
}

function keysCompare(call: Call, plan: Join, ours: string, theirs: string): UnmetDemand | undefined {
  const { left, right, convertsEmptyKeys } = plan;
  const unmet = areComparable(left, ours, right, theirs);
  if (!unmet || !convertsEmptyKeys) return unmet;
  const empty = [isAllNA(left, ours), isAllNA(right, theirs)];
  if (empty.every((one) => one === false)) return unmet;
  if (!empty.includes(true)) call.warn(unmet.rule, `${unmet.message} unless one is all NA`, unmet.details);
  return undefined;
}

function demands(plan: Join, call: Call): (UnmetDemand | undefined)[] {
  const { left, right, typed } = plan;
  const keys = keysOf(plan);
  const types = typed ? pairsOf(keys).map(([ours, theirs]) => keysCompare(call, plan, ours, theirs)) : [];
  const lacksKeys = plan.needsKeys && plan.keys === 'common' && keys?.left.length === 0;
  if (lacksKeys)
    return [new UnmetDemand('undefined-column', 'the tables share no column to join by; name the keys in `by`')];
  return [hasColumns(left, keys?.left), hasColumns(right, keys?.right), ...types];
}

const filters = ({ type }: Join): boolean => type === 'semi' || type === 'anti';

function rowCount(plan: Join): Interval {
  if (filters(plan)) return atMost(plan.left.shape.rows);
  const [left, right] = [plan.left.shape.rows[0], plan.right.shape.rows[0]];
  const least = { left, right, full: Math.max(left, right), cross: left * right, inner: 0, semi: 0, anti: 0 };
  return plan.type ? atLeast(least[plan.type]) : ANY_COUNT;
}

function keySources(plan: Join): Sources {
  const { left, right } = plan;
  const keys = keysOf(plan);
  if (keys && !keys.partial) return uniteSources([sourcesOf(left, keys.left), sourcesOf(right, keys.right)]);
  const candidates = plan.keys === 'common' ? (possibleNames(left.shape) ?? possibleNames(right.shape)) : undefined;
  return uniteSources([sourcesOf(left, candidates), sourcesOf(right, candidates)]);
}

/** The columns of one side that may get its suffix. */
function suffixed(side: Dependence, suffix: string | undefined): Dependence {
  return suffix ? { ...INDEPENDENT, stems: [{ suffix, of: side }] } : INDEPENDENT;
}

function sideBySide(plan: Join): Dependence {
  const { left, right, suffixes } = plan;
  const sides = [ownDependence(left), ownDependence(right)];
  const both = uniteDependences([...sides, ...sides.map((side, at) => suffixed(side, suffixes?.[at]))]);
  if (!suffixes || plan.keys === undefined) return withAnyColumnFrom(both, allSources(both));
  // A key may take its value from the other table.
  const keys = pairsOf(keysOf(plan)).map(
    ([ours, theirs]) => [ours, uniteSources([columnSources(both, ours), columnSources(right.from, theirs)])] as const,
  );
  // Had both tables a column of that name, the result would have none.
  const used = keysOf(plan);
  const areApart = suffixes.length === 2 && !suffixes.includes('') && used !== undefined && !used.partial;
  const isOwn = (name: string): boolean =>
    areApart && !suffixes.some((suffix) => name.endsWith(suffix)) && !isAmong(used.right, name);
  const own = (
    [
      [left, right],
      [right, left],
    ] as const
  ).flatMap(([side, other]) =>
    certainNames(side.shape.fields)
      .filter((name) => isOwn(name) && !hasField(other.shape.fields, name))
      .map((name) => [name, columnSources(side.from, name)] as const),
  );
  return withColumnSources(both, [...own, ...keys]);
}

const restricts = ({ type }: Join): boolean => !isAmong(['left', 'full', 'cross'], type ?? '');

/** A left join keeps every value of the left table's columns; any other row may lose its match, or get NA. */
function joinedValues(plan: Join, result: Dataset): Dataset {
  const [left, right, keys] = [plan.left.shape, plan.right.shape, keysOf(plan)];
  // A key may take its values from the other table.
  if (!keys) return withOtherValues(result);
  if (plan.type !== 'left' || keys.partial) return withSomeValues(result);
  return withColumnValues(withSomeValues(result), (name, column) => {
    const own = isAmong(keys.left, name) || hasField(right.fields, name) === false ? sureColumn(left, name) : undefined;
    const { element } = (own && optionOf(own, 'vector')) ?? {};
    const isSame =
      element === optionOf(column, 'vector')?.element && !(element === 'factor' && isAmong(keys.left, name));
    const values = isSame ? distinctOf(own) : undefined;
    return values && !plan.keepsOrder ? inAnyOrder(values) : values;
  });
}

export const joinTables = operation<Join>({
  step: 'data-join',
  dropsRows: restricts,
  demands,
  shape: (plan) => joinedValues(plan, plan.layout(rowCount(plan))),
  dependence(plan) {
    const helpers = plan.type === 'left' || plan.type === 'anti' ? [plan.right.from] : [];
    const by = uniteSources([keySources(plan), outsideSample(helpers)]);
    return withRowsChosenBy(filters(plan) ? plan.left.from : sideBySide(plan), by);
  },
  describe(plan) {
    const keys = keysOf(plan);
    const by = pairsOf(keys).map(([ours, theirs]) => (ours === theirs ? ours : `${ours} = ${theirs}`));
    return {
      params: { type: plan.name ?? plan.type, by: keys && !keys.partial ? by : undefined },
      restricts: restricts(plan),
    };
  },
});
