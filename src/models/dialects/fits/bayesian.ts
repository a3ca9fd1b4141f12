/** What the packages that sample with Stan share. */
import { matrix } from '../../../../lattice/index.js';
import type { Rows } from '../../model.js';
import { OBJECT, random, returns, withWidth } from './results.js';

/** Both export these generics of rstantools. A response of several dimensions gives an array. */
export const POSTERIOR_ROWS: Rows = {
  'posterior_predict posterior_epred posterior_linpred': random(
    returns('object, ...', matrix('number', null, { classes: undefined })),
  ),
  posterior_interval: returns('object, ...', withWidth(2)),
  'loo waic': returns('x, ...', OBJECT),
};
