/** The classes of these fits include `lm` and `glm`, whose methods do not apply to them, so they are left open. */
import type { Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, fit, type Specification } from '../dialects/fits/estimator.js';
import type { Layout } from '../dialects/fits/ingredients.js';
import { instance, NUMBERS, random, returns, SERIES_MATRIX, someFrame } from '../dialects/fits/results.js';
import { TIME_TO_EVENT } from '../dialects/fits/survival.js';
import { termsOf } from '../dialects/formula/terms.js';
import { words } from '../shared/text.js';
const DESIGN_FIT = fit(
  undefined,
  { coefficients: NUMBERS },
  { coef: NUMBERS, summary: SERIES_MATRIX, anova: SERIES_MATRIX },
);

const MASKED = 'formula, data:data, subset:masked, weights:masked, *';
const LAYOUT: Layout = { ...TIME_TO_EVENT, wrappers: words('rcs pol lsp catg scored asis') };

/** `method` may ask for the model frame, and a Cox model may have no coefficients. */
function designFit({ call, formula }: Specification): Shape {
  if (call.has('method') && call.string('method', '')?.startsWith('model') !== false) return call.unknown();
  const hasTerms = formula && termsOf(formula, LAYOUT).some(({ part }) => part === 'covariates');
  return hasTerms || call.name !== 'cph' ? DESIGN_FIT : ANY_FIT;
}

export default defineStatistics({
  rows: {
    'ols lrm orm Glm cph psm': estimator(MASKED, designFit, LAYOUT),
    'robcov bootcov': returns('fit, ...', DESIGN_FIT),
    datadist: returns('...', instance('datadist')),
    Predict: returns('object, ...:quoted', someFrame()),
    validate: random(returns('fit, ...', SERIES_MATRIX)),
    nomogram: returns('fit, ...:lazy', instance('nomogram')),
    rcs: returns('...', SERIES_MATRIX),
  },
});
