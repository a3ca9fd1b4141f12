/** `predict` for the fits of stats, and the forms that the methods of other packages share. */
import { ANY_COUNT, ATOMIC, matrix, oneOf, openList, type Shape, stringOf } from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { extract } from '../../dialects/fits/methods.js';
import { byType, prediction, withErrors } from '../../dialects/fits/prediction.js';
import {
  byChoice,
  each,
  generic,
  NUMBER_MATRIX,
  NUMBERS_OR_MATRIX,
  remembered,
  SERIES,
  SERIES_MATRIX,
  withColumns,
} from '../../dialects/fits/results.js';

const INTERVALS = withColumns(['fit', 'lwr', 'upr']);

const STRICT = { freeNames: false };

function predictLm(call: Call): Shape {
  const single = remembered(call.shape('object'), 'coef')?.kind === 'vector';
  if (!single) return call.unknown();
  const terms = byType(call, 'response');
  if (terms === SERIES) {
    return withErrors(
      call,
      byChoice(call, 'interval', { none: SERIES, ...each('confidence prediction', INTERVALS) }),
      'se.fit',
      each('df residual.scale', SERIES),
    );
  }
  return call.has('interval') || terms !== NUMBER_MATRIX ? call.unknown() : withErrors(call, terms);
}

function predictGlm(call: Call): Shape {
  const values = byType(call, 'link response');
  return withErrors(call, values, 'se.fit', values === SERIES ? { 'residual.scale': SERIES } : undefined);
}

/** For a fit whose method has no row. Options may change the form, except where it is always a table. */
function predictOther(call: Call): Shape {
  const usual = extract('predict')(call);
  const options = call.dots.filter(({ name }, at) => (name ? !/^new_?data$/.test(name) : at > 0));
  const keepsTable = ({ name, shape }: Arg): boolean =>
    usual.kind === 'dataset' && name === 'type' && (stringOf(shape) ?? 'raw') !== 'raw';
  const keepsScale = ({ name, shape }: Arg): boolean =>
    name === 'se.fit' || (name === 'type' && ['link', 'response'].includes(stringOf(shape) ?? ''));
  const scaled = options.every(keepsScale) ? remembered(call.shape('object'), 'predictedOnAnyScale') : undefined;
  return scaled ?? (options.every(keepsTable) ? usual : call.unknown());
}

const FORECAST = openList(each('pred se', SERIES));

export default defineStatistics({
  rows: {
    predict: generic('object, ...', predictOther),
    'predict.lm': prediction('se.fit:flag, scale, df, interval:flag, level, type:flag, ...', predictLm, STRICT),
    'predict.mlm': prediction('...', SERIES_MATRIX),
    'predict.glm': prediction('type:flag, se.fit:flag, ...', predictGlm, STRICT),
    // It is the value of the formula's right side, which is NA for a factor.
    'predict.nls': prediction('...', oneOf(ATOMIC, SERIES_MATRIX)),
    // A grid from `expand.grid` gives an array.
    'predict.loess': prediction('se:flag, ...', (call) =>
      withErrors(call, call.has('newdata') ? oneOf(SERIES, matrix('number', null)) : SERIES, 'se'),
    ),
    'predict.prcomp predict.princomp': { signature: 'object, *', result: NUMBER_MATRIX },
    'predict.Arima': {
      signature: 'object, *',
      result: (call) => (call.flag('se.fit', true) ? FORECAST : oneOf(FORECAST, SERIES)),
    },
    'predict.HoltWinters': {
      signature: 'object, ...',
      result: matrix('number', [ANY_COUNT, [1, 3]], { classes: undefined }),
    },
    'predict.smooth.spline': { signature: 'object, x:array, *', result: openList(each('x y', NUMBERS_OR_MATRIX)) },
  },
});
