/** What mixed and survival models share between packages. */
import { object, oneOf, type Shape } from '../../../../lattice/index.js';
import type { Model } from '../../model.js';
import { BY_NAME, estimator, fit } from './estimator.js';
import { summaryWith } from './linear.js';
import { each, NUMBER, NUMBER_MATRIX, NUMBERS, OBJECT, SERIES, SERIES_OR_MATRIX, someFrame } from './results.js';

export const MER_MOD = {
  ...each('coef vcov', OBJECT),
  ...each('fitted residuals', SERIES),
  summary: summaryWith('summary.merMod', NUMBER_MATRIX, { sigma: NUMBER }),
  anova: someFrame(),
  confint: NUMBER_MATRIX,
};

/** `devFunOnly` asks for the objective in place of the fit. */
export const mixedEstimator = (signature: string, result: Shape): Model =>
  estimator(`${signature}, ${BY_NAME}, devFunOnly:flag`, ({ call }) =>
    call.has('devFunOnly') ? call.unknown() : result,
  );
const CURVES = { time: NUMBERS, 'n.risk': oneOf(NUMBERS, NUMBER_MATRIX) };

export const SURVIVAL_CURVES = fit(undefined, CURVES, { summary: object(undefined, { table: SERIES_OR_MATRIX }) });
