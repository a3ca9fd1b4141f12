import { ANY_FUNCTION, listOf, oneOf, orNull, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { FACTOR, OBJECT, returns, SERIES, someFrame } from '../../dialects/fits/results.js';
import {
  COLOURED,
  combine,
  LAYER,
  part,
  PATCHWORK,
  PLOT,
  savingPlot,
  THEME,
  THEMED,
} from '../../dialects/output/ggplot.js';
import type { Rows } from '../../model.js';

const inherits = (shape: Shape, name: string): boolean =>
  shape.kind === 'object' && Boolean(shape.classes?.includes(name));

/** With patchwork, the sum of two plots is their arrangement. */
function add(call: Call): Shape {
  const [left, right] = [call.shape('e1'), call.shape('e2', OBJECT)];
  // An arrangement takes the classes of its last plot.
  if (inherits(right, 'patch')) return OBJECT;
  if (inherits(left, 'ggplot')) return inherits(right, 'ggplot') ? PATCHWORK : left;
  return inherits(left, 'theme') ? THEME : OBJECT;
}

const ggplotRows: Rows = {
  ggplot: {
    signature: 'data:data, mapping, ...',
    result: PLOT,
    step: { kind: 'plot', params: { mapping: 'mapping' } },
  },
  qplot: { signature: 'x:quoted, y:quoted, ...:quoted, data:data', result: PLOT, step: { kind: 'plot' } },
  '+.gg': {
    ...returns('e1, e2', add),
    step: { kind: (site) => (inherits(site.result, 'ggplot') ? 'plot' : undefined) },
  },
  '%+replace%': returns('e1, e2', THEME),
  ggsave: savingPlot('plot, device, path, ...'),
  'aes vars': part('...:quoted'),
  aes_string: part(),
  [combine(
    'geom',
    `abline area bar bin2d blank boxplot col contour count crossbar curve density density_2d dotplot errorbar
    errorbarh freqpoly function hex histogram hline jitter label line linerange path point pointrange polygon qq qq_line
    raster rect ribbon rug segment smooth step text tile violin vline`,
  )]: LAYER,
  [combine('stat', 'bin count density ecdf ellipse function qq smooth summary summary_bin')]: LAYER,
  geom_sf: returns('mapping, data:data, ...', listOf()),
  'coord_sf discrete_scale': part(),
  [combine('scale_x scale_y', 'continuous discrete log10 sqrt reverse date datetime')]: part(),
  [combine(
    COLOURED,
    'manual discrete continuous brewer distiller gradient gradient2 gradientn grey identity viridis_c viridis_d',
  )]: part(),
  [combine('scale_shape scale_linetype scale_size scale_alpha', 'manual identity')]: part(),
  'scale_shape scale_linetype scale_size scale_alpha scale_size_continuous scale_linetype_discrete scale_shape_discrete':
    part(),
  [combine('coord', 'cartesian equal fixed flip polar quickmap')]: part(),
  [combine('position', 'dodge dodge2 fill identity jitter jitterdodge nudge stack')]: part(),
  [combine('element', 'blank line rect text')]: part(),
  [`facet_wrap facet_grid labs xlab ylab ggtitle xlim ylim expand_limits annotate annotation_custom guides guide_legend
    guide_colorbar guide_colourbar guide_axis sec_axis dup_axis waiver ggplotGrob ggplot_build ggplot_gtable`]: part(),
  ggproto: returns('_class, _inherit, ...', OBJECT),
  'labeller as_labeller': returns('...', ANY_FUNCTION),
  lims: returns('...', listOf()),
  'margin rel expansion expand_scale': returns('...', oneOf(SERIES, OBJECT)),
  [`theme ${combine('theme', 'bw classic dark gray grey light linedraw minimal test void get')}`]: THEMED,
  'theme_set theme_update': { ...THEMED, effects: ['configures', 'invisible'] },
  last_plot: returns('', orNull(OBJECT)),
  'cut_number cut_interval cut_width': returns('x, ..., labels', (call) =>
    call.has('labels') ? oneOf(FACTOR, SERIES) : FACTOR,
  ),
  'layer_data map_data': returns('...', someFrame()),
};

export default defineStatistics({ rows: ggplotRows, reexports: { grid: ['unit', 'arrow'], scales: ['alpha'] } });
