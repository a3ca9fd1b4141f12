import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { summaryWith } from '../dialects/fits/linear.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { each, NUMBER, NUMBER_MATRIX, NUMBERS, withWidth } from '../dialects/fits/results.js';
import { isMultivariate } from '../dialects/formula/formula.js';
import type { Model } from '../model.js';

const ROBUST_MEMBERS = { ...each('coefficients std.error p.value conf.low conf.high', NUMBERS), nobs: NUMBER };
const robustEstimator = (className: string): Model =>
  estimator('formula, data:data, weights:masked, subset:masked, clusters:masked, fixed_effects:quoted, ...', (spec) =>
    isMultivariate(spec.call, spec.formula, spec.data) === false
      ? fit(className, ROBUST_MEMBERS, {
          coef: NUMBERS,
          vcov: NUMBER_MATRIX,
          confint: withWidth(2),
          summary: summaryWith('summary.lm_robust', NUMBER_MATRIX),
        })
      : fit(className),
  );

export default defineStatistics({
  rows: {
    lm_robust: robustEstimator('lm_robust'),
    iv_robust: robustEstimator('iv_robust'),
    lm_lin: estimator(
      'formula, covariates, data:data, weights:masked, subset:masked, clusters:masked, ...',
      fit('lm_robust', {}, { coef: NUMBERS }),
    ),
    difference_in_means: estimator(
      'formula, data:data, blocks:masked, clusters:masked, weights:masked, subset:masked, ...',
      fit('difference_in_means', { coefficients: NUMBERS }),
    ),
    'summary.lm_robust summary.iv_robust': SUMMARY,
  },
  reexports: { broom: ['tidy', 'glance'] },
});
