/** What a classical test returns. */
import { type Classed, exactly, vector } from '../../../../lattice/index.js';
import { instance, type Members, SERIES, STRINGS } from './results.js';

/** A statistic can carry the class of the data that it was computed from, and a p-value can be a bare NA. */
export const htest = (members: Members = {}): Classed =>
  instance('htest', { 'p.value': vector('any', exactly(1)), method: STRINGS, ...members });

export const HTEST = htest({ statistic: SERIES });
