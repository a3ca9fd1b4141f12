import { isKind, listOf, object, oneOf, type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, fit, FREE, REGRESSION } from '../dialects/fits/estimator.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import {
  firstClassOf,
  generic,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  remembered,
  returns,
  SERIES,
  someFrame,
} from '../dialects/fits/results.js';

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

export default defineStatistics({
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
});
