/** Multivariate meta-analysis, which two packages export. */
import { estimator, fit, FREE } from './estimator.js';
import { NUMBER_MATRIX } from './results.js';

export const META_ANALYSIS = estimator(
  'formula, S:masked, data:data, ...:lazy',
  fit(undefined, { vcov: NUMBER_MATRIX }, { vcov: NUMBER_MATRIX }),
  FREE,
);
