/** Panel and instrumental-variable estimators: fixest, lfe, plm, estimatr, ivreg. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_FORMULA,
  cached,
  datasetWith,
  exactNames,
  listOf,
  mapFields,
  NULL,
  oneOf,
  openDataset,
  type Shape,
} from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { containsNode, isCallTo } from '../../flowr/walk.js';
import type { Call } from '../call.js';
import type { Model, PackageModel } from '../model.js';
import { dropColumns } from '../shared/columns.js';
import { ANY_FIT, BY_NAME, estimator, fit, FORMULA_DATA, FREE, REGRESSION, type Specification } from './estimator.js';
import { SUMMARY } from './extractors.js';
import { mayHavePiece } from './formula-pieces.js';
import { isMultivariate, mentionsCall, type ModelFormula } from '../dialects/formula/formula.js';
import { HTEST } from './hypothesis.js';
import { summaryWith } from './linear.js';
import { drawing } from './output.js';
import { prediction } from './predict.js';
import {
  each,
  firstClassOf,
  generic,
  instance,
  mayBeGiven,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  returns,
  SERIES,
  SERIES_MATRIX,
  someFrame,
  withWidth,
} from './results.js';

const FIXEST_MEMBERS = { nobs: NUMBER, fml: ANY_FORMULA };
const FIXEST_EXTRACTS = { ...REGRESSION, vcov: SERIES_MATRIX, confint: someFrame(), summary: undefined };
const FIXEST = fit(
  'fixest',
  { ...FIXEST_MEMBERS, coefficients: NUMBERS, coeftable: oneOf(SERIES_MATRIX, someFrame()) },
  FIXEST_EXTRACTS,
);

/** `y ~ 1 | id` has no coefficients. */
function hasEffectsAlone(formula: ModelFormula | undefined): boolean {
  let first = formula?.terms;
  while (isCallTo(first, '|')) first = first.args[0]?.value;
  return first?.kind === 'literal';
}

const SEVERAL_ESTIMATIONS = /\b(c?sw0?|mvsw)\(|^\s*((c|list|regex)\(|\.\[)|(^|[\s~+])\.\.\w/;

const STEPWISE = ['sw', 'sw0', 'csw', 'csw0', 'mvsw'];

const hasStepwiseMacro = cached(({ body }: Script): boolean =>
  body.some((statement) => isCallTo(statement, 'setFixest_fml') && mentionsCall(statement, ...STEPWISE)),
);

const isMacro = (node: Expr): boolean => node.kind === 'name' && /^\.\.[A-Za-z]/.test(node.name);

/** Stepwise terms, several responses and split samples each give a collection of fits. */
function fixestFit({ call, formula }: Specification): Shape {
  if (['only.coef', 'only.env'].some((formal) => call.flag(formal, false) !== false)) return call.unknown();
  const expands = (node: Expr): boolean => node.kind === 'name' && (node.name === '.' || node.name.includes('..'));
  const response = formula?.response;
  const mayBeSeveral =
    mayBeGiven(call, 'split') ||
    mayBeGiven(call, 'fsplit') ||
    mentionsCall(formula?.whole, ...STEPWISE) ||
    mentionsCall(response, 'c', 'list', 'regex') ||
    (response !== undefined && containsNode(response, expands)) ||
    (formula
      ? hasStepwiseMacro(call.node.script) && containsNode(formula.terms, isMacro)
      : mayHavePiece(call, SEVERAL_ESTIMATIONS));
  if (mayBeSeveral) return ANY_FIT;
  return hasEffectsAlone(formula) ? fit('fixest', FIXEST_MEMBERS) : FIXEST;
}

const fixestEstimator = (formals: string): Model =>
  estimator(
    `fml, data:data, ${formals}, ..., split, fsplit, cluster, weights, subset, only.coef:flag, only.env:flag`,
    fixestFit,
    FREE,
  );

const ofOneFixest =
  (result: Shape) =>
  (call: Call): Shape =>
    firstClassOf(call.shape('object')) === 'fixest' ? result : call.unknown();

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

function felm({ call, formula }: Specification): Shape {
  const several = formula
    ? mentionsCall(formula.response, '|', '+', 'cbind')
    : mayHavePiece(call, /^[^~]*(cbind|[|+].*~)/);
  return several || hasEffectsAlone(formula) ? fit('felm') : FELM;
}

const PLM = fit(
  'plm panelmodel',
  { coefficients: NUMBERS, vcov: NUMBER_MATRIX, residuals: SERIES, 'df.residual': NUMBER },
  {
    ...REGRESSION,
    confint: withWidth(2),
    summary: summaryWith('summary.plm plm panelmodel', withWidth(4), { 'r.squared': NUMBERS }),
  },
);

/** The index columns become factors, and every column gets further classes when it is taken out. */
function panelFrame(call: Call): Shape {
  const data = call.shape('x');
  const details = { flavor: 'data.frame', classes: ['pdata.frame'] } as const;
  if (
    data.kind !== 'dataset' ||
    call.dots.some(({ name }) => name !== 'row.names') ||
    call.flag('drop.index', false) === undefined
  ) {
    return openDataset([], details);
  }
  const index = call.strings('index', exactNames(data.fields)?.slice(0, 2));
  const dropped = call.flag('drop.index', false);
  if (!index || index.length < 2)
    return dropped
      ? openDataset([], details)
      : datasetWith(
          addUnknownFields(
            mapFields(data.fields, () => ANY_COLUMN),
            ANY_COLUMN,
          ),
          details,
        );
  const whole = datasetWith(
    mapFields(data.fields, () => ANY_COLUMN),
    details,
  );
  return dropped ? dropColumns(whole, index) : whole;
}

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

export const IVREG = estimator(
  `formula, instruments, data:data, ${BY_NAME}`,
  fit(
    'ivreg',
    { coefficients: NUMBERS, residuals: SERIES, nobs: NUMBER },
    { ...REGRESSION, confint: withWidth(2), summary: summaryWith('summary.ivreg', withWidth(4)) },
  ),
);

export const fixedEffectsModels: readonly PackageModel[] = [
  {
    name: 'fixest',
    rows: {
      'feols fepois fenegbin': fixestEstimator('vcov'),
      'feglm femlm': fixestEstimator('family, vcov'),
      'summary.fixest': returns('object, ..., stage', (call) => (call.has('stage') ? ANY_FIT : call.shape('object'))),
      'predict.fixest': prediction('..., se.fit:flag, interval:flag, fixef:flag', (call) =>
        ['se.fit', 'interval', 'fixef'].some((formal) => call.has(formal)) ? call.unknown() : SERIES,
      ),
      'se pvalue tstat': generic('object, ...', ofOneFixest(SERIES)),
      coeftable: generic('object, ..., list:flag', (call) =>
        call.has('list') ? call.unknown() : ofOneFixest(oneOf(SERIES_MATRIX, NULL))(call),
      ),
      r2: returns('x, type, full_names:flag', SERIES),
      'fixef.fixest': returns('object, ...', OBJECT),
      'coefplot iplot': drawing('..., only.params:flag', listOf()),
      'style.tex style.df ssc': returns('...', oneOf(OBJECT, listOf())),
      xpd: returns('fml, ...', ANY_FORMULA),
      'setFixest_dict setFixest_etable setFixest_fml setFixest_nthreads setFixest_notes': {
        signature: '...',
        effects: ['configures', 'invisible'],
      },
    },
    reexports: { nlme: ['fixef'], sandwich: ['estfun', 'bread'] },
  },
  {
    name: 'lfe',
    attaches: ['Matrix'],
    rows: {
      felm: estimator(`formula, data:data, exactDOF, subset:masked, na.action, contrasts, weights, ...`, felm),
      'summary.felm': SUMMARY,
      getfe: returns('obj, ...', oneOf(someFrame(), NULL)),
    },
  },
  {
    name: 'plm',
    rows: {
      // The index may be taken from the data, and `lag` and `diff` are the package's own.
      plm: estimator(FORMULA_DATA, ({ call }) => (call.shape('formula').kind === 'list' ? ANY_FIT : PLM), FREE),
      'pgmm pvcm pggls pmg': estimator(FORMULA_DATA, fit(undefined, {}, { summary: OBJECT }), FREE),
      'pdata.frame': returns('x:data, index, drop.index:flag, ...', panelFrame),
      'summary.panelmodel': SUMMARY,
      'phtest plmtest pFtest pbgtest pdwtest pwtest pcdtest pwartest': returns('x, ...', {
        ...HTEST,
        classes: undefined,
      }),
      'vcovSCC vcovBK vcovNW vcovDC': returns('x, ...', NUMBER_MATRIX),
      'purtest phansitest': returns('object, ...', OBJECT),
      pdim: returns('x, ...', instance('pdim')),
      // The sum of two kinds of effects is a series like the response.
      'fixef.plm': returns('object, effect, ...', (call) =>
        ['individual', 'time'].includes(call.string('effect', 'individual') ?? '')
          ? { ...SERIES, classes: ['fixef', 'numeric'] }
          : SERIES,
      ),
      'summary.fixef': returns('object, ...', SERIES_MATRIX),
    },
    reexports: { nlme: ['fixef', 'ranef'], sandwich: ['vcovHC'] },
  },
  {
    name: 'estimatr',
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
  },
  { name: 'ivreg', secondary: true, rows: { ivreg: IVREG } },
];
