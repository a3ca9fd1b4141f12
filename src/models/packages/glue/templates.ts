/** glue's templates, whose `{}` parts are R code. */
import { ANY_COUNT, vector } from '../../../../lattice/index.js';
import { STRINGS } from '../../shared/cells.js';
import { describedRows } from '../../dialects/vectors/rules.js';
import { DATA_TEMPLATE, TEMPLATE } from '../../dialects/vectors/templates.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: describedRows('glue', {
    glue: TEMPLATE,
    glue_data: DATA_TEMPLATE,
    glue_collapse: vector('string', [0, 1], { classes: undefined }),
    as_glue: vector('string', ANY_COUNT, { classes: undefined }),
    'backtick single_quote double_quote': (x, call) => (x.kind === 'matrix' ? call.unknown() : STRINGS),
    glue_safe: TEMPLATE,
    glue_data_safe: DATA_TEMPLATE,
  }),
});
