/** What survival models share between packages. */
import { object, oneOf } from '../../../../lattice/index.js';
import { fit } from './estimator.js';
import type { Layout } from './ingredients.js';
import { NUMBER_MATRIX, SERIES_OR_MATRIX, NUMBERS } from './results.js';

const CURVES = { time: NUMBERS, 'n.risk': oneOf(NUMBERS, NUMBER_MATRIX) };

export const SURVIVAL_CURVES = fit(undefined, CURVES, { summary: object(undefined, { table: SERIES_OR_MATRIX }) });

export const TIME_TO_EVENT: Layout = {
  specials: { cluster: 'cluster', strata: 'strata', strat: 'strata' },
  parts: { index: 'id' },
};
