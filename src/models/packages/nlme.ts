import { listOf, matrix, object, oneOf, type Shape, vector } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, type Extracts, fit, OPAQUE_MODEL, REGRESSION } from '../dialects/fits/estimator.js';
import type { Layout } from '../dialects/fits/ingredients.js';
import { extract, SUMMARY } from '../dialects/fits/methods.js';
import {
  each,
  generic,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  returns,
  SERIES,
  someFrame,
  withColumns,
} from '../dialects/fits/results.js';
import { ANY_COLUMNS } from '../operations/fit.js';

const tTable = (...columns: string[]): Shape => {
  const table = withColumns(['Value', 'Std.Error', ...columns, 't-value', 'p-value']);
  return object(undefined, { tTable: table }, { coef: table });
};

const LME: Extracts = {
  ...each('coef anova', someFrame()),
  vcov: NUMBER_MATRIX,
  fixef: NUMBERS,
  summary: tTable('DF'),
  VarCorr: matrix('any', undefined, { classes: undefined }),
};

/** A structure of correlation or variance holds a formula, and grouped data hold their groups. */
const STRUCTURED: Layout = {
  grouping: true,
  parts: { groups: 'random' },
  further: (call) => (call.has('correlation') || (call.name === 'lme' && !call.has('random')) ? [ANY_COLUMNS] : []),
};

export default defineStatistics({
  traits: { 'gives the data of a fit': 'getData' },
  rows: {
    lme: estimator(
      'fixed, data:data, subset:masked, *',
      fit('lme', { sigma: NUMBER }, { ...LME, ranef: oneOf(someFrame(), OBJECT) }),
      STRUCTURED,
    ),
    nlme: estimator('model, data:data, ..., subset:masked', fit('nlme lme', {}, LME), OPAQUE_MODEL),
    gls: estimator(
      'model, data:data, subset:masked, *',
      fit('gls', { coefficients: NUMBERS }, { ...REGRESSION, summary: tTable(), anova: someFrame() }),
      STRUCTURED,
    ),
    'gnls nlsList': estimator('model, ..., data:data', ANY_FIT, OPAQUE_MODEL),
    lmList: estimator('object, data:data, ...', ANY_FIT, OPAQUE_MODEL),
    'summary.lme summary.gls': SUMMARY,
    'fixef fixed.effects': generic('object, ...', (call) =>
      call.dots.length > 0 ? call.unknown() : extract('fixef')(call),
    ),
    'ranef random.effects': generic('object, ...', (call) =>
      call.dots.every(({ name }) => name === 'condVar') ? extract('ranef')(call) : call.unknown(),
    ),
    VarCorr: generic('x, ...', extract('VarCorr', 'x')),
    intervals: generic('object, ...', OBJECT),
    'lmeControl glsControl nlmeControl': returns('...', listOf()),
    // Structures are their parameters, with a class.
    'corAR1 corARMA corCAR1 corCompSymm corExp corGaus corLin corRatio corSpher corSymm': returns(
      'value:numbers, ...',
      vector('any'),
    ),
    'varIdent varPower varExp varFixed': returns('...', vector('any')),
    'varConstPower varComb': returns('...', OBJECT),
    'pdDiag pdIdent pdSymm pdCompSymm': returns('...', oneOf(SERIES, OBJECT)),
    Initialize: generic('object, *', (call) =>
      call.shape('object').kind === 'vector' ? vector('any') : call.unknown(),
    ),
    groupedData: returns('formula, ...', someFrame()),
    'gsummary augPred ACF': returns('object, ...', someFrame()),
    comparePred: returns('object1, ...', someFrame()),
  },
});
