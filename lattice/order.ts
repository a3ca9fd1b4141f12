/** The order on shapes: a bounded union of one product domain per kind. */
import { affixes } from './affixes.js';
import { MAX_IDENTITIES, MAX_WIDENED } from './bounds.js';
import { distinctValues, type StrayText } from './distinct.js';
import { type Ascent, constantDomain, type Domain, flatUnder, productDomain, sameItems } from './domain.js';
import { truncate } from './fields.js';
import { type Handle, handleSets } from './handles.js';
import { dimensions, intervals } from './interval.js';
import { SHORT_LIST } from './positions.js';
import { recordDomain } from './record.js';
import { type Option, OTHER_TABLE, type Shape, UNREACHABLE } from './shape.js';
import type * as S from './shape.js';

export const shapes: Domain<Shape> = { leq, join, meet, widen: (a, b) => ascend(a, b, 'widen') };
export const records = recordDomain(shapes);
export const nameLists = constantDomain<S.Names>(sameItems);
export const elements = flatUnder<S.Element>('any');
export const cellElements = flatUnder<S.Matrix['element']>('any', 'mixed');
const code = constantDomain<Handle>((a, b) => a.key === b.key);

/** Stands for a table that no variable shares, so that a join is never taken for one certain table. */
const UNSHARED = [OTHER_TABLE];

function uniteIdentities(a: S.Dataset['identities'], b: S.Dataset['identities']): S.Dataset['identities'] {
  if (a === b) return a;
  const [known, others] = [a ?? UNSHARED, b ?? UNSHARED];
  const added = others.filter((identity) => !known.includes(identity));
  if (added.length === 0) return known;
  const all = added.concat(known);
  // Mostly a new table joins older ones, which leaves them in order.
  if ((added.at(-1) ?? 0) < (known[0] ?? 0)) all.sort((x, y) => y - x);
  return all.length > MAX_IDENTITIES ? all.slice(0, MAX_IDENTITIES) : all;
}

const uniteMarks = (a: number | undefined, b: number | undefined): number | undefined => (b ? (a ?? 0) | b : a);
const marks = { private: { leq: () => true, join: uniteMarks, widen: uniteMarks, meet: uniteMarks } };

const classed = productDomain<S.Classed>({ classes: nameLists, fields: records, attributes: records, code, ...marks });

const tables = productDomain<S.Dataset>({
  fields: records,
  rows: intervals,
  flavor: constantDomain<S.Flavor>((a, b) => a === b),
  groups: nameLists,
  classes: nameLists,
  identities: { leq: () => true, join: uniteIdentities, widen: uniteIdentities, meet: (a, b) => a ?? b },
  ...marks,
});

/** With its class forgotten and no groups, a table whose rows are its groups would pass for ungrouped. */
const hidesRowwise = (table: S.Dataset, upper: S.Dataset): boolean =>
  upper.classes === undefined && upper.groups?.length === 0 && table.classes?.includes('rowwise_df') === true;

const above = (a: S.Dataset, b: S.Dataset, upper: S.Dataset): S.Dataset =>
  hidesRowwise(a, upper) || hidesRowwise(b, upper) ? { ...upper, groups: undefined } : upper;

const datasets: typeof tables = {
  ...tables,
  leq: (a, b) => tables.leq(a, b) && !hidesRowwise(a, b),
  join: (a, b) => above(a, b, tables.join(a, b)),
  widen: (a, b) => above(a, b, tables.widen(a, b)),
};

// In the order in which a union lists its options.
const domains = {
  dataset: datasets,
  model: classed,
  object: classed,
  matrix: productDomain<S.Matrix>({
    element: cellElements,
    dims: dimensions,
    rowNames: nameLists,
    columnNames: nameLists,
    margins: nameLists,
    classes: nameLists,
    ...marks,
  }),
  vector: productDomain<S.Vector>({
    element: elements,
    length: intervals,
    values: constantDomain<readonly S.Constant[]>(sameItems),
    affixes,
    distinct: distinctValues,
    strayText: constantDomain<StrayText>((a, b) => a.path === b.path && a.line === b.line && a.column === b.column),
    names: nameLists,
    classes: nameLists,
    levels: nameLists,
    margins: nameLists,
    standsFor: constantDomain<string>((a, b) => a === b),
    ...marks,
  }),
  list: productDomain<S.List>({ fields: records, length: intervals, ...marks }),
  function: productDomain<S.Func>({ targets: handleSets }),
  formula: productDomain<S.Formula>({ code, ...marks }),
  environment: productDomain<S.Environment>({ targets: handleSets, classes: nameLists, ...marks }),
  null: productDomain<S.Null>({}),
};
const KIND_ORDER = Object.keys(domains);
const domainOf = (option: Option): Domain<Option> => domains[option.kind];

/** Most joins meet a vector that adds nothing. Reading its properties by name is much quicker than the product's walk. */
const coversPlainly = (a: S.Vector, b: S.Vector): boolean =>
  a.element === b.element &&
  intervals.leq(b.length, a.length) &&
  nameLists.leq(b.classes, a.classes) &&
  nameLists.leq(b.names, a.names) &&
  !a.values &&
  !a.affixes &&
  !a.distinct &&
  !a.strayText &&
  !a.levels &&
  a.margins === undefined &&
  a.standsFor === undefined;

const alikeButForFields = (a: S.Dataset, b: S.Dataset): boolean =>
  !a.private &&
  a.flavor === b.flavor &&
  a.groups === b.groups &&
  a.classes === b.classes &&
  intervals.leq(b.rows, a.rows);

/** The same shortcut for tables. */
function ascendFields(a: S.Dataset, b: S.Dataset, ascent: Ascent): S.Dataset {
  const fields = records[ascent](a.fields, b.fields);
  const identities = uniteIdentities(a.identities, b.identities);
  if (fields === a.fields && identities === a.identities) return a;
  return { kind: 'dataset', fields, rows: a.rows, flavor: a.flavor, groups: a.groups, classes: a.classes, identities };
}

/** The alternatives of a shape that is not `unknown`. */
export function optionsOf(shape: Exclude<Shape, S.Unknown>): readonly Option[] {
  return shape.kind === 'union' ? shape.options : shape.kind === 'unreachable' ? [] : [shape];
}

function fromOptions(options: Option[]): Shape {
  if (options.length < 2) return options[0] ?? UNREACHABLE;
  return { kind: 'union', options: options.sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind)) };
}

/** The one function that a call of the value runs. */
export function calledAs(shape: Shape): Handle | undefined {
  if (shape.kind === 'unknown') return shape.fallback;
  return shape.kind === 'function' && shape.targets?.length === 1 ? shape.targets[0] : undefined;
}

export function leq(a: Shape, b: Shape): boolean {
  if (a === b || a.kind === 'unreachable') return true;
  if (b.kind === 'unknown') return !b.fallback || calledAs(a)?.key === b.fallback.key;
  if (a.kind === 'unknown') return false;
  const bounds = optionsOf(b);
  return optionsOf(a).every((option) =>
    bounds.some((bound) => bound.kind === option.kind && domainOf(option).leq(option, bound)),
  );
}

export const equivalent = (a: Shape, b: Shape): boolean => a === b || (leq(a, b) && leq(b, a));

function ascend(a: Shape, b: Shape, ascent: Ascent): Shape {
  if (a === b || b.kind === 'unreachable') return a;
  if (a.kind === 'unreachable') return b;
  if (a.kind === 'unknown') return leq(b, a) ? a : { kind: 'unknown', reason: a.reason, at: a.at };
  if (b.kind === 'unknown') return ascend(b, a, ascent);
  if (a.kind === 'vector' && b.kind === 'vector' && coversPlainly(a, b)) return a;
  if (a.kind === 'list' && b.kind === 'list' && a.fields === b.fields && intervals.leq(b.length, a.length)) return a;
  if (a.kind === 'dataset' && b.kind === 'dataset' && alikeButForFields(a, b)) return ascendFields(a, b, ascent);
  if (a.kind === b.kind && a.kind !== 'union') return domainOf(a)[ascent](a, b as Option);
  const before = optionsOf(a);
  let options: Option[] | undefined;
  for (const option of optionsOf(b)) {
    const at = before.findIndex((other) => other.kind === option.kind);
    const united = at < 0 ? option : (ascend(before[at] as Option, option, ascent) as Option);
    if (at < 0) (options ??= [...before]).push(united);
    else if (united !== before[at]) (options ??= [...before])[at] = united;
  }
  return options ? fromOptions(options) : a;
}

export function join(a: Shape, b: Shape): Shape {
  return ascend(a, b, 'join');
}

export function joinAll(all: readonly Shape[]): Shape {
  // By halves, since records with names of their own make the join so far ever wider.
  if (all.length > SHORT_LIST) return join(joinAll(all.slice(0, all.length >> 1)), joinAll(all.slice(all.length >> 1)));
  let result: Shape = UNREACHABLE;
  for (const shape of all) result = join(result, shape);
  return result;
}

/** An upper bound that ends every ascending chain: counts jump to infinity, and depth and width are cut. */
export function widen(previous: Shape, next: Shape): Shape {
  return leq(next, previous) ? join(previous, next) : truncate(shapes.widen(previous, next), MAX_WIDENED.levels);
}

export function meet(a: Shape, b: Shape): Shape {
  if (a.kind === 'unknown') return b;
  if (b.kind === 'unknown') return a;
  const others = optionsOf(b);
  return fromOptions(
    optionsOf(a).flatMap((option) => {
      const other = others.find((candidate) => candidate.kind === option.kind);
      return (other && domainOf(option).meet(option, other)) ?? [];
    }),
  );
}

/** Applies `change` to each alternative and joins the results. `unknown` stays as it is. */
export function mapOptions(shape: Shape, change: (option: Option) => Shape): Shape {
  if (shape.kind === 'unknown' || shape.kind === 'unreachable') return shape;
  if (shape.kind !== 'union') return change(shape);
  const options = shape.options.map(change);
  if (sameItems(options, shape.options)) return shape;
  const sameKinds = options.every(({ kind }, i) => kind === shape.options[i]?.kind);
  return sameKinds ? { kind: 'union', options: options as Option[] } : joinAll(options);
}
