/** Robust covariances and tests on fits: sandwich, lmtest, car, multcomp, and the marginal-effects packages. */
import { object, oneOf, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { fit } from '../dialects/fits/estimator.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import {
  firstClassOf,
  frameWith,
  instance,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  OBJECT,
  remembered,
  returns,
  SERIES,
  SERIES_MATRIX,
  someFrame,
  withWidth,
} from '../dialects/fits/results.js';
import type { PackageModel } from '../model.js';
import { HTEST } from './hypothesis.js';
import { drawing } from './output.js';

/** `vcov.` may be a function, which is called on the fit. */
const withCovariance =
  (result: Shape) =>
  (call: Call): Shape => {
    const covariance = call.arg('vcov.')?.shape;
    if (covariance?.kind === 'function')
      call.maybe(() => call.invoke(covariance, [{ shape: call.shape('x') }, ...call.dots]));
    return result;
  };

const TEST = { ...HTEST, classes: undefined };

/** Fits with several responses get objects of their own. */
const tableOfTests = (call: Call): Shape =>
  remembered(call.shape('model'), 'coef')?.kind === 'vector' ? someFrame() : call.unknown();

export const inferenceModels: readonly PackageModel[] = [
  {
    name: 'sandwich',
    rows: {
      'vcovHC vcovHAC vcovCL vcovPL vcovOPG NeweyWest kernHAC weave sandwich bread meat': returns(
        'x, ...',
        SERIES_MATRIX,
      ),
      vcovBS: { signature: 'x, ...', result: NUMBER_MATRIX, effects: ['random'] },
      estfun: returns('x, ...', oneOf(SERIES_MATRIX, SERIES)),
    },
  },
  {
    name: 'lmtest',
    rows: {
      coeftest: returns('x, vcov.:callee, df, ..., save:flag', withCovariance(withWidth(4, ['coeftest']))),
      coefci: returns('x, parm, level, vcov.:callee, df, ...', withCovariance(withWidth(2))),
      'confint.coeftest': returns('object, ...', withWidth(2)),
      'waldtest lrtest': returns('object, ...', someFrame()),
      'encomptest coxtest jtest': returns('formula1, ...', someFrame()),
      grangertest: returns('x, ...', someFrame()),
      'bptest dwtest bgtest gqtest resettest raintest harvtest': returns('formula, ..., data:data', TEST),
    },
  },
  {
    name: 'car',
    rows: {
      'linearHypothesis lht Anova': returns('model, ...', tableOfTests),
      vif: returns('mod, ...', (call) => (call.dots.length > 0 ? call.unknown() : NUMBERS_OR_MATRIX)),
      hccm: returns('model, ...', NUMBER_MATRIX),
      deltaMethod: returns('object, ...', someFrame()),
      leveneTest: returns('y, ...', someFrame()),
      'ncvTest durbinWatsonTest outlierTest': returns('model, ...', OBJECT),
      powerTransform: returns('object, ...', OBJECT),
      'qqPlot scatterplot scatterplotMatrix': drawing('x, ...'),
      'avPlots crPlots residualPlots influencePlot': drawing('model, ...'),
    },
  },
  {
    name: 'multcomp',
    rows: {
      glht: returns(
        'model, linfct, ...',
        fit(
          'glht',
          { linfct: NUMBER_MATRIX },
          {
            summary: object(undefined, { test: OBJECT }, { coef: NUMBERS, vcov: NUMBER_MATRIX }),
            coef: NUMBERS,
            vcov: NUMBER_MATRIX,
            confint: instance('confint.glht glht', { confint: NUMBER_MATRIX }),
          },
        ),
      ),
      'summary.glht': SUMMARY,
      // emmeans has a method that gives a table.
      cld: returns('object, ...', (call) =>
        firstClassOf(call.shape('object'))?.endsWith('glht') ? instance('cld') : call.unknown(),
      ),
      mcp: returns('...', instance('mcp')),
    },
  },
  {
    name: 'margins',
    rows: {
      margins: returns('model, ..., data:data', frameWith({}, 'margins')),
      'margins_summary summary.margins': returns('model, ..., data:data', someFrame()),
    },
  },
  {
    name: 'marginaleffects',
    rows: {
      'predictions avg_predictions comparisons avg_comparisons slopes avg_slopes hypotheses': returns(
        'model, ...:lazy',
        someFrame(),
      ),
    },
  },
];
