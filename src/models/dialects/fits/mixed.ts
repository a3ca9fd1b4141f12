/** What mixed models share between packages. */
import { type Classed, looseFields, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { estimator, type Extracts } from './estimator.js';
import type { Layout } from './ingredients.js';
import { summaryWith } from './linear.js';
import { each, frameWith, instance, NUMBER, NUMBERS, OBJECT, SERIES, someFrame, withWidth } from './results.js';

export const GROUPED: Layout = { grouping: true };

/** A table for each grouping factor. */
export const byGroup = (classes: string): Classed => ({ ...instance(classes), fields: looseFields([], frameWith()) });

export const RANDOM_EFFECTS = { fixef: NUMBERS, ranef: byGroup('ranef.mer') };

/** Of lme4's fits, given their summary's classes and table. */
export const mixedExtracts = (summaryClasses: string, table: Shape): Extracts => ({
  ...RANDOM_EFFECTS,
  coef: byGroup('coef.mer'),
  vcov: OBJECT,
  ...each('fitted residuals predict', SERIES),
  summary: summaryWith(summaryClasses, table, {
    sigma: NUMBER,
    ...each('ngrps AICtab', NUMBERS),
    varcor: instance('VarCorr.merMod'),
  }),
  anova: someFrame(),
  confint: withWidth(2),
  VarCorr: instance('VarCorr.merMod'),
});

/** `devFunOnly` asks for the objective in place of the fit. */
export const mixedEstimator = (result: (call: Call) => Shape): Model =>
  estimator(
    'formula, data:data, subset:masked, weights:masked, offset:masked, *',
    ({ call }) => (call.has('devFunOnly') ? call.unknown() : result(call)),
    GROUPED,
  );
