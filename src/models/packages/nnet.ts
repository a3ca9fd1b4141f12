import { defineStatistics } from '../dialects/fits/callbacks.js';
import { classOrProbabilities } from '../dialects/fits/classes.js';
import { ANY_FIT, estimator, fit, FORMULA_DATA } from '../dialects/fits/estimator.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { each, instance, NUMBER, NUMBER_MATRIX, NUMBERS_OR_MATRIX, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    multinom: estimator(
      FORMULA_DATA,
      fit(
        'multinom nnet',
        { deviance: NUMBER },
        {
          coef: NUMBERS_OR_MATRIX,
          vcov: NUMBER_MATRIX,
          fitted: NUMBER_MATRIX,
          summary: instance('summary.multinom', each('coefficients standard.errors', NUMBERS_OR_MATRIX)),
        },
      ),
    ),
    nnet: estimator('x, ..., data:data, subset:masked, weights:masked', ANY_FIT, {
      freeNames: true,
      effects: ['random'],
    }),
    'summary.multinom': SUMMARY,
    'predict.multinom': classOrProbabilities(() => NUMBERS_OR_MATRIX),
    'class.ind': returns('cl', NUMBER_MATRIX),
  },
});
