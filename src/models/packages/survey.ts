import { oneOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COEFFICIENTS, estimator, fit, FREE } from '../dialects/fits/estimator.js';
import { GENERALIZED } from '../dialects/fits/linear.js';
import { NUMBERS, OBJECT, returns, SERIES, SERIES_MATRIX, someFrame, withWidth } from '../dialects/fits/results.js';

export default defineStatistics({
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
});
