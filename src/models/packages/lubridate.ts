/** lubridate. Its periods, durations and intervals are S4 objects. */
import { ANY_COUNT, ANY_FUNCTION, type Interval, object, ONE, type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { dates, times } from '../dialects/vectors/dates.js';
import { describedRows, doing, meantFor, type Rule } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';
import { BOOL, BOOLS, NUMBERS, optional, STRING, STRINGS, type Transfer } from '../shared/cells.js';

/** Each of the parts is one or more items of the result. */
const partsLength = (call: Call): Interval =>
  call.dots.length === 1 && call.dots[0]?.shape.kind === 'vector' ? call.dots[0].shape.length : ANY_COUNT;

/** With a time zone, the parsers of dates give times. */
const parseDates: Transfer = (_, call) =>
  optional(call, 'tz').kind === 'null' ? dates(partsLength(call)) : vector('date', partsLength(call));

const labelled: Transfer = (x, call) => {
  const label = call.flag('label', false);
  return vector(label === undefined ? 'any' : label ? 'factor' : 'number', itemCount(x));
};

const itemCount = (x: Shape): Interval => (x.kind === 'vector' ? x.length : ANY_COUNT);

/** POSIXlt stays what it is, and a Date may become a POSIXct. */
const movedDates: Transfer = (x, call) =>
  x.kind === 'vector' ? vector(x.element === 'date' ? 'date' : 'any') : call.unknown();

const span = (name: string): Shape => object([name]);

/** A date plus or minus a span is a date. */
const shift: Rule = {
  signature: 'e1, e2',
  result: (_, call) => {
    const date = call.args.map(({ shape }) => shape).find((shape) => shape.kind === 'vector');
    return date?.element === 'date' ? vector('date') : call.unknown();
  },
};

export default definePackage({
  traits: {
    'named like data': 'year month day',
  },

  rows: describedRows('lubridate', {
    'ymd ydm mdy myd dmy dym yq ym my': parseDates,
    'ymd_hms ymd_hm ymd_h dmy_hms dmy_hm dmy_h mdy_hms mdy_hm mdy_h': (_, call) => times(partsLength(call)),
    'parse_date_time date_decimal make_datetime as_datetime': vector('date'),
    'as_date date': (x) => vector('date', itemCount(x)),
    make_date: dates(),
    today: doing(dates(ONE), 'ambient'),
    now: doing(times(ONE), 'ambient'),
    'year isoyear epiyear week isoweek epiweek day mday yday qday hour minute second days_in_month decimal_date semester':
      (x) => vector('number', itemCount(x)),
    'month wday': labelled,
    quarter: (x, call) => vector(call.has('type') ? 'any' : 'number', itemCount(x)),
    'leap_year am pm dst': (x) => vector('bool', itemCount(x)),
    '%within%': BOOLS,
    'is.Date is.POSIXct is.POSIXt is.instant': BOOL,
    tz: STRING,
    'floor_date ceiling_date round_date with_tz force_tz rollback rollforward': movedDates,
    'year<- month<- day<- mday<- yday<- wday<- week<- hour<- minute<- second<- tz<-': movedDates,
    '%m+% %m-% +.Period -.Period +.Duration -.Duration': shift,
    '/.Interval %/%.Interval': {
      signature: 'e1, e2',
      result: (_, call) => (call.shape('e2').kind === 'object' ? NUMBERS : call.unknown()),
    },
    'years weeks days hours minutes seconds period as.period seconds_to_period hms hm ms': span('Period'),
    'dyears dmonths dweeks ddays dhours dminutes dseconds duration as.duration': span('Duration'),
    'interval %--%': span('Interval'),
    'int_start int_end': vector('date'),
    'time_length period_to_seconds': NUMBERS,
    int_length: meantFor({ int: 'object' }, NUMBERS),
    'ydm_hms ydm_hm ydm_h': (_, call) => times(partsLength(call)),
    'parse_date_time2 fast_strptime': (_, call) =>
      call.flag('lt', call.name === 'fast_strptime') === false ? times() : object(),
    'date<- qday<- rollbackward add_with_rollback force_tzs': movedDates,
    'milliseconds microseconds': span('Period'),
    'dmilliseconds dmicroseconds': span('Duration'),
    'as.interval int_shift int_flip int_standardize int_diff': span('Interval'),
    'int_overlaps int_aligns': BOOLS,
    'is.duration is.interval is.period is.timepoint is.timespan': BOOL,
    make_difftime: vector('number', ANY_COUNT, { classes: ['difftime'] }),
    format_ISO8601: STRINGS,
    'stamp stamp_date': ANY_FUNCTION,
  }),
});
