/** A result has a member for each part of the model: the response, the excess zeros and the dispersion. */
import { list, listOf, openList, orNull, type Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, type Specification } from '../dialects/fits/estimator.js';
import { FAMILY, summaryWith, Z_TABLE } from '../dialects/fits/linear.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { GROUPED } from '../dialects/fits/mixed.js';
import { prediction, withErrors } from '../dialects/fits/prediction.js';
import {
  each,
  frameWith,
  instance,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  returns,
  SERIES,
  someFrame,
} from '../dialects/fits/results.js';
import { modelTerms } from '../dialects/formula/rewriting.js';
const COEFFICIENT_TABLES = list({ cond: Z_TABLE, ...each('zi disp', orNull(Z_TABLE)) });

function glmmTMB({ call, formula }: Specification): Shape {
  if (call.has('doFit')) return call.unknown();
  const mayLackTerms = formula && modelTerms(formula)?.intercept === false;
  const tables = mayLackTerms ? openList({ cond: orNull(Z_TABLE) }) : COEFFICIENT_TABLES;
  return fit(
    'glmmTMB',
    {},
    {
      coef: OBJECT,
      vcov: OBJECT,
      ...each('fitted residuals', SERIES),
      summary: summaryWith('summary.glmmTMB', tables, { sigma: NUMBERS }),
      anova: someFrame(),
      confint: NUMBER_MATRIX,
      fixef: instance('fixef.glmmTMB', each('cond zi disp', NUMBERS)),
      ranef: instance('ranef.glmmTMB', { cond: listOf(frameWith()) }),
      VarCorr: instance('VarCorr.glmmTMB'),
    },
  );
}

export default defineStatistics({
  rows: {
    glmmTMB: estimator('formula, data:data, subset:masked, weights:masked, offset:masked, *', glmmTMB, GROUPED),
    'summary.glmmTMB': SUMMARY,
    'predict.glmmTMB': prediction('..., se.fit:flag', (call) =>
      call.dots.some(({ name }) => !['type', 're.form', 'allow.new.levels'].includes(name ?? ''))
        ? call.unknown()
        : withErrors(call, SERIES),
    ),
    glmmTMBControl: returns('*', listOf()),
    [`nbinom1 nbinom2 beta_family betabinomial tweedie compois genpois truncated_poisson truncated_nbinom1
      truncated_nbinom2 ziGamma ordbeta t_family lognormal`]: returns('link:quoted', FAMILY),
  },
  reexports: { nlme: ['fixef', 'ranef', 'VarCorr'] },
});
