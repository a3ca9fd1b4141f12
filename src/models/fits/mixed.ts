/** Mixed, additive and survival models: lme4, glmmTMB, nlme, mgcv, survival, survminer. */
import { isKind, listOf, matrix, object, oneOf, openList, orNull, type Shape, vector } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { Call } from '../call.js';
import type { Model, PackageModel } from '../model.js';
import {
  ANY_FIT,
  BY_NAME,
  estimator,
  fit,
  type Extracts,
  FORMULA_DATA,
  FREE,
  REGRESSION,
  type Specification,
} from './estimator.js';
import { SUMMARY } from './extractors.js';
import { mentionsCall, summands } from '../dialects/formula/formula.js';
import { summaryWith } from './linear.js';
import { drawing } from './output.js';
import { byType, prediction, withErrors } from './predict.js';
import {
  each,
  extending,
  FACTOR,
  firstClassOf,
  FLAG,
  generic,
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  remembered,
  returns,
  SERIES,
  SERIES_MATRIX,
  SERIES_OR_MATRIX,
  someFrame,
  withWidth,
} from './results.js';

const MER_MOD = {
  ...each('coef vcov', OBJECT),
  ...each('fitted residuals', SERIES),
  summary: summaryWith('summary.merMod', NUMBER_MATRIX, { sigma: NUMBER }),
  anova: someFrame(),
  confint: NUMBER_MATRIX,
};

/** It has a table for each of its parts: the response, the excess zeros and the dispersion. */
const GLMM_TMB = {
  coef: OBJECT,
  ...each('fitted residuals', SERIES),
  summary: summaryWith('summary.glmmTMB', openList({ cond: orNull(NUMBER_MATRIX) })),
  anova: someFrame(),
};

/** `devFunOnly` asks for the objective in place of the fit. */
const mixedEstimator = (signature: string, result: Shape): Model =>
  estimator(`${signature}, ${BY_NAME}, devFunOnly:flag`, ({ call }) =>
    call.has('devFunOnly') ? call.unknown() : result,
  );

const ofFit =
  (result: Shape, ...classes: string[]) =>
  (call: Call): Shape =>
    classes.includes(firstClassOf(call.shape('object')) ?? '') ? result : call.unknown();

/** In a mixed model, `coef` adds the random effects to the fixed ones, and so is no vector. */
function fixedEffects(call: Call): Shape {
  const coefficients = remembered(call.shape('object'), 'coef');
  if (firstClassOf(call.shape('object')) === 'glmmTMB') return OBJECT;
  return coefficients && isKind(coefficients, 'object', 'dataset') ? NUMBERS : call.unknown();
}

const LME = {
  coef: someFrame(),
  vcov: NUMBER_MATRIX,
  anova: someFrame(),
  summary: object(undefined, { tTable: NUMBER_MATRIX }),
};

/** mgcv's own families may have several linear predictors, and then take a list of formulas. */
const hasOnePredictor = (call: Call): boolean => call.shape('formula').kind === 'formula';

const additiveEstimator = (classes: string): Model =>
  estimator(
    `formula, family, data:data, ${BY_NAME}, fit:flag`,
    ({ call }) =>
      call.has('fit')
        ? call.unknown()
        : fit(
            classes,
            { coefficients: NUMBERS, edf: NUMBERS },
            {
              coef: NUMBERS,
              vcov: NUMBER_MATRIX,
              ...each('fitted residuals', hasOnePredictor(call) ? SERIES : oneOf(SERIES, SERIES_MATRIX)),
              summary: instance('summary.gam'),
              anova: oneOf(OBJECT, someFrame()),
            },
          ),
    FREE,
  );

function predictGam(call: Call): Shape {
  if (call.string('type') === 'lpmatrix') return NUMBER_MATRIX;
  const values = byType(call, 'link response', 'terms iterms lpmatrix');
  const single = remembered(call.shape('object'), 'fitted')?.kind === 'vector';
  return withErrors(call, single ? values : oneOf(values, SERIES_MATRIX));
}

const PENALTIES = ['pspline', 'ridge', 'frailty', 'frailty.gamma', 'frailty.gaussian', 'frailty.t'];
const COX = {
  coef: orNull(NUMBERS),
  vcov: NUMBER_MATRIX,
  residuals: SERIES,
  anova: someFrame(),
  confint: withWidth(2),
  summary: OBJECT,
};
const SURVREG = { ...COX, coef: NUMBERS };
const COX_SUMMARY = summaryWith('summary.coxph', NUMBER_MATRIX);

/** Penalized, multi-state and empty models each add a class. */
function plainClass({ call, formula }: Specification, classes: string): string | undefined {
  if (!formula || call.has('id') || mentionsCall(formula.terms, ...PENALTIES)) return undefined;
  const isCovariate = (term: Expr): boolean =>
    term.kind !== 'literal' && !mentionsCall(term, 'strata', 'offset', 'cluster', '-');
  return summands(formula.terms).some(isCovariate) ? classes : undefined;
}

const cox = (given: Specification): Extracts =>
  plainClass(given, 'coxph')
    ? { ...COX, coef: NUMBERS, summary: COX_SUMMARY, withOtherTerms: fit(undefined, {}, COX) }
    : COX;

/** For individuals there is a number each, in place of a curve. */
function expectedSurvival({ call }: Specification): Shape {
  const [method, cohort] = [call.string('method', 'ederer'), call.flag('cohort', true)];
  if (method?.startsWith('i') || (cohort === false && !call.has('method'))) return SERIES;
  return method !== undefined && cohort ? OBJECT : oneOf(OBJECT, SERIES);
}

const SURVIVAL = `${FORMULA_DATA}, cluster:masked, id:masked`;
const CURVES = { time: NUMBERS, 'n.risk': oneOf(NUMBERS, NUMBER_MATRIX) };

const SURVIVAL_CURVES = fit(undefined, CURVES, { summary: object(undefined, { table: SERIES_OR_MATRIX }) });

export const mixedModels: readonly PackageModel[] = [
  {
    name: 'lme4',
    rows: {
      lmer: mixedEstimator('formula, data:data', fit('lmerMod', {}, MER_MOD)),
      glmer: mixedEstimator('formula, data:data, family', fit(undefined, {}, MER_MOD)),
      'summary.lmerMod': SUMMARY,
      'predict.lmerMod': prediction('..., se.fit:flag', (call) => withErrors(call, SERIES)),
      refitML: returns('x, ...', (call) => (call.shape('x').kind === 'model' ? call.shape('x') : ANY_FIT)),
      isSingular: returns('x, ...', FLAG),
      'lmerControl glmerControl': returns('...', OBJECT),
    },
    reexports: { nlme: ['fixef', 'ranef', 'VarCorr'] },
  },
  {
    name: 'lmerTest',
    attaches: ['lme4'],
    secondary: true,
    rows: {
      lmer: mixedEstimator(
        'formula, data:data',
        fit(
          undefined,
          {},
          { ...MER_MOD, summary: object(undefined, { coefficients: NUMBER_MATRIX }, { coef: NUMBER_MATRIX }) },
        ),
      ),
    },
  },
  {
    name: 'glmmTMB',
    rows: {
      glmmTMB: estimator(`formula, data:data, family, ziformula, dispformula, ${BY_NAME}, doFit:flag`, ({ call }) =>
        call.has('doFit') ? call.unknown() : fit('glmmTMB', {}, GLMM_TMB),
      ),
      'summary.glmmTMB': SUMMARY,
    },
    reexports: { nlme: ['fixef', 'ranef', 'VarCorr'] },
  },
  {
    name: 'survminer',
    rows: {
      // Lists of formulas or tables, and groups, give a list of fits.
      surv_fit: estimator(
        'formula, data:data, group.by, match.fd:flag, ...:lazy',
        ({ call, formula, data }) =>
          formula && data?.kind === 'dataset' && data.groups?.length === 0 && !call.has('group.by')
            ? SURVIVAL_CURVES
            : oneOf(SURVIVAL_CURVES, listOf()),
        FREE,
      ),
    },
  },
  {
    name: 'nlme',
    rows: {
      lme: estimator('fixed, data:data, random, ..., subset:masked', fit('lme', { sigma: NUMBER }, LME)),
      nlme: estimator('model, data:data, ..., subset:masked', fit('nlme lme', {}, LME), FREE),
      gls: estimator(
        'model, data:data, ..., subset:masked',
        fit('gls', { coefficients: NUMBERS }, { ...REGRESSION, summary: LME.summary, anova: someFrame() }),
      ),
      'gnls lmList nlsList': estimator('model, ..., data:data', ANY_FIT, FREE),
      'summary.lme summary.gls': SUMMARY,
      'fixef fixed.effects': generic('object, ...', fixedEffects),
      'ranef random.effects': generic('object, ...', ofFit(OBJECT, 'lmerMod')),
      VarCorr: generic('object, ...', ofFit(OBJECT, 'lmerMod')),
      intervals: generic('object, ...', OBJECT),
      'lmeControl glsControl nlmeControl': returns('...', listOf()),
      // Structures are their parameters, with a class.
      [`corAR1 corARMA corCAR1 corCompSymm corExp corGaus corLin corRatio corSpher corSymm varIdent varPower varExp
        varFixed`]: returns('...', vector('any')),
      'varConstPower varComb': returns('...', OBJECT),
      'pdDiag pdIdent pdSymm pdCompSymm': returns('...', oneOf(SERIES, OBJECT)),
      Initialize: generic('object, data, ...', (call) =>
        call.shape('object').kind === 'vector' ? vector('any') : call.unknown(),
      ),
      groupedData: returns('formula, ...', someFrame()),
      'gsummary augPred ACF': returns('object, ...', someFrame()),
      comparePred: returns('object1, ...', someFrame()),
    },
  },
  {
    name: 'mgcv',
    rows: {
      gam: additiveEstimator('gam glm lm'),
      bam: additiveEstimator('bam gam glm lm'),
      gamm: estimator('formula, ..., data:data', OBJECT, FREE),
      'predict.gam': prediction('type:flag, se.fit:flag, ...', predictGam),
      'gam.check': drawing('b, ...'),
      'vis.gam': drawing('x, ...'),
    },
  },
  {
    name: 'gam',
    secondary: true,
    rows: { gam: estimator('formula, family, data:data, weights:masked, subset:masked, ...', ANY_FIT, FREE) },
  },
  {
    name: 'survival',
    rows: {
      Surv: returns('time, time2, event, type:flag, origin', matrix('number', undefined, { classes: ['Surv'] })),
      coxph: estimator(
        SURVIVAL,
        (given) => fit(plainClass(given, 'coxph'), each('loglik linear.predictors', NUMBERS), cox(given)),
        FREE,
      ),
      clogit: estimator(SURVIVAL, (given) => fit(plainClass(given, 'clogit coxph'), {}, cox(given)), FREE),
      survreg: estimator(
        SURVIVAL,
        (given) =>
          fit(plainClass(given, 'survreg'), each('coefficients scale linear.predictors', NUMBERS), {
            ...SURVREG,
            withOtherTerms: fit(undefined, {}, SURVREG),
          }),
        FREE,
      ),
      'summary.coxph summary.survreg': SUMMARY,
      'predict.coxph': prediction('type:flag, se.fit:flag, ...', (call) =>
        withErrors(call, byType(call, 'lp risk expected survival')),
      ),
      'predict.survreg': prediction('type:flag, se.fit:flag, ...', (call) => withErrors(call, SERIES_OR_MATRIX)),
      survfit: estimator(`formula, ..., data:data, subset:masked, weights:masked, id:masked`, SURVIVAL_CURVES, FREE),
      survdiff: estimator(FORMULA_DATA, instance('survdiff', { chisq: NUMBER })),
      'strata pspline': returns('...', oneOf(FACTOR, SERIES_MATRIX)),
      'cox.zph': returns('fit, ...', instance('cox.zph', { table: NUMBER_MATRIX })),
      basehaz: returns('fit, ...:lazy', someFrame()),
      'survSplit finegray': returns('formula, ...:lazy', someFrame()),
      tmerge: {
        signature: 'data1:data, data2:data, id:masked, ...:quoted, tstart:quoted, tstop:quoted, options',
        result: (call) =>
          extending(call.shape('data1'), ['tstart', 'tstop', ...call.dots.flatMap(({ name }) => name ?? [])]),
        step: { kind: 'data-join' },
      },
      survexp: estimator(`${FORMULA_DATA}, rmap:quoted, method:flag, cohort:flag`, expectedSurvival, FREE),
      pyears: estimator(`${FORMULA_DATA}, rmap:quoted`, OBJECT, FREE),
      yates: returns('fit, ...', instance('yates')),
      concordance: returns('object, ...:lazy', instance('concordance', { concordance: NUMBERS })),
    },
  },
];
