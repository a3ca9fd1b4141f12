/** Dates, times and durations. */
import {
  exactly,
  type Interval,
  intervals,
  join,
  matrix,
  object,
  ONE,
  type Shape,
  vector,
  type Vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { dates, times } from '../../dialects/vectors/dates.js';
import { describedRows, doing, elementwise, type Rule, type Rules } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import {
  along,
  cellCount,
  hasClass,
  isCells,
  isPlainNumeric,
  members,
  NUMBERS,
  recycled,
  refilled,
  STRING,
  STRINGS,
  type Transfer,
} from '../../shared/cells.js';

const durations = (length: Interval): Vector => vector('number', length, { classes: ['difftime'] });

const TIME_PARTS = object(['POSIXlt', 'POSIXt'], members('sec min hour mday mon year wday yday isdst', NUMBERS));

/** Formats and origins are recycled against the first argument. */
const recycledArguments = (call: Call): Interval => {
  const vectorised = call.args.filter(({ name }) => name !== 'tryFormats' && name !== 'tz');
  const longest = recycled(vectorised.map(({ shape }) => cellCount(shape)));
  return intervals.join(longest, cellCount(call.shape('x')));
};

/** A date keeps its subclass, and numbers their dimensions; a value of unknown kind is assumed to have none. */
function converting(make: (length: Interval) => Vector): Transfer {
  return (x, call) => {
    const result = make(recycledArguments(call));
    const parsed = isCells(x) && (x.element === 'string' || x.element === 'factor');
    if (x.kind === 'matrix' && !parsed) return join(result, matrix('date', null));
    return parsed || isPlainNumeric(x) || hasClass(x, 'POSIXlt') ? result : { ...result, classes: undefined };
  };
}

/** R computes with the POSIXct that a POSIXlt stands for. */
const asInstants = (generic: string): Rule => ({
  signature: '...',
  result: (x, call) =>
    generic === '+' && call.args.length === 1
      ? x
      : call.delegate(
          `base::${generic}`,
          call.args.map((arg) => (hasClass(arg.shape, 'POSIXlt') ? { name: arg.name, shape: times() } : arg)),
        ),
});

const TIME_PART_METHODS: Rules = {
  ...Object.fromEntries(
    ['+', '-', '==', '!=', '<', '<=', '>', '>=', 'diff'].map((name) => [`${name}.POSIXlt`, asInstants(name)]),
  ),
  '[.POSIXlt': { signature: 'x, *', result: (_, call) => (call.has('j') ? call.unknown() : TIME_PARTS) },
  'rep.POSIXlt sort.POSIXlt unique.POSIXlt trunc.POSIXt round.POSIXt': TIME_PARTS,
};

const clock = (result: Shape): Rule => doing(result, 'ambient');

export default definePackage({
  rows: describedRows('base', {
    'as.Date as.Date.character as.Date.numeric': elementwise(converting(dates)),
    'as.POSIXct': elementwise(converting(times)),
    'as.POSIXlt strptime': TIME_PARTS,
    ...TIME_PART_METHODS,
    'ISOdate ISOdatetime': times(),
    strftime: elementwise((_, call) => vector('string', recycledArguments(call))),
    'weekdays quarters': along('string'),
    // lubridate makes a period of a number.
    months: (x) =>
      isPlainNumeric(x)
        ? object(['Period'])
        : isCells(x) && x.element === 'date'
          ? vector('string', cellCount(x))
          : join(STRINGS, object(['Period'])),
    julian: (x) => vector('number', cellCount(x), { classes: undefined }),
    difftime: elementwise((x, call) => durations(recycled([x, call.shape('time2')].map(cellCount)))),
    'as.difftime': (x) => durations(cellCount(x)),
    units: (x, call) => (hasClass(x, 'difftime') ? STRING : call.unknown()),
    'units<-': (x, call) => (isCells(x) && hasClass(x, 'difftime') ? refilled(x, 'number', x.classes) : call.unknown()),
    'Sys.Date': clock(dates(ONE)),
    'Sys.time': clock(times(ONE)),
    'date Sys.timezone': clock(vector('string', ONE)),
    OlsonNames: STRINGS,
    'proc.time': clock(vector('number', exactly(5), { classes: ['proc_time'] })),
  }),
});
