import { MAX_HANDLES } from './bounds.js';
import type { Domain } from './domain.js';

/** Something of a higher layer that a shape points to: a closure, an environment, quoted code. */
export interface Handle {
  /** Equal keys mean the same thing. */
  readonly key: string;
  /** What users are told about it. */
  readonly label?: HandleLabel;
}

/** A function's place in the source, or the name of a library function. */
export interface HandleLabel {
  readonly id?: number;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly name?: string;
}

/** The things that a value may be, or `undefined` for any. */
export type Handles = readonly Handle[] | undefined;

const has = (set: readonly Handle[], item: Handle): boolean => set.some((other) => other.key === item.key);

function unite(a: Handles, b: Handles, limit: number): Handles {
  if (!a || !b) return undefined;
  const added = b.filter((item) => !has(a, item));
  if (added.length === 0) return a;
  return a.length + added.length > limit ? undefined : [...a, ...added];
}

export const handleSets: Domain<Handles> = {
  leq: (a, b) => !b || (a !== undefined && a.every((item) => has(b, item))),
  join: (a, b) => unite(a, b, MAX_HANDLES.joined),
  widen: (a, b) => unite(a, b, MAX_HANDLES.widened),
  meet(a, b) {
    if (!a || !b) return a ?? b;
    const both = a.filter((item) => has(b, item));
    return both.length > 0 ? both : null;
  },
};
