import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, OPAQUE_MODEL } from '../dialects/fits/estimator.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'metabin metacont metagen metacor metainc metamean metaprop metarate': estimator(
      '...:quoted, data:data',
      ANY_FIT,
      OPAQUE_MODEL,
    ),
  },
});
