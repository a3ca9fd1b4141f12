import { MAX_COUNT } from './bounds.js';
import type { Domain } from './domain.js';

/** A range of counts, both ends included. The upper end may be `Infinity`. */
export type Interval = readonly [min: number, max: number];

export const ANY_COUNT: Interval = [0, Infinity];
export const ONE: Interval = [1, 1];
export const ZERO: Interval = [0, 0];

const between = (min: number, max: number): Interval => [Math.min(min, MAX_COUNT), max > MAX_COUNT ? Infinity : max];

export const exactly = (count: number): Interval => between(count, count);
export const atLeast = (count: number): Interval => between(count, Infinity);
export const atMost = (count: Interval): Interval => [0, count[1]];
export const exactCount = (count: Interval): number | undefined => (count[0] === count[1] ? count[0] : undefined);
export const addCounts = (a: Interval, b: Interval): Interval => between(a[0] + b[0], a[1] + b[1]);
export const multiplyCounts = (a: Interval, b: Interval): Interval =>
  between(a[0] * b[0], a[1] === 0 || b[1] === 0 ? 0 : a[1] * b[1]);

const leq = (a: Interval, b: Interval): boolean => a[0] >= b[0] && a[1] <= b[1];

export const intervals: Domain<Interval> = {
  leq,
  join: (a, b) => (leq(b, a) ? a : [Math.min(a[0], b[0]), Math.max(a[1], b[1])]),
  meet(a, b) {
    const both: Interval = [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
    return both[0] <= both[1] ? both : null;
  },
  // 1 is a threshold: "not empty" decides whether a loop runs and what indexing gives.
  widen: (a, b) => (leq(b, a) ? a : [b[0] < a[0] ? Math.min(b[0], 1) : a[0], b[1] > a[1] ? Infinity : a[1]]),
};

/** The extents of an array, or `undefined` when even their number is open. */
export type Dimensions = readonly Interval[] | undefined;

const ascend = (a: Dimensions, b: Dimensions, step: (x: Interval, y: Interval) => Interval): Dimensions =>
  a && b && a.length === b.length ? a.map((extent, i) => step(extent, b[i] as Interval)) : undefined;

export const dimensions: Domain<Dimensions> = {
  leq: (a, b) => !b || (a?.length === b.length && a.every((extent, i) => leq(extent, b[i] as Interval))),
  join: (a, b) => ascend(a, b, (x, y) => intervals.join(x, y)),
  widen: (a, b) => ascend(a, b, (x, y) => intervals.widen(x, y)),
  meet(a, b) {
    if (!a || !b) return a ?? b;
    if (a.length !== b.length) return null;
    const extents = a.map((extent, i) => intervals.meet(extent, b[i] as Interval));
    return extents.every((extent) => extent !== null) ? extents : null;
  },
};
