import { vector } from '../../../lattice/index.js';
import { POSITION_HELPERS } from '../dialects/tidy/select/helpers.js';
import { definePackage } from '../model.js';

/** Selections read their helpers themselves; these rows serve where one is called for its positions. */
export default definePackage({
  rows: { [POSITION_HELPERS.join(' ')]: { signature: '...', result: vector('number') } },
});
