import { object } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { fit } from '../dialects/fits/estimator.js';
import { extract } from '../dialects/fits/methods.js';
import { mixedEstimator, mixedExtracts } from '../dialects/fits/mixed.js';
import { prediction, withErrors } from '../dialects/fits/prediction.js';
import { NUMBER_MATRIX, returns, SERIES, withColumns } from '../dialects/fits/results.js';
const TABLE = withColumns(['Estimate', 'Std. Error', 'df', 't value', 'Pr(>|t|)']);
const LMER = fit('lmerModLmerTest', {}, mixedExtracts('summary.lmerModLmerTest summary.merMod', TABLE));

export default defineStatistics({
  attaches: ['lme4'],
  secondary: true,
  rows: {
    lmer: mixedEstimator(() => LMER),
    // Without degrees of freedom, it is lme4's summary.
    'summary.lmerModLmerTest': returns('object, ...', (call) =>
      call.dots.length > 0
        ? object(undefined, { coefficients: NUMBER_MATRIX }, { coef: NUMBER_MATRIX })
        : extract('summary')(call),
    ),
    'predict.lmerModLmerTest': prediction('..., se.fit:flag', (call) => withErrors(call, SERIES)),
  },
});
