/** Labels, breaks and palettes. */
import { ANY_FUNCTION, object, orNull, vector } from '../../../../lattice/index.js';
import { describedRows } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { cellCount, isCells, looselyLike, STRINGS, type Transfer } from '../../shared/cells.js';

const rescaled: Transfer = (x, call) => (isCells(x) ? looselyLike('any', x) : call.unknown());

/** Labelling functions give NULL or an empty vector for no input in some versions. */
const labels: Transfer = (x) => (x.kind === 'null' ? orNull(STRINGS) : vector('string', cellCount(x)));

export default definePackage({
  rows: describedRows('scales', {
    'percent comma number dollar scientific ordinal pvalue': (x, call) =>
      x.kind === 'matrix' ? looselyLike('string', x) : labels(x, call),
    [`percent_format comma_format number_format dollar_format scientific_format date_format unit_format label_percent
    label_comma label_number label_dollar label_scientific label_date label_wrap wrap_format pretty_breaks breaks_pretty
    breaks_width breaks_extended breaks_log log_breaks trans_breaks trans_format date_breaks hue_pal brewer_pal viridis_pal
    col_numeric`]: ANY_FUNCTION,
    'rescale rescale_mid squish': rescaled,
    'alpha muted': STRINGS,
    'pseudo_log_trans log_trans log10_trans log2_trans sqrt_trans reverse_trans trans_new': object(),
    show_col: { effects: ['draws-graphics', 'invisible'] },
  }),
});
