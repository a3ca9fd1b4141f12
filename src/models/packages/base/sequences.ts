/** `:`, the `seq` family and runs. */
import {
  ANY_COUNT,
  ANY_VECTOR,
  atLeast,
  atMost,
  constants,
  exactCount,
  exactly,
  type Interval,
  lengthOf,
  matrix,
  MAX_LISTED,
  numberOf,
  object,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, meantFor, unlessGiven } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import {
  cellCount,
  countOf,
  isCells,
  isClassless,
  isNumeric,
  isPlainNumeric,
  mayBeComplex,
  NONE,
  NUMBERS,
  NUMERIC_ARRAY,
  optional,
} from '../../shared/cells.js';
import { partOf } from '../../shared/items.js';

const numbers = (length: Interval): Shape => vector('number', length, { names: NONE });

function progression(from: number, step: number, count: number): Shape {
  const exact = count <= MAX_LISTED && Number.isSafeInteger(from) && Number.isSafeInteger(step);
  if (!exact) return numbers(exactly(count));
  return constants(
    Array.from({ length: count }, (_, i) => from + i * step),
    'number',
  );
}

/** `1:n`, empty for zero. */
function positions(length: Interval): Shape {
  const count = exactCount(length);
  return count === undefined ? numbers(length) : progression(1, 1, count);
}

/** R counts a last step that falls short by a rounding error; near that edge the count is left open. */
function stepped(from: number | undefined, to: number | undefined, step: number | undefined): Shape {
  if (from === undefined || to === undefined || !step) return numbers(atLeast(1));
  const steps = (to - from) / step;
  const whole = Math.floor(steps + 1e-11);
  const clear = steps >= 0 && whole < 1e9 && whole === Math.floor(steps + 1e-6);
  const distinct = from === to || Math.abs(to - from) > 1e-12 * Math.max(Math.abs(from), Math.abs(to));
  return clear && distinct ? progression(from, step, whole + 1) : numbers(atLeast(1));
}

const range = (from: number | undefined, to: number | undefined): Shape =>
  stepped(from, to, (from ?? 0) <= (to ?? 0) ? 1 : -1);

function colon(from: Shape, call: Call): Shape {
  const to = call.shape('to');
  // Of two factors it is their interaction; two values of unknown type are assumed not to be factors.
  const factors = [from, to].map((end) => (isCells(end) ? end.element : 'any'));
  if (factors.every((element) => element === 'factor')) return vector('factor');
  if (factors.includes('factor') && factors.includes('any')) return vector('any');
  return range(numberOf(from), numberOf(to));
}

function seqOfOne(from: Shape): Shape {
  const length = lengthOf(from);
  if (length[0] > 1 || length[1] === 0 || !(isCells(from) || from.kind === 'unknown')) return positions(length);
  return isCells(from) && exactCount(length) === 1 && isNumeric(from) ? range(1, numberOf(from)) : NUMBERS;
}

function seq(from: Shape, call: Call): Shape {
  if (call.args.length === 1 && call.has('from')) return seqOfOne(from);
  const along = call.arg('along.with');
  const counted = call.has('length.out') && call.shape('length.out').kind !== 'null';
  const length = along ? lengthOf(along.shape) : counted ? countOf(call.shape('length.out')) : undefined;
  const size = length ?? ANY_COUNT;
  const ends = ['from', 'to'].flatMap((formal) => call.arg(formal)?.shape ?? []);
  const [first] = ends;
  if (!first && !call.has('by')) return positions(size);
  if (first?.kind === 'vector' && first.element === 'date') return vector('date', size);
  // A date needs a date at both ends, and `by` or a length.
  const numeric = ends.length === 0 || ends.some(isPlainNumeric);
  if (!numeric) return vector('any', size);
  // Only a sequence of a given length can be complex.
  if (length && [...ends, optional(call, 'by')].some(mayBeComplex)) return vector('any', size);
  if (!ends.every(isPlainNumeric)) return vector('number', size, { classes: undefined });
  const [start, end, step] = [call.number('from', 1), call.number('to', 1), call.number('by', 1)];
  const unnamed = call.args.every(({ shape }) => shape.kind === 'vector' && shape.names?.length === 0);
  if (!unnamed) return vector('number', length ?? atLeast(1));
  if (!length) return call.has('by') ? stepped(start, end, step) : range(start, end);
  const count = exactCount(length);
  const listed = !call.has('to') && start !== undefined && step !== undefined && count !== undefined;
  return listed ? progression(start, step, count) : numbers(length);
}

function runs(x: Shape): Shape {
  const length = atMost(cellCount(x));
  const values = x.kind === 'vector' ? partOf(x, length) : ANY_VECTOR;
  return object(['rle'], { lengths: vector('number', length), values });
}

export default definePackage({
  rows: describedRows('base', {
    ':': { signature: 'from:value+atomic, to:value+atomic', result: colon },
    'seq seq.int seq.default': seq,
    seq_len: (n) => positions(countOf(n)),
    seq_along: { roles: { 'along.with': 'shape' }, result: (x) => positions(lengthOf(x)), wholeUnions: true },
    'seq.Date seq.POSIXt': (_, call) => vector('date', countOf(call.shape('length.out'))),
    sequence: NUMBERS,
    rle: meantFor({ x: 'cells' }, runs),
    'inverse.rle': vector('any'),
    'slice.index': (x) => (x.kind === 'matrix' ? matrix('number', null) : NUMERIC_ARRAY),
    'sort.int': unlessGiven('index.return', (x, call) =>
      // Sorting in part drops the class.
      x.kind === 'vector' && (isClassless(x) || !call.has('partial')) ? partOf(x, atMost(x.length)) : call.unknown(),
    ),
  }),
});
