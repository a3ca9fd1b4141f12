/** An xts series is always a matrix with an index. */
import { isKind, matrix, object, orNull, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows } from '../../dialects/vectors/rules.js';
import { ANY_SERIES, otherTimes } from '../../dialects/vectors/series.js';
import { definePackage } from '../../model.js';
import { BOOL, hasClass, isCells, NUMBER, NUMBERS, STRINGS } from '../../shared/cells.js';

const XTS = matrix('any', undefined, { classes: ['xts', 'zoo'] });

const PERIODS = ['daily', 'weekly', 'monthly', 'quarterly', 'yearly'];

/** A series of longer periods, of the class that came in. Without `OHLC` a vector may stay one. */
function coarser(x: Shape, call: Call): Shape {
  if (!isCells(x)) return call.unknown();
  return call.dots.some(({ name }) => name === 'OHLC' || !name) ? ANY_SERIES : matrix('any');
}

function byPeriod(x: Shape, call: Call): Shape {
  const answer = call.repeatedly(() => call.invoke(call.shape('FUN'), [{ shape: otherTimes(x, call) }, ...call.dots]));
  return isCells(x) && isKind(answer, 'vector', 'matrix') ? ANY_SERIES : call.unknown();
}

export default definePackage({
  rows: describedRows('xts', {
    'xts as.xts': (x, call) => (call.has('x') && x.kind !== 'null' ? XTS : ANY_SERIES),
    // Rows may be picked by a range of dates, and a single column stays a matrix.
    '[.xts': {
      signature: 'x, ..., drop:flag, which.i:flag',
      result: (_, call) => (call.has('drop') || call.has('which.i') ? ANY_SERIES : XTS),
    },
    [`to.period ${PERIODS.map((period) => `to.${period}`).join(' ')}`]: { signature: 'x, ...', result: coarser },
    [PERIODS.map((period) => `apply.${period}`).join(' ')]: { signature: 'x, FUN:callee, ...', result: byPeriod },
    'period.apply': { signature: 'x, FUN:callee, *', result: byPeriod },
    'align.time': (x, call) => (isCells(x) ? otherTimes(x, call) : call.unknown()),
    endpoints: NUMBERS,
    'is.xts': BOOL,
    'first last': (x, call) => (hasClass(x, 'xts') ? XTS : x.kind === 'vector' ? vector('any') : call.unknown()),
    'to.hourly to.minutes to.minutes5 to.minutes15 to.minutes30': { signature: 'x, ...', result: coarser },
    'period.sum period.prod period.max period.min': ANY_SERIES,
    'make.index.unique make.time.unique tzone<- tclass<-': (x, call) =>
      isCells(x) && x.classes?.length !== 0 ? otherTimes(x, call) : call.unknown(),
    'ndays nweeks nmonths nquarters nyears': NUMBER,
    'tzone tclass': orNull(STRINGS),
    periodicity: object(['periodicity']),
    'is.timeBased is.index.unique': BOOL,
  }),
  secondary: true,
});
