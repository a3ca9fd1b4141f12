import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, BY_NAME, COEFFICIENTS, estimator, fit, FORMULA_DATA } from '../dialects/fits/estimator.js';
import { summaryWith } from '../dialects/fits/linear.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { GROUPED } from '../dialects/fits/mixed.js';
import { each, NUMBER_MATRIX, NUMBERS } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    clm: estimator(`formula, scale, nominal, data:data, ${BY_NAME}, doFit:flag, method:flag`, ({ call }) =>
      call.has('doFit') || call.has('method')
        ? call.unknown()
        : fit('clm', each('coefficients alpha', NUMBERS), {
            ...COEFFICIENTS,
            summary: summaryWith('summary.clm', NUMBER_MATRIX),
          }),
    ),
    clmm: estimator(FORMULA_DATA, ANY_FIT, GROUPED),
    'summary.clm': SUMMARY,
  },
});
