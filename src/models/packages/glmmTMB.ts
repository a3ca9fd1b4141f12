import { openList, orNull } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { BY_NAME, estimator, fit } from '../dialects/fits/estimator.js';
import { summaryWith } from '../dialects/fits/linear.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { each, NUMBER_MATRIX, OBJECT, SERIES, someFrame } from '../dialects/fits/results.js';

/** It has a table for each of its parts: the response, the excess zeros and the dispersion. */
const GLMM_TMB = {
  coef: OBJECT,
  ...each('fitted residuals', SERIES),
  summary: summaryWith('summary.glmmTMB', openList({ cond: orNull(NUMBER_MATRIX) })),
  anova: someFrame(),
};

export default defineStatistics({
  rows: {
    glmmTMB: estimator(`formula, data:data, family, ziformula, dispformula, ${BY_NAME}, doFit:flag`, ({ call }) =>
      call.has('doFit') ? call.unknown() : fit('glmmTMB', {}, GLMM_TMB),
    ),
    'summary.glmmTMB': SUMMARY,
  },
  reexports: { nlme: ['fixef', 'ranef', 'VarCorr'] },
});
