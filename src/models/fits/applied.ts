/** Estimators of applied econometrics and epidemiology that need only a few rows each. */
import { ATOMIC, listOf, numbersOf, oneOf, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Model, PackageModel } from '../model.js';
import { ANY_FIT, BY_NAME, COEFFICIENTS, estimator, fit, FORMULA_DATA, FREE, REGRESSION } from './estimator.js';
import { SUMMARY } from './extractors.js';
import { IVREG } from './fixed-effects.js';
import { basis } from './formula-tools.js';
import { HTEST } from './hypothesis.js';
import { GENERALIZED, LINEAR, summaryWith } from './linear.js';
import { drawing } from './output.js';
import { prediction } from './predict.js';
import {
  each,
  instance,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  OBJECT,
  random,
  returns,
  SERIES,
  SERIES_MATRIX,
  SERIES_OR_MATRIX,
  someFrame,
  withWidth,
} from './results.js';

/** Several quantiles give a column of coefficients each, and a `tau` outside (0, 1) the whole process. */
function quantileFit(call: Call): Shape {
  const tau = call.number('tau', 0.5);
  const several = numbersOf(call.shape('tau'));
  if (several && new Set(several).size > 1 && several.every((level) => level > 0 && level < 1) && !call.has('method'))
    return fit('rqs', {}, { coef: NUMBER_MATRIX, summary: OBJECT });
  if (tau === undefined || tau <= 0 || tau >= 1 || call.has('method')) return ANY_FIT;
  return fit(
    'rq',
    {},
    { coef: NUMBERS, ...each('fitted residuals', SERIES), summary: summaryWith('summary.rq', NUMBER_MATRIX) },
  );
}

const countModel = (className: string): Model =>
  estimator(FORMULA_DATA, fit(className, { coefficients: listOf() }, { ...REGRESSION, confint: withWidth(2) }));

export const appliedModels: readonly PackageModel[] = [
  {
    name: 'AER',
    rows: {
      ivreg: IVREG,
      tobit: estimator(
        `formula, left, right, dist:flag, subset:masked, data:data, ...`,
        fit('tobit survreg', {}, { ...COEFFICIENTS, summary: OBJECT }),
      ),
      'summary.ivreg summary.tobit': SUMMARY,
      'predict.ivreg': prediction('...', (call) => (call.dots.length > 0 ? call.unknown() : SERIES)),
      dispersiontest: returns('object, ...', HTEST),
    },
  },
  {
    name: 'quantreg',
    rows: {
      rq: estimator(`formula, tau, data:data, ${BY_NAME}, method:flag`, ({ call }) => quantileFit(call)),
      'summary.rq': SUMMARY,
    },
  },
  {
    name: 'dynlm',
    rows: {
      dynlm: estimator(
        FORMULA_DATA,
        fit(undefined, { coefficients: NUMBERS }, { ...LINEAR, summary: undefined }),
        FREE,
      ),
    },
  },
  {
    name: 'pscl',
    rows: {
      zeroinfl: countModel('zeroinfl'),
      hurdle: countModel('hurdle'),
      'summary.zeroinfl summary.hurdle': SUMMARY,
      'predict.zeroinfl predict.hurdle': prediction('type:flag, ...', (call) =>
        call.has('type') ? NUMBERS_OR_MATRIX : NUMBERS,
      ),
      pR2: returns('object, ...', NUMBERS),
    },
  },
  {
    name: 'gnm',
    rows: {
      gnm: estimator(
        `formula, eliminate:masked, ofInterest, constrain, constrainTo, family, data:data, ${BY_NAME}, method:flag`,
        ({ call }) =>
          call.has('method')
            ? call.unknown()
            : fit(
                undefined,
                {},
                { coef: SERIES, vcov: SERIES_MATRIX, fitted: SERIES_OR_MATRIX, residuals: SERIES_OR_MATRIX },
              ),
        FREE,
      ),
    },
  },
  {
    name: 'survey',
    rows: {
      'svydesign svrepdesign twophase': returns('..., data:data', OBJECT),
      'as.svrepdesign calibrate postStratify rake trimWeights': returns('design, ...', OBJECT),
      'svycoxph svyolr': estimator('formula, design, subset:quoted, ...', fit(undefined, {}, COEFFICIENTS), FREE),
      svyglm: estimator(
        'formula, design, subset:quoted, family, ...',
        fit(
          undefined,
          { coefficients: NUMBERS },
          { ...GENERALIZED, confint: withWidth(2), anova: undefined, summary: undefined },
        ),
        FREE,
      ),
      'svymean svytotal': returns('x, design, ...', oneOf(SERIES, { ...SERIES_MATRIX, dims: undefined })),
      svytable: returns('formula, design, ...', oneOf(SERIES, { ...SERIES_MATRIX, dims: undefined })),
      svyby: returns('formula, by, design, FUN, ...', someFrame()),
      'svyttest svychisq': returns('formula, design, ...', OBJECT),
    },
  },
  {
    name: 'strucchange',
    rows: {
      'breakpoints gefp': estimator('obj, ..., data:data', OBJECT, FREE),
      'Fstats efp': estimator('formula, ..., data:data', OBJECT, FREE),
      sctest: returns('x, ...', HTEST),
      // Confidence intervals give a row for each break.
      breakdates: returns('obj, ...', (call) => (call.shape('obj').kind === 'object' ? ATOMIC : call.unknown())),
    },
  },
  {
    name: 'tseries',
    rows: {
      'adf.test pp.test kpss.test po.test jarque.bera.test': returns('x, ...', HTEST),
      'garch arma': estimator('x, ...', fit(undefined, { coef: NUMBERS }, COEFFICIENTS)),
    },
  },
  {
    name: 'dlnm',
    rows: {
      crossbasis: basis('x, lag, argvar:not-data, arglag:not-data, group, ...', 'crossbasis matrix'),
      onebasis: basis('x, fun, ...', 'onebasis matrix'),
      crosspred: returns(
        'basis, model, ...',
        instance(
          'crosspred',
          { ...each('predvar allfit allse coefficients', NUMBERS), ...each('matfit matse vcov', NUMBER_MATRIX) },
          COEFFICIENTS,
        ),
      ),
      crossreduce: returns(
        'basis, model, ...',
        instance('crossreduce', { coefficients: NUMBERS, vcov: NUMBER_MATRIX }, COEFFICIENTS),
      ),
      'logknots equalknots': returns('x, ...', NUMBERS),
    },
  },
  {
    name: 'did',
    rows: {
      att_gt: random(
        estimator('yname, tname, idname, gname, xformla, data:data, ...', fit('MP', each('att group t', NUMBERS))),
      ),
      aggte: random(returns('MP, type:flag, ...', instance('AGGTEobj'))),
      ggdid: drawing('object, ...', OBJECT),
    },
  },
  {
    name: 'rdrobust',
    rows: {
      rdrobust: estimator('y, x, ..., cluster, weights, subset', fit('rdrobust')),
      rdbwselect: returns('y, x, ...', instance('rdbwselect')),
      rdplot: drawing('y, x, ...', instance('rdplot')),
    },
  },
];
