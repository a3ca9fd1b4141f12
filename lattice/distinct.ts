/** The few values that a column holds. They are data: no public shape has them. */
import { MAX_DISTINCT } from './bounds.js';
import { cached } from './cached.js';
import { type Domain, sameItems } from './domain.js';

/** A string, a number, a factor's label, or `null` for NA. */
export type CellValue = string | number | null;

/** Holds of a vector unless it is empty. A factor has no level outside `values` either. */
export interface Distinct {
  /** Without repeats, and of one type. */
  readonly values: readonly CellValue[];
  /**
   * `some`: every element is one of them, NA or NaN, which are not listed. `all`: they are exactly those that occur.
   * `in order`: and first do so in this order.
   */
  readonly occur: 'some' | 'all' | 'in order';
  /** None comes from a data file or a secret. */
  readonly shown: boolean;
}

/** What only an empty vector satisfies. */
const NOTHING: Distinct = { values: [], occur: 'in order', shown: true };
const isNothing = ({ values, occur }: Distinct): boolean => values.length === 0 && occur !== 'some';

const setOf = cached((values: readonly CellValue[]) => new Set(values));

export const mayHold = ({ values, occur }: Distinct, value: CellValue): boolean =>
  (value === null && occur === 'some') || setOf(values).has(value);

/** Of a vector with exactly these elements; `undefined` if they are too many. */
export function distinctAmong(elements: Iterable<CellValue>, shown = false): Distinct | undefined {
  const seen = new Set<CellValue>();
  for (const element of elements) {
    if (typeof element === 'string' && element.length > MAX_DISTINCT.characters) return undefined;
    if (seen.add(element).size > MAX_DISTINCT.values) return undefined;
  }
  return { values: [...seen], occur: 'in order', shown };
}

const asBound = cached(({ values, shown }: Distinct): Distinct => ({
  values: values.filter((one) => one !== null),
  occur: 'some',
  shown,
}));

/** After some elements have gone, or NA has come. */
export const someOf = (claim: Distinct): Distinct => (claim.occur === 'some' ? claim : asBound(claim));

export const inAnyOrder = (claim: Distinct): Distinct =>
  claim.occur === 'in order' && claim.values.length > 1 ? { ...claim, occur: 'all' } : claim;

/** Of these vectors end to end. One that may be empty must not claim more than `some`. */
export function concatenated(parts: readonly Distinct[]): Distinct | undefined {
  const shown = parts.every((part) => part.shown);
  const all = distinctAmong(
    parts.flatMap((part) => part.values),
    shown,
  );
  if (!all || parts.some(({ occur }) => occur === 'some')) return all && someOf(all);
  return parts.some(({ occur }) => occur === 'all') ? inAnyOrder(all) : all;
}

type Claim = Distinct | undefined;

const isCovered = (a: Distinct, b: Distinct): boolean =>
  a.values === b.values || a.values.every((value) => mayHold(b, value));

const haveSameValues = (a: Distinct, b: Distinct): boolean =>
  a.occur !== 'some' && b.occur !== 'some' && a.values.length === b.values.length && isCovered(a, b);

function leq(a: Claim, b: Claim): boolean {
  if (!a || !b) return !b;
  if (isNothing(a)) return true;
  if (b.shown && !a.shown) return false;
  if (b.occur === 'some') return isCovered(a, b);
  return b.occur === 'all' ? haveSameValues(a, b) : a.occur === 'in order' && sameItems(a.values, b.values);
}

function join(a: Claim, b: Claim): Claim {
  if (!a || !b) return undefined;
  if (leq(b, a)) return a;
  if (leq(a, b)) return b;
  return haveSameValues(a, b)
    ? { values: a.values, occur: 'all', shown: a.shown && b.shown }
    : concatenated([someOf(a), someOf(b)]);
}

function meet(a: Claim, b: Claim): Claim {
  if (!a || !b) return a ?? b;
  const shown = a.shown || b.shown;
  if (a.occur === 'some' && b.occur === 'some')
    return { values: a.values.filter((value) => mayHold(b, value)), occur: 'some', shown };
  const [left, right] = [
    { ...a, shown },
    { ...b, shown },
  ];
  return leq(left, right) ? left : leq(right, left) ? right : NOTHING;
}

export const distinctValues: Domain<Claim> = {
  leq,
  join,
  meet,
  // A set that has grown once would go on, and each value costs a pass.
  widen: (a, b) => (a && b && (isNothing(a) || isCovered(b, someOf(a))) ? join(a, b) : undefined),
};

/** The cell of a data file that alone, or with its like, makes text of a column of numbers. */
export interface StrayText {
  readonly path: string;
  readonly line: number;
  /** Counted from 1. */
  readonly column: number;
  /** How many cells are no numbers. */
  readonly count: number;
}
