/** Methods of epidemiology, causal inference, psychometrics and forecasting. */
import { ATOMIC, list, listOf, object, oneOf, openList, orNull, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { PackageModel } from '../model.js';
import { ANY_FIT, BY_NAME, COEFFICIENTS, estimator, fit, FORMULA_DATA, FREE, REGRESSION } from './estimator.js';
import { SUMMARY } from './extractors.js';
import { summaryWith } from './linear.js';
import { drawing } from './output.js';
import {
  each,
  extending,
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  OBJECT,
  random,
  remembered,
  returns,
  SERIES,
  SERIES_MATRIX,
  someFrame,
} from './results.js';

/** The estimates are a matrix, unless the covariance is asked for as well. */
const contrastTable = (call: Call): Shape => (call.has('vcov') ? oneOf(NUMBER_MATRIX, listOf()) : NUMBER_MATRIX);

/** The matched rows keep all their columns. */
const matchedData = (call: Call): Shape =>
  extending(call.arg('data')?.shape ?? remembered(call.shape('object'), 'data'));

/** Several imputations may come as a list of tables. */
function completedData(call: Call): Shape {
  const action = call.shape('action', NUMBER);
  const isStacked = action.kind === 'vector' && (action.element === 'number' || call.string('action') === 'long');
  return isStacked && call.flag('mild', false) === false ? someFrame() : call.unknown();
}

const META_ANALYSIS = estimator(
  'formula, S:masked, data:data, ...:lazy',
  fit(undefined, { vcov: NUMBER_MATRIX }, { vcov: NUMBER_MATRIX }),
  FREE,
);

export const researchModels: readonly PackageModel[] = [
  {
    name: 'Epi',
    rows: {
      'ci.lin': returns('obj, ..., vcov:flag', contrastTable),
      Lexis: returns('entry:masked, exit:masked, ...:masked, data:data', someFrame()),
      splitLexis: returns('lex:data, ...', someFrame()),
      cutLexis: returns('data:data, ...', someFrame()),
      Ns: returns('x, ...', SERIES_MATRIX),
      'ci.exp ci.pred': returns('obj, ...', NUMBER_MATRIX),
    },
  },
  { name: 'tsModel', rows: { harmonic: returns('x, nfreq, period, intercept:flag', NUMBER_MATRIX) } },
  { name: 'mixmeta', rows: { mixmeta: META_ANALYSIS } },
  { name: 'mvmeta', rows: { mvmeta: META_ANALYSIS } },
  {
    name: 'metafor',
    rows: {
      'rma rma.mv': estimator(
        'yi:masked, ...:masked, data:data',
        fit(undefined, { beta: NUMBER_MATRIX, se: NUMBERS }, { vcov: NUMBER_MATRIX }),
        FREE,
      ),
      escalc: returns('measure, ...:masked, data:data', someFrame()),
      'forest funnel': drawing('x, ...:lazy'),
    },
  },
  {
    name: 'mice',
    rows: {
      mice: random(returns('data:data, ...', instance('mids'))),
      'complete.mids': returns('data, action, include:flag, mild:flag, ...', completedData),
    },
  },
  {
    name: 'MatchIt',
    rows: {
      matchit: estimator('formula, data:data, ...', fit(undefined, { weights: NUMBERS }, { summary: OBJECT })),
      'match.data': returns('object, ..., data:data', matchedData),
    },
  },
  {
    name: 'Matching',
    attaches: ['MASS'],
    rows: {
      // Without any match, the result is a classed NA.
      Match: random(estimator('Y, Tr, X, ...', oneOf(instance('Match'), ATOMIC))),
      MatchBalance: { ...returns('formul, data:data, ...', openList({})), effects: ['prints', 'invisible', 'random'] },
    },
  },
  {
    name: 'ordinal',
    rows: {
      clm: estimator(`formula, scale, nominal, data:data, ${BY_NAME}, doFit:flag, method:flag`, ({ call }) =>
        call.has('doFit') || call.has('method')
          ? call.unknown()
          : fit('clm', each('coefficients alpha', NUMBERS), {
              ...COEFFICIENTS,
              summary: summaryWith('summary.clm', NUMBER_MATRIX),
            }),
      ),
      clmm: estimator(FORMULA_DATA, ANY_FIT),
      'summary.clm': SUMMARY,
    },
  },
  {
    name: 'geepack',
    rows: {
      geeglm: estimator(
        `formula, family, data:data, ${BY_NAME}, id:masked, waves:masked`,
        fit('geeglm gee glm lm', {}, { ...COEFFICIENTS, summary: OBJECT }),
      ),
    },
  },
  {
    name: 'clubSandwich',
    rows: {
      vcovCR: returns('obj, cluster, type:flag, ...', SERIES_MATRIX),
      'coef_test conf_int': returns('obj, ...', someFrame()),
    },
  },
  { name: 'multiwayvcov', rows: { 'cluster.vcov': returns('model, cluster, ...', NUMBER_MATRIX) } },
  {
    name: 'systemfit',
    rows: { systemfit: estimator('formula, method:flag, inst, data:data, ...', fit('systemfit', {}, COEFFICIENTS)) },
  },
  {
    name: 'fitdistrplus',
    attaches: ['MASS', 'survival'],
    rows: {
      fitdist: estimator('data, distr, ...', fit('fitdist', { estimate: NUMBERS, aic: NUMBER }, { coef: NUMBERS })),
      bootdist: random(returns('f, ...', instance('bootdist', { estim: someFrame() }))),
    },
  },
  {
    name: 'psych',
    secondary: true,
    rows: {
      // A correlation matrix gives no scores.
      'fa principal': estimator(
        'r, nfactors, ...',
        fit(undefined, { loadings: SERIES_MATRIX, scores: orNull(NUMBER_MATRIX) }),
      ),
      alpha: returns('x, ...', OBJECT),
      'corr.test': returns('x, ...', object(undefined, each('r p', NUMBERS_OR_MATRIX))),
      describe: returns('x, ...', (call) => (call.shape('x').kind === 'formula' ? OBJECT : someFrame())),
    },
  },
  {
    name: 'urca',
    rows: {
      'ur.df ur.kpss ur.ers ur.za': returns('y, ...', OBJECT),
      'ur.pp ca.jo': returns('x, ...', OBJECT),
      'ca.po': returns('z, ...', OBJECT),
      cajorls: returns('z, r, reg.number', list({ rlm: ANY_FIT, beta: NUMBER_MATRIX })),
      'blrtest alrtest': returns('z, ...', OBJECT),
    },
  },
  {
    name: 'forecast',
    rows: {
      'auto.arima Arima': estimator('y, ...', fit(undefined, { coef: NUMBERS }, { ...REGRESSION, vcov: undefined })),
      ets: estimator('y, ...', fit('ets', {}, each('fitted residuals', SERIES))),
      forecast: returns('object, ...', (call) => (call.shape('object').kind === 'model' ? OBJECT : call.unknown())),
    },
  },
  {
    name: 'e1071',
    rows: { 'svm naiveBayes': estimator('x, ..., data:data, subset:masked', ANY_FIT, FREE) },
  },
];
