import { constant, numberOf, object, oneOf, orNull, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { BY_NAME, estimator, type Extracts, fit, OPAQUE_MODEL } from '../dialects/fits/estimator.js';
import { familyOf, hasFixedDispersion } from '../dialects/fits/linear.js';
import { prediction, withErrors } from '../dialects/fits/prediction.js';
import {
  byChoice,
  each,
  instance,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  OBJECT,
  random,
  remembered,
  returns,
  SERIES,
  SERIES_MATRIX,
  SERIES_OR_MATRIX,
  someFrame,
  withWidth,
} from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';
import type { Model } from '../model.js';

/** The extended families with one mean per observation, by the function that makes each. */
const ONE_MEAN = {
  nb: 'negative binomial',
  tw: 'Tweedie',
  betar: 'Beta regression',
  scat: 'scaled t',
  ziP: 'zero inflated Poisson',
};
const ORDERED = 'Ordered Categorical';

/** What a fit gives per observation: for its linear predictors, and on the scale of the response. */
interface Scales {
  readonly link: Shape;
  readonly response: Shape;
}

const ANY_SCALES: Scales = { link: SERIES_OR_MATRIX, response: SERIES_OR_MATRIX };

/** Several linear predictors take a list of formulas. With one, a family may still predict each category. */
function scalesOf(call: Call): Scales {
  if (call.shape('formula').kind !== 'formula') return ANY_SCALES;
  const family = familyOf(call) ?? '';
  if (family === ORDERED) return { link: SERIES, response: SERIES_MATRIX };
  const hasOneMean = hasFixedDispersion(call) !== undefined || Object.entries(ONE_MEAN).flat().includes(family);
  return { link: SERIES, response: hasOneMean ? SERIES : SERIES_OR_MATRIX };
}

function additiveFit(classes: string, { link, response }: Scales, withOtherTerms?: Shape): Shape {
  return fit(
    classes,
    { coefficients: NUMBERS, edf: NUMBERS },
    {
      coef: NUMBERS,
      vcov: NUMBER_MATRIX,
      ...each('fitted residuals predict', link),
      predictedResponse: response,
      summary: instance('summary.gam', {
        'p.table': orNull(withWidth(4)),
        's.table': orNull(withWidth(4)),
        'dev.expl': NUMBERS,
      }),
      anova: oneOf(OBJECT, someFrame()),
      withOtherTerms,
    },
  );
}

const MIXED_PARTS = {
  lme: fit(undefined, {}, { residuals: SERIES_OR_MATRIX }),
  gam: fit('gam', {}, { predict: SERIES, predictedResponse: SERIES, summary: instance('summary.gam') }),
};

const additiveEstimator = (classes: string): Model =>
  estimator(
    `formula, family, data:data, ${BY_NAME}, fit:flag`,
    ({ call }) =>
      call.has('fit') ? call.unknown() : additiveFit(classes, scalesOf(call), additiveFit(classes, ANY_SCALES)),
    { wrappers: ['s', 'te', 'ti', 't2'] },
  );

function predictGam(call: Call): Shape {
  if (call.string('type') === 'lpmatrix') return NUMBER_MATRIX;
  const known = (name: keyof Extracts): Shape => remembered(call.shape('object'), name) ?? SERIES_OR_MATRIX;
  const values = byChoice(call, 'type', {
    link: known('predict'),
    response: known('predictedResponse'),
    ...each('terms iterms lpmatrix', NUMBER_MATRIX),
  });
  return withErrors(call, values);
}

const extendedFamily = (name: string): Model =>
  returns('theta, link:quoted, *', instance('extended.family family', { family: constant(name) }));

/** A single draw around a vector of means is a vector. */
function normalDraws(call: Call): Shape {
  return (numberOf(call.shape('n')) ?? 1) >= 2 ? NUMBER_MATRIX : NUMBERS_OR_MATRIX;
}

export default defineStatistics({
  rows: {
    gam: additiveEstimator('gam glm lm'),
    bam: additiveEstimator('bam gam glm lm'),
    gamm: estimator('formula, ..., data:data', object(undefined, MIXED_PARTS), OPAQUE_MODEL),
    'predict.gam': prediction('type:flag, se.fit:flag, ...', predictGam),
    ...Object.fromEntries(Object.entries(ONE_MEAN).map(([maker, name]) => [maker, extendedFamily(name)])),
    ocat: extendedFamily(ORDERED),
    rmvn: random(returns('n, mu, V', normalDraws)),
    'gam.check': drawing('b, ...'),
    'vis.gam': drawing('x, ...'),
  },
});
