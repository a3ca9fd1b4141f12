import { listOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, FORMULA_DATA, REGRESSION } from '../dialects/fits/estimator.js';
import { IN_PARTS } from '../dialects/fits/ingredients.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { prediction } from '../dialects/fits/prediction.js';
import { NUMBERS, NUMBERS_OR_MATRIX, returns, withWidth } from '../dialects/fits/results.js';
import type { Model } from '../model.js';

const countModel = (className: string): Model =>
  estimator(
    FORMULA_DATA,
    fit(className, { coefficients: listOf() }, { ...REGRESSION, confint: withWidth(2) }),
    IN_PARTS,
  );

export default defineStatistics({
  rows: {
    zeroinfl: countModel('zeroinfl'),
    hurdle: countModel('hurdle'),
    'summary.zeroinfl summary.hurdle': SUMMARY,
    'predict.zeroinfl predict.hurdle': prediction('type:flag, ...', (call) =>
      call.has('type') ? NUMBERS_OR_MATRIX : NUMBERS,
    ),
    pR2: returns('object, ...', NUMBERS),
  },
});
