import { NULL, oneOf, type Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, REGRESSION, type Specification } from '../dialects/fits/estimator.js';
import { hasEffectsAlone } from '../dialects/fits/instrumental.js';
import { summaryWith } from '../dialects/fits/linear.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import {
  each,
  NUMBER,
  NUMBER_MATRIX,
  returns,
  SERIES,
  SERIES_MATRIX,
  someFrame,
  withWidth,
} from '../dialects/fits/results.js';
import { mentionsCall } from '../dialects/formula/formula.js';
import { mayHavePiece } from '../dialects/formula/pieces.js';
import type { FitPart } from '../step.js';

const FELM = fit(
  'felm',
  { N: NUMBER, coefficients: NUMBER_MATRIX, residuals: SERIES_MATRIX, 'df.residual': NUMBER },
  {
    ...REGRESSION,
    ...each('fitted residuals', SERIES_MATRIX),
    confint: withWidth(2),
    summary: summaryWith('summary.felm', NUMBER_MATRIX, each('r.squared adj.r.squared r2 r2adj', SERIES)),
  },
);

const AFTER_BARS: readonly FitPart[] = ['fixedEffects', 'instruments', 'cluster'];

function felm({ call, formula }: Specification): Shape {
  const several = formula
    ? mentionsCall(formula.response, '|', '+', 'cbind')
    : mayHavePiece(call, /^[^~]*(cbind|[|+].*~)/);
  return several || hasEffectsAlone(formula) ? fit('felm') : FELM;
}

export default defineStatistics({
  traits: { 'names coefficients by terms': 'felm' },
  attaches: ['Matrix'],
  rows: {
    felm: estimator(`formula, data:data, exactDOF, subset:masked, na.action, contrasts, weights, ...`, felm, {
      afterBar: (position) => AFTER_BARS[position - 1] ?? 'covariates',
      parts: { cluster: 'clustervar' },
    }),
    'summary.felm': SUMMARY,
    getfe: returns('obj, ...', oneOf(someFrame(), NULL)),
  },
});
