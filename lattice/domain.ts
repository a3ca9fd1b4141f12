/** An ordered set of claims. `meet` gives `null` where no value satisfies both. */
export interface Domain<T> {
  leq(a: T, b: T): boolean;
  join(a: T, b: T): T;
  meet(a: T, b: T): T | null;
  /** An upper bound of both, such that repeated widening stops changing. */
  widen(previous: T, next: T): T;
}

/** The two ways up; product domains write one traversal for both. */
export type Ascent = 'join' | 'widen';

/** One constant, or `undefined` for any. */
export function constantDomain<T>(same: (a: T, b: T) => boolean): Domain<T | undefined> {
  const leq = (a: T | undefined, b: T | undefined): boolean => b === undefined || (a !== undefined && same(a, b));
  const join = (a: T | undefined, b: T | undefined): T | undefined =>
    a !== undefined && b !== undefined && same(a, b) ? a : undefined;
  return { leq, join, widen: join, meet: (a, b) => (leq(a, b) ? a : leq(b, a) ? b : null) };
}

export function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** A total order, lowest first, over leaves that are unrelated to each other. */
export function flatUnder<T extends string>(...tops: readonly T[]): Domain<T> {
  const rank = (item: T): number => tops.indexOf(item);
  const leq = (a: T, b: T): boolean => a === b || rank(a) < rank(b);
  const join = (a: T, b: T): T => (leq(a, b) ? b : leq(b, a) ? a : (tops[0] as T));
  return { leq, join, widen: join, meet: (a, b) => (leq(a, b) ? a : leq(b, a) ? b : null) };
}

/** One domain per property of `T`; other properties are taken from the left operand. */
export type Components<T> = { readonly [K in keyof T]?: Domain<T[K]> };

export function productDomain<T extends object>(components: Components<T>): Domain<T> {
  const entries = Object.entries(components) as [keyof T, Domain<T[keyof T]>][];
  const parts = entries.map(([key, domain]) => ({ key, domain }));
  const combine = (a: T, b: T, operation: Ascent | 'meet'): T | null => {
    let result = a;
    for (const { key, domain } of parts) {
      const own = a[key];
      const other = b[key];
      if (own === other) continue;
      const part = domain[operation](own, other);
      if (part === null) return null;
      if (part === own) continue;
      if (result === a) result = { ...a };
      result[key] = part;
    }
    return result;
  };
  return {
    leq: (a, b) => parts.every(({ key, domain }) => a[key] === b[key] || domain.leq(a[key], b[key])),
    join: (a, b) => combine(a, b, 'join') as T,
    widen: (a, b) => combine(a, b, 'widen') as T,
    meet: (a, b) => combine(a, b, 'meet'),
  };
}

export const allDiffer = (items: readonly unknown[]): boolean => new Set(items).size === items.length;
