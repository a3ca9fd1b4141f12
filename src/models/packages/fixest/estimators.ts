import { ANY_FORMULA, cached, listOf, NULL, oneOf, type Shape } from '../../../../lattice/index.js';
import type { Expr, Script } from '../../../flowr/syntax.js';
import { containsNode, isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, fit, FREE, REGRESSION, type Specification } from '../../dialects/fits/estimator.js';
import { hasEffectsAlone } from '../../dialects/fits/instrumental.js';
import { prediction } from '../../dialects/fits/prediction.js';
import {
  firstClassOf,
  generic,
  mayBeGiven,
  NUMBER,
  NUMBERS,
  OBJECT,
  returns,
  SERIES,
  SERIES_MATRIX,
  someFrame,
} from '../../dialects/fits/results.js';
import { mentionsCall } from '../../dialects/formula/formula.js';
import { mayHavePiece } from '../../dialects/formula/pieces.js';
import { drawing } from '../../dialects/output/rows.js';
import type { Model } from '../../model.js';

const FIXEST_MEMBERS = { nobs: NUMBER, fml: ANY_FORMULA };
const FIXEST_EXTRACTS = { ...REGRESSION, vcov: SERIES_MATRIX, confint: someFrame(), summary: undefined };
const FIXEST = fit(
  'fixest',
  { ...FIXEST_MEMBERS, coefficients: NUMBERS, coeftable: oneOf(SERIES_MATRIX, someFrame()) },
  FIXEST_EXTRACTS,
);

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

export default defineStatistics({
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
});
