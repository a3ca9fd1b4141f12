/** A zoo series is a vector or a matrix with an index. */
import {
  ANY_COUNT,
  ANY_DATASET,
  atMost,
  datasetWith,
  exactCount,
  isKind,
  join,
  lengthOf,
  matrix,
  object,
  orNull,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, describing, doing, meantFor } from '../../dialects/vectors/rules.js';
import { ANY_SERIES, otherTimes } from '../../dialects/vectors/series.js';
import { definePackage } from '../../model.js';
import { inspect } from '../../operations/extract.js';
import { mapElements } from '../../operations/map.js';
import { argument } from '../../operations/traced.js';
import { BOOL, isCells, refilled, type Transfer } from '../../shared/cells.js';

const CLASS_OPEN = { classes: undefined };

function zoo(x: Shape, call: Call): Shape {
  const classes = call.name === 'zoo' && !call.has('frequency') ? ['zoo'] : undefined;
  if (x.kind === 'vector') return vector(x.element === 'number' ? 'number' : 'any', ANY_COUNT, { classes });
  if (x.kind === 'dataset') return matrix('any');
  if (call.name === 'zoo' && !call.has('x')) return vector('any');
  if (x.kind !== 'matrix') return call.has('x') && x.kind !== 'unknown' ? call.unknown() : ANY_SERIES;
  // `as.zoo` makes a vector of a `ts` with one column.
  const table = matrix(x.element === 'number' ? 'number' : 'any', undefined, CLASS_OPEN);
  return call.name.startsWith('as.') && (x.dims?.[1]?.[0] ?? 0) < 2 ? join(table, vector('any')) : table;
}

/** Unless the ends are filled, a window that is wider than the vector gives NULL. */
function windowsOf(x: Shape, call: Call, width: string): Shape {
  const isFilled = call.has('fill') || call.args.some(({ name }) => ['fill', 'na.pad', 'partial'].includes(name ?? ''));
  const fits = (call.number(width) ?? Infinity) <= lengthOf(x)[0];
  return isFilled || fits ? vector('any') : orNull(vector('any'));
}

const rolling: Transfer = (x, call) => {
  if (x.kind === 'vector') return windowsOf(x, call, 'k');
  // Too wide a window gives an empty vector.
  return x.kind === 'matrix' || x.kind === 'dataset' ? ANY_SERIES : call.unknown();
};

function rollapply(data: Shape, call: Call): Shape {
  const window = data.kind === 'vector' ? vector('any') : call.flag('by.column', true) ? vector('any') : call.unknown();
  const options = ['by', 'by.column', 'fill', 'na.pad', 'partial', 'align', 'coredata'];
  const passed = call.dots.filter(({ name }) => !options.includes(name ?? ''));
  const answer = call.repeatedly(() => call.invoke(call.shape('FUN'), [{ shape: window }, ...passed]));
  if (!isKind(answer, 'vector', 'matrix')) return call.unknown();
  return data.kind === 'vector' && answer.kind === 'vector' && exactCount(lengthOf(answer)) === 1
    ? windowsOf(data, call, 'width')
    : ANY_SERIES;
}

/** Missing values are filled, or their rows dropped. */
function filled(x: Shape, call: Call): Shape {
  if (x.kind === 'dataset' && call.name.startsWith('na.locf'))
    return datasetWith(x.fields, { ...x, rows: atMost(x.rows) });
  if (x.kind !== 'vector') return x.kind === 'matrix' ? matrix('any') : call.unknown();
  return call.name.startsWith('na.locf') ? vector(x.element, atMost(x.length), CLASS_OPEN) : vector('any');
}

/** Several series side by side. One that is empty only lends its times, which leaves a single other one a vector. */
function merged(_: Shape, call: Call): Shape {
  return call.has('retclass') ? call.unknown() : ANY_SERIES;
}

const periods = (name: string): Shape => vector('number', ANY_COUNT, { classes: [name] });

export default definePackage({
  rows: describedRows('zoo', {
    'zoo zooreg as.zoo as.zooreg': zoo,
    coredata: (x, call) => (isCells(x) ? refilled(x, 'any', undefined) : call.unknown()),
    index: (x, call) => (isCells(x) ? vector('any') : call.unknown()),
    'index<- time<-': (x, call) => (isCells(x) ? otherTimes(x, call) : call.unknown()),
    'coredata<-': (x, call) => (isCells(x) ? refilled(x, 'any', undefined) : call.unknown()),
    'merge.zoo cbind.zoo': { signature: '..., all:flag, fill, suffixes, retclass:flag, drop:flag', result: merged },
    'read.zoo read.csv.zoo': { signature: 'file:resource, ...', result: ANY_SERIES, effects: ['file', 'reads'] },
    'rollmean rollmeanr rollsum rollsumr rollmedian rollmedianr rollmax rollmaxr': {
      signature: 'x, k, fill, ...',
      result: rolling,
    },
    'rollapply rollapplyr': { signature: 'data, width, FUN:callee, ..., by.column:flag', result: rollapply },
    'na.locf': {
      result: filled,
      // Unless told otherwise, it drops the leading rows that have a gap.
      through: (call, result) => {
        const table = argument(call, 'object');
        const keepsRows = call.flag('na.rm', true) === false;
        return keepsRows
          ? mapElements(call, { operands: [table], result })
          : inspect(call, { table, cells: undefined, result });
      },
    },
    'na.locf0 na.approx na.spline na.fill na.aggregate na.trim': describing('object', filled),
    'as.yearmon': periods('yearmon'),
    yearmon: meantFor({ x: 'numbers' }, periods('yearmon')),
    'as.yearqtr': periods('yearqtr'),
    yearqtr: meantFor({ x: 'numbers' }, periods('yearqtr')),
    'is.zoo is.regular': BOOL,
    'scale_x_yearmon scale_x_yearqtr': object(),
    'fortify.zoo': ANY_DATASET,
    'Sys.yearmon': doing(periods('yearmon'), 'ambient'),
    'Sys.yearqtr': doing(periods('yearqtr'), 'ambient'),
    'scale_y_yearmon scale_y_yearqtr': object(),
    'na.fill0': (x, call) => (x.kind === 'vector' ? vector('any') : call.unknown()),
  }),
  reexports: { base: ['as.Date'] },
});
