/** Labels, breaks and palettes. */
import { ANY_FUNCTION, ATOMIC, object, oneOf, orNull, vector } from '../../../../lattice/index.js';
import { PALETTE } from '../../dialects/output/graphics.js';
import { describedRows } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { cellCount, isCells, looselyLike, STRINGS, type Transfer } from '../../shared/cells.js';
import { productOf } from '../../shared/factories.js';

const rescaled: Transfer = (x, call) => (isCells(x) ? looselyLike('any', x) : call.unknown());

/** For no input, labelling functions give NULL, an empty vector or their affixes alone. */
const labels: Transfer = (x) => {
  const [least, most] = cellCount(x);
  return x.kind === 'null' ? orNull(STRINGS) : vector('string', [least, Math.max(most, 1)]);
};

const numberLabels: Transfer = (x, call) =>
  x.kind === 'matrix' ? oneOf(STRINGS, looselyLike('string', x)) : labels(x, call);

const LABELLER = productOf('scales', 'labelling function', {
  signature: 'x',
  result: (call) => numberLabels(call.shape('x'), call),
});

/** Values that are all missing may give a logical NA. */
const COLOURING = productOf('scales', 'colouring function', { signature: 'x', result: ATOMIC });

export default definePackage({
  rows: describedRows('scales', {
    'percent comma number dollar scientific ordinal pvalue': numberLabels,
    [`percent_format comma_format number_format dollar_format scientific_format unit_format ordinal_format pvalue_format
    label_percent label_comma label_number label_dollar label_currency label_scientific label_ordinal label_pvalue`]:
      LABELLER,
    [`date_format label_date label_date_short label_bytes label_number_auto label_wrap wrap_format label_log label_math
    label_parse math_format parse_format pretty_breaks breaks_pretty breaks_width breaks_extended extended_breaks breaks_log
    log_breaks trans_breaks trans_format date_breaks`]: ANY_FUNCTION,
    [`hue_pal brewer_pal viridis_pal grey_pal seq_gradient_pal div_gradient_pal pal_hue pal_brewer pal_viridis pal_grey
    pal_seq_gradient pal_div_gradient`]: PALETTE,
    'col_numeric col_bin col_quantile col_factor gradient_n_pal pal_gradient_n': COLOURING,
    'cut_short_scale cut_long_scale': vector('number'),
    'rescale rescale_mid squish': rescaled,
    'alpha muted': STRINGS,
    [`pseudo_log_trans log_trans log10_trans log2_trans log1p_trans sqrt_trans reverse_trans trans_new transform_pseudo_log
    transform_log transform_log10 transform_log2 transform_log1p transform_sqrt transform_reverse new_transform`]:
      object(),
    show_col: { effects: ['draws-graphics', 'invisible'] },
  }),
});
