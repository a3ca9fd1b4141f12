/** What an index picks along one dimension. */
import {
  type Affixes,
  ANY_COUNT,
  atLeast,
  cellElements,
  type Constant,
  exactCount,
  exactly,
  fitsAffixes,
  type Interval,
  isAmong,
  lengthOf,
  MAX_ENUMERATED,
  mayBeKind,
  type Names,
  optionOf,
  positionOfName,
  valuesOf,
  ZERO,
} from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';
import { longestCount } from '../../shared/columns.js';
import { isPositiveIndex } from './counters.js';

export interface Subscript {
  readonly kind: 'all' | 'string' | 'number' | 'bool' | 'any';
  readonly length: Interval;
  readonly values?: readonly Constant[];
  readonly affixes?: Affixes;
  /** Each number picks one item: none is zero or negative. */
  readonly positive?: boolean;
  /** Whether it is a matrix, which as the only index picks cells; `undefined` when it may be. */
  readonly matrix: boolean | undefined;
}

export const ALL: Subscript = { kind: 'all', length: ANY_COUNT, matrix: false };

const KINDS = {
  string: 'string',
  number: 'number',
  bool: 'bool',
  factor: 'number',
  date: 'any',
  any: 'any',
  mixed: 'any',
} as const;

export function subscriptOf(arg: Arg | undefined): Subscript {
  if (!arg || arg.empty) return ALL;
  const { shape } = arg;
  if (shape.kind === 'null') return { kind: 'number', length: ZERO, values: [], positive: true, matrix: false };
  const [flat, cells] = [optionOf(shape, 'vector'), optionOf(shape, 'matrix')];
  const element = flat && cells ? cellElements.join(flat.element, cells.element) : (flat ?? cells)?.element;
  const kind = KINDS[element ?? 'any'];
  const values = valuesOf(shape);
  const written = kind === 'number' && !values && arg.code !== undefined && isPositiveIndex(arg.code.expr);
  return {
    kind,
    length: lengthOf(shape),
    values,
    affixes: cells ? undefined : flat?.affixes,
    positive: element === 'factor' || written || (kind === 'number' && values?.every((value) => Number(value) >= 1)),
    matrix: shape.kind === 'matrix' ? true : mayBeKind(shape, 'matrix') ? undefined : false,
  };
}

export const namesIn = (index: Subscript): Names | undefined =>
  index.kind === 'string' ? (index.values as Names | undefined) : undefined;

/** Whether the index may pick the member of that name. */
export function mayPick(index: Subscript, name: string): boolean {
  if (index.kind !== 'string') return true;
  const names = namesIn(index);
  return names ? isAmong(names, name) : fitsAffixes(name, index.affixes);
}

const NOT_FOUND = -1;

/** The picked positions from 0, where they are known. They may lie past the end, or be `NOT_FOUND`. */
export function positionsOf(index: Subscript, extent: Interval, names: Names | undefined): number[] | undefined {
  const { values } = index;
  if (values?.length === 0) return [];
  if (index.kind === 'string')
    return names && namesIn(index)?.map((name) => (name === '' ? NOT_FOUND : positionOfName(names, name)));
  const numbers = index.kind === 'number' ? values?.map((value) => Math.trunc(Number(value))) : undefined;
  if (numbers?.every((number) => number >= 0)) return numbers.filter(Boolean).map((number) => number - 1);
  const count = exactCount(extent);
  if (count === undefined || count > Math.max(MAX_ENUMERATED, names?.length ?? 0)) return undefined;
  const upTo = (end: number): number[] => Array.from({ length: end }, (_, i) => i);
  if (index.kind === 'all') return upTo(count);
  if (!values) return undefined;
  if (!numbers) return upTo(Math.max(count, values.length)).filter((i) => values[i % values.length]);
  const dropped = new Set(numbers);
  return upTo(count).filter((i) => !dropped.has(-i - 1));
}

/** How many items it picks from that many. */
export function pickedCount(index: Subscript, extent: Interval): Interval {
  if (index.kind === 'all') return extent;
  if (index.kind === 'string' || index.positive) return index.length;
  const positions = positionsOf(index, extent, undefined);
  if (positions) return exactly(positions.length);
  if (index.kind === 'number' && index.values) {
    const dropped = new Set(index.values.map((value) => -Math.trunc(Number(value))).filter((at) => at > 0));
    const left = (count: number): number => count - [...dropped].filter((at) => at <= count).length;
    return [left(extent[0]), left(extent[1])];
  }
  return [0, Math.max(extent[1], index.length[1])];
}

/** The extent after a replacement, which lengthens it to reach new names and positions. */
export function grownCount(index: Subscript, extent: Interval): Interval {
  if (index.kind === 'all') return extent;
  if (index.kind === 'string') return [Math.max(extent[0], Math.min(index.length[0], 1)), extent[1] + index.length[1]];
  if (index.kind === 'bool') return longestCount([extent, index.length]);
  if (!index.values) return atLeast(Math.max(extent[0], index.positive ? Math.min(index.length[0], 1) : 0));
  return longestCount([extent, exactly(Math.trunc(Math.max(0, ...index.values.map(Number))))]);
}

export const within = (positions: readonly number[], count: number): boolean =>
  positions.every((at) => at >= 0 && at < count);

/** The items at these positions, if all of them exist. */
export function pick<T>(items: readonly T[] | undefined, positions: readonly number[] | undefined): T[] | undefined {
  return items && positions && within(positions, items.length) ? positions.map((at) => items[at] as T) : undefined;
}

/** The names of what is picked; no names stay none. */
export const pickNames = (names: Names | undefined, positions: readonly number[] | undefined): Names | undefined =>
  names?.length === 0 ? names : pick(names, positions);

/** The count that an argument gives. */
export function countArgument(call: Call, formal: string, otherwise: number): Interval {
  const count = call.number(formal, otherwise);
  return count === undefined || count < 0 ? ANY_COUNT : exactly(Math.trunc(count));
}
