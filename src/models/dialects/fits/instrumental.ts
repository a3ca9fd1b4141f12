/** Two-stage least squares, which two packages export. */
import { isCallTo } from '../../../flowr/walk.js';
import type { ModelFormula } from '../formula/formula.js';
import { BY_NAME, estimator, fit, REGRESSION } from './estimator.js';
import type { Layout } from './ingredients.js';
import { summaryWith, T_TABLE } from './linear.js';
import { NUMBER, NUMBERS, SERIES, withWidth } from './results.js';

/** `y ~ 1 | id` has no coefficients. */
export function hasEffectsAlone(formula: ModelFormula | undefined): boolean {
  let first = formula?.terms;
  while (isCallTo(first, '|')) first = first.args[0]?.value;
  return first?.kind === 'literal';
}

/** `y ~ x + d | x + z`, or `y ~ x | d | z`. */
export const INSTRUMENTED: Layout = {
  afterBar: (position, bars) => (position === bars ? 'instruments' : 'covariates'),
};

export const IVREG = estimator(
  `formula, instruments, data:data, ${BY_NAME}`,
  fit(
    'ivreg',
    { coefficients: NUMBERS, residuals: SERIES, nobs: NUMBER },
    { ...REGRESSION, confint: withWidth(2), summary: summaryWith('summary.ivreg', T_TABLE) },
  ),
  { ...INSTRUMENTED, parts: { instruments: 'instruments' } },
);
