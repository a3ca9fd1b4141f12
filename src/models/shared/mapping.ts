/** The core of the apply family and of purrr: calling a function once per item. */
import {
  exactCount,
  type Interval,
  joinAll,
  lengthOf,
  list,
  listOf,
  listWith,
  mapFields,
  MAX_ALIKE_TURNS,
  NULL,
  sameItems,
  type Shape,
  UNREACHABLE,
  ZERO,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { recycledCount } from './columns.js';
import { itemOf, itemsOf, listOfItems, namesOf } from './items.js';
import { allKnown } from './text.js';

export interface Mapped {
  /** Each call's answer, where the calls could be followed one by one. */
  readonly answers?: readonly Shape[];
  /** Any call's answer; `unreachable` if there is none. */
  readonly each: Shape;
  readonly length: Interval;
}

/** The rows of parallel items, recycled to the longest. */
function itemRows(inputs: readonly Shape[], count: number | undefined): Shape[][] | undefined {
  const columns = count === undefined ? undefined : allKnown(inputs.map(itemsOf));
  if (!columns || columns.some((items) => items.length === 0)) return undefined;
  const rows = Array.from({ length: count ?? 0 }, (_, i) => columns.map((items) => items[i % items.length] as Shape));
  const [first = []] = rows;
  // Many calls with the same arguments tell no more than one.
  const alike = rows.length > MAX_ALIKE_TURNS && rows.every((row) => sameItems(row, first));
  return alike ? undefined : rows;
}

/** Calls `apply` with one item of each input, in step. It is told the position where that is known. */
export function mapItems(
  call: Call,
  inputs: readonly Shape[],
  apply: (items: readonly Shape[], position: number | undefined) => Shape,
): Mapped {
  const length = recycledCount(inputs.map(lengthOf));
  const items = inputs.map(itemOf);
  if (length[1] === 0 || items.some((item) => item.kind === 'unreachable')) {
    return { answers: [], each: UNREACHABLE, length: ZERO };
  }
  const rows = itemRows(inputs, exactCount(length));
  const answers = rows && call.unroll(rows, apply);
  if (answers) return { answers, each: joinAll(answers), length };
  return { each: call.repeatedly(() => apply(items, undefined)), length };
}

/** The answers as a list, named like `named`; leave that out for no names. */
export function collectAnswers({ answers, each, length }: Mapped, named: Shape = NULL): Shape {
  const stops = answers ? answers.some(({ kind }) => kind === 'unreachable') : each.kind === 'unreachable';
  if (stops) return length[0] > 0 ? UNREACHABLE : list([]);
  const names = namesOf(named);
  if (answers) return listOfItems(answers, names);
  if (names?.length)
    return listOfItems(
      names.map(() => each),
      names,
    );
  if (named.kind !== 'list' && named.kind !== 'dataset') return listOf(each, length);
  return listWith(
    mapFields(named.fields, () => each),
    length,
  );
}
