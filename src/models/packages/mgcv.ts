import { oneOf, orNull, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { BY_NAME, estimator, fit, FREE, OPAQUE_MODEL } from '../dialects/fits/estimator.js';
import { byType, prediction, withErrors } from '../dialects/fits/prediction.js';
import {
  each,
  instance,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  remembered,
  SERIES,
  SERIES_MATRIX,
  someFrame,
  withWidth,
} from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';
import type { Model } from '../model.js';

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
              summary: instance('summary.gam', {
                'p.table': orNull(withWidth(4)),
                's.table': orNull(withWidth(4)),
                'dev.expl': NUMBERS,
              }),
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

export default defineStatistics({
  rows: {
    gam: additiveEstimator('gam glm lm'),
    bam: additiveEstimator('bam gam glm lm'),
    gamm: estimator('formula, ..., data:data', OBJECT, OPAQUE_MODEL),
    'predict.gam': prediction('type:flag, se.fit:flag, ...', predictGam),
    'gam.check': drawing('b, ...'),
    'vis.gam': drawing('x, ...'),
  },
});
