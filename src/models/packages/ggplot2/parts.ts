/** Layers, scales, themes and what else is added to a plot. */
import { ANY_FUNCTION, listOf, oneOf, orNull } from '../../../../lattice/index.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { resultTable } from '../../dialects/fits/result-tables.js';
import { FACTOR, OBJECT, random, returns, SERIES, someFrame } from '../../dialects/fits/results.js';
import {
  COLOURED,
  decorating,
  DECORATION,
  LAYER,
  layer,
  part,
  partWith,
  SETTING,
  THEMED,
} from '../../dialects/output/ggplot.js';
import { combine } from '../../dialects/output/rows.js';
import { assemble, keeping } from '../../operations/draw.js';
import { row } from '../../operations/operation.js';
import { argument } from '../../operations/traced.js';

const INHERITING = layer({ inherits: true });
const OF_GEOMETRY = layer({ readsOthers: true });

const SPREAD = resultTable('y:any, ymin:any, ymax:any');

export default defineStatistics({
  rows: {
    [combine(
      'geom',
      `area bar bin2d bin_2d blank boxplot col contour contour_filled count crossbar curve density density_2d density2d
      density_2d_filled density2d_filled dotplot errorbar errorbarh freqpoly hex histogram jitter label line linerange
      path point pointrange polygon qq qq_line quantile raster rect ribbon rug segment smooth spoke step text tile violin`,
    )]: INHERITING,
    [combine(
      'stat',
      `align bin bin2d bin_2d bin_hex binhex boxplot connect contour contour_filled count density density_2d density2d
      density_2d_filled density2d_filled ecdf ellipse identity manual qq qq_line quantile smooth sum summary summary_2d
      summary_bin summary_hex unique ydensity`,
    )]: INHERITING,
    // These can make data of their own, and then ignore a mapping.
    'geom_abline geom_hline geom_vline': layer({
      inherits: false,
      unless: ['slope', 'intercept', 'xintercept', 'yintercept'],
    }),
    'geom_function stat_function geom_map': LAYER,
    'geom_sf_label geom_sf_text stat_sf stat_sf_coordinates': OF_GEOMETRY,
    geom_sf: row(assemble, { signature: 'mapping, data:data, ...' }, (call) => ({
      parts: [argument(call, 'data'), argument(call, 'mapping')],
      result: listOf(OBJECT),
    })),
    [combine('scale_x scale_y', 'binned continuous discrete log10 sqrt reverse date datetime time')]: SETTING,
    [combine(
      COLOURED,
      `binned brewer continuous date datetime discrete distiller fermenter gradient gradient2 gradientn grey hue identity
      manual ordinal steps steps2 stepsn viridis_b viridis_c viridis_d`,
    )]: SETTING,
    [combine('scale_shape scale_linetype scale_size scale_alpha scale_linewidth', 'binned discrete identity manual')]:
      SETTING,
    [combine('scale_size scale_alpha scale_linewidth', 'continuous date datetime ordinal')]: SETTING,
    [combine(
      'scale',
      `shape linetype size alpha linewidth radius shape_ordinal size_area size_binned_area continuous_identity
      discrete_identity discrete_manual`,
    )]: SETTING,
    'discrete_scale continuous_scale binned_scale': SETTING,
    [combine('coord', 'cartesian equal fixed flip map polar quickmap radial sf trans transform')]: SETTING,
    [combine('position', 'dodge dodge2 fill identity jitter jitterdodge nudge stack')]: SETTING,
    'xlim ylim': SETTING,
    [combine('element', 'blank geom line point polygon rect text')]: part(),
    [combine(
      'guide',
      'axis axis_logticks axis_stack axis_theta bins colorbar colorsteps colourbar coloursteps custom legend none',
    )]: part(),
    'labs xlab ylab ggtitle': decorating(),
    // Guides without a name are dropped, and none at all make NULL.
    guides: returns('...', (call) => (call.dots.some(({ name }) => name) ? DECORATION : orNull(DECORATION))),
    // Each is a layer with data of its own.
    'annotate annotation_custom annotation_logticks annotation_raster expand_limits': returns(
      '...',
      partWith('layer', ['gg'], keeping({ reads: [] })),
    ),
    'sec_axis dup_axis waiver borders annotation_borders': part(),
    ggproto: returns('_class, *', OBJECT),
    'labeller as_labeller label_wrap_gen': returns('...', ANY_FUNCTION),
    label_bquote: returns('...:quoted', ANY_FUNCTION),
    lims: returns('...', listOf(OBJECT)),
    'margin margin_auto margin_part expansion expand_scale': returns('...', oneOf(SERIES, OBJECT)),
    rel: returns('x:numbers', oneOf(SERIES, OBJECT)),
    [`theme get_theme ${combine('theme', 'bw classic dark gray grey light linedraw minimal test void get')}`]: THEMED,
    [combine('theme_sub', 'axis axis_bottom axis_left axis_right axis_top axis_x axis_y legend panel plot strip')]:
      THEMED,
    'theme_set theme_update theme_replace set_theme update_theme': { ...THEMED, effects: ['configures', 'invisible'] },
    'update_geom_defaults update_stat_defaults': { signature: '...', effects: ['configures', 'invisible'] },
    'cut_number cut_interval cut_width': returns('x, ..., labels', (call) =>
      call.has('labels') ? oneOf(FACTOR, SERIES) : FACTOR,
    ),
    mean_se: returns('x, mult', SPREAD),
    mean_cl_boot: random(returns('x, ...', SPREAD)),
    'mean_cl_normal mean_sdl median_hilow': returns('x, ...', SPREAD),
    map_data: returns('...', resultTable('long, lat, group, order, region:text, subregion:any')),
    fortify: returns('model:not-null, ...', someFrame()),
  },
});
