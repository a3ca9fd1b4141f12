/** Names and codes of countries. The type of a code depends on its scheme, and on `nomatch`. */
import { dataset, vector } from '../../../lattice/index.js';
import { describedRows, describing, forEachOf } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';
import { cellCount, NUMBERS, STRINGS } from '../shared/cells.js';

export default definePackage({
  rows: describedRows('countrycode', {
    'countrycode countryname': forEachOf('sourcevar', (x) => vector('any', cellCount(x))),
    guess_field: describing(
      'codes',
      dataset({ code: STRINGS, percent_of_unique_matched: NUMBERS }, { flavor: 'data.frame' }),
    ),
  }),
});
