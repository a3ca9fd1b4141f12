/** Time series. The classes of a multiple series differ between versions of R, so they are left open. */
import {
  ANY_COUNT,
  atLeast,
  type Element,
  exactly,
  type Interval,
  join,
  lengthOf,
  matrix,
  mayBeKind,
  type Names,
  object,
  openDataset,
  orNull,
  type Shape,
  vector,
  type Vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, doing, meantFor } from '../../dialects/vectors/rules.js';
import { otherTimes } from '../../dialects/vectors/series.js';
import { definePackage } from '../../model.js';
import {
  elementOf,
  hasClass,
  isCells,
  isClassless,
  isNumeric,
  members,
  NUMBER,
  NUMBERS,
  NUMERIC_ARRAY,
  refilled,
  STRING,
  type Transfer,
} from '../../shared/cells.js';

const series = (length: Interval = atLeast(1), element: Element = 'number'): Vector =>
  vector(element, length, { classes: ['ts'] });

const multipleSeries = (element: Element, columns: Interval = ANY_COUNT, columnNames?: Names): Shape =>
  matrix(element, [atLeast(1), columns], { classes: undefined, columnNames });

const ANY_SERIES = join(vector('any'), multipleSeries('any'));

function ts(data: Shape, call: Call): Shape {
  if (call.args.length === 0 || (call.name === 'ts' && !call.has('data'))) return vector('any');
  if (data.kind === 'dataset') return multipleSeries('any', ANY_COUNT);
  if (data.kind === 'list') return call.unknown();
  if (!isCells(data)) return data.kind === 'unknown' ? ANY_SERIES : call.unknown();
  const element = isNumeric(data) || data.element === 'string' ? elementOf(data) : 'any';
  if (data.kind === 'matrix') {
    const named = data.columnNames?.length && !call.has('names') ? data.columnNames : undefined;
    return multipleSeries(element, data.dims?.[1], named);
  }
  const result = series(call.has('end') || hasClass(data, 'zoo') ? atLeast(1) : data.length, element);
  return call.has('class') || (call.name === 'as.ts' && !isClassless(data))
    ? { ...result, length: ANY_COUNT, classes: undefined }
    : result;
}

function bindSeries(first: Shape, call: Call): Shape {
  const asFrame = call.flag('dframe', false);
  if (asFrame === undefined || call.dots.some(({ shape }) => mayBeKind(shape, 'null'))) {
    return call.dots.length > 1 && asFrame === false ? orNull(ANY_SERIES) : call.unknown();
  }
  if (call.dots.length < 2) return asFrame ? call.unknown() : join(first, ANY_SERIES);
  const result = asFrame ? openDataset([], { flavor: 'data.frame' }) : multipleSeries('any', atLeast(2));
  return call.name === 'ts.intersect' ? orNull(result) : result;
}

/** dplyr's `filter` and `lag` may be meant, so only what is surely atomic gets an answer. */
function linearFilter(x: Shape, call: Call): Shape {
  if (x.kind === 'vector') return series(x.length);
  return x.kind === 'matrix' ? matrix('number', x.dims ?? null, { classes: undefined }) : call.unknown();
}

function lag(x: Shape, call: Call): Shape {
  if (!isCells(x)) return call.unknown();
  const shifted = otherTimes(x, call);
  return shifted.kind === 'vector' && (isClassless(x) || hasClass(x, 'ts'))
    ? { ...shifted, length: lengthOf(x) }
    : shifted;
}

const timesOf: Transfer = (x) => (hasClass(x, 'ts') && x.kind === 'vector' ? series(x.length) : vector('any'));

export default definePackage({
  rows: describedRows('stats', {
    'ts as.ts': ts,
    window: otherTimes,
    'window<-': (x, call) => (isCells(x) ? otherTimes(refilled(x, 'any', x.classes), call) : call.unknown()),
    'ts.union ts.intersect': bindSeries,
    filter: {
      roles: { filter: 'lazy', method: 'lazy', sides: 'lazy', circular: 'lazy', init: 'lazy' },
      strict: false,
      result: linearFilter,
    },
    lag,
    'na.contiguous': otherTimes,
    'time cycle': timesOf,
    'start end': vector('any'),
    'frequency deltat': (x) => (hasClass(x, 'ts') ? NUMBER : orNull(NUMBER)),
    tsp: orNull(vector('number', exactly(3))),
    embed: (x) => matrix(isCells(x) ? 'any' : 'mixed'),
    'arima.sim': meantFor({ 'start.innov': 'array' }, doing(series(), 'random')),
    'ARMAacf ARMAtoMA': meantFor({ ar: 'array', ma: 'array' }, NUMBERS),
    decompose: object(['decomposed.ts'], {
      ...members('x seasonal trend random', NUMERIC_ARRAY),
      figure: NUMBERS,
      type: STRING,
    }),
    stl: object(['stl'], {
      'time.series': multipleSeries('number', exactly(3), ['seasonal', 'trend', 'remainder']),
      weights: NUMBERS,
    }),
  }),
});
