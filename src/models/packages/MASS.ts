import { ANY_COUNT, lengthOf, list, matrix, oneOf, openList, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { classOrProbabilities } from '../dialects/fits/classes.js';
import { ANY_FIT, estimator, fit, FORMULA_DATA, FREE, OPAQUE_MODEL, REGRESSION } from '../dialects/fits/estimator.js';
import {
  FAMILY,
  GENERALIZED,
  GLM_MEMBERS,
  GLM_SUMMARY_MEMBERS,
  summaryWith,
  Z_TABLE,
} from '../dialects/fits/linear.js';
import { STEPWISE, SUMMARY } from '../dialects/fits/methods.js';
import { prediction } from '../dialects/fits/prediction.js';
import {
  each,
  FACTOR,
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  OBJECT,
  random,
  returns,
  SERIES,
  someFrame,
  withColumns,
} from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';
import type { Model, Rows } from '../model.js';
import { delegating } from '../operations/members.js';

/** One draw is a vector; more are the rows of a matrix. */
function mvrnorm(call: Call): Shape {
  const draws = call.number('n', 1);
  if (draws === undefined) return NUMBERS_OR_MATRIX;
  if (draws === 1) return NUMBERS;
  // The columns take the names of the means, or else those of the covariance's rows.
  const [means, covariance] = [call.shape('mu'), call.shape('Sigma')];
  const meanNames = means.kind === 'vector' ? means.names : undefined;
  const columnNames =
    meanNames?.length === 0 ? (covariance.kind === 'matrix' ? covariance.rowNames : undefined) : meanNames;
  return matrix('number', [Number.isInteger(draws) ? [draws, draws] : ANY_COUNT, lengthOf(means)], { columnNames });
}

/** With cross-validation the result is a plain list of predictions. */
const discriminant = (className: string): Model =>
  estimator(
    'x, ..., data:data, subset:masked, CV:flag',
    ({ call }) => {
      const validated = call.flag('CV', false);
      const [model, predictions] = [
        fit(className, { prior: SERIES, means: NUMBER_MATRIX }),
        openList({ class: FACTOR, posterior: NUMBER_MATRIX }),
      ];
      if (validated === undefined) return oneOf(model, predictions);
      return validated ? predictions : model;
    },
    FREE,
  );

const SCALING = openList({ points: NUMBER_MATRIX, stress: NUMBER });

/** Attached after dplyr, it takes the calls that were meant for dplyr's. conflicted decides by other rules. */
function select(call: Call): Shape {
  if (call.attached.includes('conflicted')) return delegating(call, 'dplyr::select', call.args);
  if (call.dots.length === 0) return call.unknown();
  const message = '`select` is MASS::select here, which takes one argument';
  return call.fail('unused-argument', message);
}

const massRows: Rows = {
  select: { signature: 'obj, ...:quoted', result: select },
  'glm.nb': estimator(
    `${FORMULA_DATA}, link:quoted`,
    fit(
      'negbin glm lm',
      { ...GLM_MEMBERS, theta: NUMBER },
      {
        ...GENERALIZED,
        anova: someFrame(),
        summary: summaryWith('summary.negbin summary.glm', Z_TABLE, GLM_SUMMARY_MEMBERS),
      },
    ),
  ),
  rlm: estimator(
    'formula, data, ..., subset:masked, weights:masked',
    fit('rlm lm', { coefficients: NUMBERS, s: NUMBER }, { ...REGRESSION, summary: instance('summary.rlm') }),
    FREE,
  ),
  polr: estimator(
    FORMULA_DATA,
    fit('polr', each('coefficients zeta', NUMBERS), {
      coef: NUMBERS,
      vcov: NUMBER_MATRIX,
      fitted: NUMBER_MATRIX,
      confint: NUMBERS_OR_MATRIX,
      summary: summaryWith('summary.polr', withColumns(['Value', 'Std. Error', 't value'])),
    }),
  ),
  'lqs ltsreg lmsreg': estimator(
    'x, ..., data:data, subset:masked',
    fit('lqs', { coefficients: NUMBERS }, { coef: NUMBERS, residuals: SERIES }),
    { freeNames: true, effects: ['random'] },
  ),
  'lm.ridge loglm': estimator('formula, data:data, ..., subset:masked', ANY_FIT, FREE),
  glmmPQL: estimator('fixed, random, family, data:data, ..., subset:masked, weights:masked', ANY_FIT, {
    ...OPAQUE_MODEL,
    grouping: true,
    parts: { groups: 'random' },
  }),
  lda: discriminant('lda'),
  qda: discriminant('qda'),
  'summary.polr': SUMMARY,
  // An ordered response has three levels or more, so only a single row drops to a vector.
  'predict.polr': classOrProbabilities((call) => {
    const rows = call.shape('newdata');
    return !call.has('newdata') || (rows.kind === 'dataset' && rows.rows[0] > 1) ? NUMBER_MATRIX : NUMBERS_OR_MATRIX;
  }),
  'predict.lda': prediction('...', openList({ class: FACTOR, ...each('posterior x', NUMBER_MATRIX) })),
  'predict.qda': prediction('...', openList({ class: FACTOR, posterior: NUMBER_MATRIX })),
  stepAIC: STEPWISE,
  'dropterm addterm': returns('object, ...', someFrame()),
  fitdistr: estimator('x, *', fit('fitdistr', each('estimate sd', NUMBERS), { coef: NUMBERS })),
  'negative.binomial': returns('theta:number, link:quoted', FAMILY),
  'stdres studres': returns('object', SERIES),
  mvrnorm: random(returns('n, mu, Sigma, ...', mvrnorm)),
  rnegbin: random(returns('n, *', NUMBERS)),
  ginv: returns('X, ...', matrix('any')),
  Null: returns('M, ...', matrix('any')),
  'contr.sdif': returns('n, ...', matrix('any')),
  kde2d: returns('x, y, ...', list({ ...each('x y', NUMBERS), z: NUMBER_MATRIX })),
  'isoMDS sammon': returns('d, ...', SCALING),
  'cov.rob cov.mve cov.mcd cov.trob': random(returns('x, ...', openList({ center: NUMBERS, cov: NUMBER_MATRIX }))),
  'huber hubers': returns('y, ...', list(each('mu s', NUMBER))),
  corresp: returns('x, ...', OBJECT),
  mca: returns('df, ...', OBJECT),
  'bandwidth.nrd width.SJ ucv bcv': returns('x, ...', NUMBER),
  'boxcox logtrans': drawing('object, ...', openList(each('x y', NUMBERS))),
  'truehist ldahist': drawing('data, ...'),
  'eqscplot parcoord': drawing('x, ...'),
};

export default defineStatistics({
  traits: { 'names coefficients by terms': 'rlm glm.nb' },
  rows: massRows,
});
