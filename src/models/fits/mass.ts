/** MASS, and the other recommended packages for classification, clustering and resampling. */
import {
  ANY_COUNT,
  lengthOf,
  list,
  listOf,
  matrix,
  oneOf,
  openList,
  orNull,
  type Shape,
  UNKNOWN_MEMBER,
} from '../../../lattice/index.js';
import { type Call } from '../call.js';
import type { Model, PackageModel, Rows } from '../model.js';
import { ANY_FIT, BY_NAME, estimator, fit, FORMULA_DATA, REGRESSION, FREE } from './estimator.js';
import { callUnseen } from './callbacks.js';
import { STEPWISE, SUMMARY } from './extractors.js';
import { GENERALIZED, GLM_MEMBERS, GLM_SUMMARY_MEMBERS, FAMILY, summaryWith } from './linear.js';
import { drawing } from './output.js';
import { prediction } from './predict.js';
import {
  byChoice,
  byFlag,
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
  withWidth,
} from './results.js';

const classOrProbabilities = (probabilities: (call: Call) => Shape): Model =>
  prediction('type:flag, ...', (call) => byChoice(call, 'type', { class: FACTOR, probs: probabilities(call) }));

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
  if (call.attached.includes('conflicted')) return call.delegate('dplyr::select', call.args);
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
        summary: summaryWith('summary.negbin summary.glm', withWidth(4), GLM_SUMMARY_MEMBERS),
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
      summary: summaryWith('summary.polr', NUMBER_MATRIX),
    }),
  ),
  'lqs ltsreg lmsreg': estimator(
    'x, ..., data:data, subset:masked',
    fit('lqs', { coefficients: NUMBERS }, { coef: NUMBERS, residuals: SERIES }),
    { freeNames: true, effects: ['random'] },
  ),
  'lm.ridge loglm glmmPQL': estimator('formula, ..., data:data, subset:masked', ANY_FIT, FREE),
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
  fitdistr: estimator('x, densfun, start, ...', fit('fitdistr', each('estimate sd', NUMBERS), { coef: NUMBERS })),
  'negative.binomial': returns('theta, link:quoted', FAMILY),
  'stdres studres': returns('object', SERIES),
  mvrnorm: random(returns('n, mu, Sigma, ...', mvrnorm)),
  rnegbin: random(returns('n, mu, theta', NUMBERS)),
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

/** The statistic gets the data, then indices, weights or nothing, by the kind of resampling. */
function boot(call: Call): Shape {
  const statistic = call.shape('statistic');
  if (call.has('sim') || call.has('m')) {
    for (const callback of [statistic, call.shape('ran.gen')].filter(({ kind }) => kind === 'function')) {
      callUnseen(call, callback);
    }
  } else {
    call.repeatedly(() => call.invoke(statistic, [{ shape: call.shape('data') }, { shape: SERIES }, ...call.dots]));
  }
  return instance('boot', { t0: UNKNOWN_MEMBER, t: matrix('mixed'), R: NUMBERS });
}

export const massModels: readonly PackageModel[] = [
  { name: 'MASS', rows: massRows },
  {
    name: 'nnet',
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
  },
  {
    name: 'rpart',
    rows: {
      rpart: estimator(FORMULA_DATA, fit('rpart', { cptable: NUMBER_MATRIX })),
      prune: returns('tree, ...', ANY_FIT),
      printcp: returns('x, digits', NUMBER_MATRIX),
      plotcp: drawing('x, ...'),
      'rpart.control': returns('...', listOf()),
      'predict.rpart': prediction('type:flag, ...', (call) =>
        call.has('type')
          ? byChoice(call, 'type', { vector: NUMBERS, prob: NUMBER_MATRIX, class: FACTOR, matrix: NUMBERS_OR_MATRIX })
          : NUMBERS_OR_MATRIX,
      ),
    },
  },
  {
    name: 'cluster',
    rows: {
      'pam clara': estimator('x, ..., cluster.only:flag', ({ call }) =>
        byFlag('cluster.only', false, NUMBERS, ANY_FIT)(call),
      ),
      'fanny agnes diana': estimator('x, ...', ANY_FIT),
      daisy: returns('x, ...', SERIES),
      clusGap: random(returns('x, FUNcluster:callee, ...', instance('clusGap', { Tab: NUMBER_MATRIX }))),
    },
  },
  {
    name: 'class',
    rows: {
      'knn knn1 knn.cv': random(returns('train, ...', FACTOR)),
      'somgrid SOM batchSOM': returns('...', OBJECT),
    },
  },
  {
    name: 'boot',
    rows: {
      boot: random({
        signature:
          'data, statistic:callee, R, sim:flag, stype:flag, strata, L, m, weights, ran.gen:callee, mle, simple:flag, ..., parallel:flag, ncpus, cl',
        result: boot,
      }),
      'boot.ci': returns('boot.out, ...', orNull(instance('bootci'))),
      'cv.glm': random(returns('data:data, glmfit, cost:callee, K', openList({ delta: NUMBERS }))),
    },
  },
  {
    name: 'KernSmooth',
    rows: {
      'bkde locpoly': returns('x, ...', list(each('x y', NUMBERS))),
      bkde2D: returns('x, ...', list({ ...each('x1 x2', NUMBERS), fhat: NUMBER_MATRIX })),
      'dpik dpill dpih': returns('x, ...', NUMBER),
    },
  },
  {
    name: 'randomForest',
    rows: { randomForest: estimator(`x, ${BY_NAME}, data:data`, ANY_FIT, { freeNames: true, effects: ['random'] }) },
  },
  {
    name: 'glmnet',
    rows: {
      glmnet: estimator('x:not-data, y, family, ...', fit(undefined, { lambda: NUMBERS })),
      'cv.glmnet': estimator(
        'x:not-data, y, ...',
        fit(undefined, { ...each('lambda cvm', NUMBERS), ...each('lambda.min lambda.1se', NUMBER) }),
        { effects: ['random'] },
      ),
    },
  },
];
