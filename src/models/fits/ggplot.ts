/** ggplot2 and its extensions. A plot is a step where it is started or saved; what is added to it is none. */
import { ANY_FUNCTION, listOf, oneOf, orNull, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Model, PackageModel, Rows } from '../model.js';
import { drawing, saving } from './output.js';
import { FACTOR, instance, mayBeGiven, OBJECT, returns, SERIES, someFrame, words } from '../dialects/fits/results.js';

const PLOT = instance('gg ggplot');
const THEME = instance('theme gg');
const SPACER = instance('spacer patch gg ggplot');
const PATCHWORK = instance('patchwork gg ggplot');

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

/** The names that join each prefix with each suffix. */
const combine = (prefixes: string, suffixes: string): string =>
  words(prefixes)
    .flatMap((prefix) => words(suffixes).map((suffix) => `${prefix}_${suffix}`))
    .join(' ');

const part = (signature = '...'): Model => returns(signature, OBJECT);
const LAYER = part('mapping, data:data, ...');
const THEMED = returns('...', THEME);
const inFolder = (file: Shape, call: Call): Shape =>
  mayBeGiven(call, 'path') ? call.delegate('base::file.path', [{ shape: call.shape('path') }, { shape: file }]) : file;

const savingPlot = (formals: string): Model =>
  saving(
    { ...drawing(`filename:resource+written, ${formals}`), step: { kind: 'plot', figure: 'saves', subject: 'plot' } },
    inFolder,
  );
const COLOURED = 'scale_color scale_colour scale_fill';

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

const arranging = (signature: string, result: Shape): Model => ({
  signature,
  result,
  step: { kind: 'plot', subject: '...' },
});

export const ggplotModels: readonly PackageModel[] = [
  { name: 'ggplot2', rows: ggplotRows, reexports: { grid: ['unit', 'arrow'], scales: ['alpha'] } },
  {
    name: 'gridExtra',
    rows: { 'grid.arrange arrangeGrob': arranging('...', OBJECT), tableGrob: part('d, ...') },
  },
  {
    name: 'cowplot',
    rows: {
      plot_grid: arranging('...', PLOT),
      ggdraw: returns('plot, ...', PLOT),
      'draw_label draw_plot': part(),
      theme_cowplot: THEMED,
      get_legend: returns('plot, ...', orNull(OBJECT)),
      'save_plot ggsave2': savingPlot('plot, ..., path'),
    },
  },
  {
    name: 'ggpubr',
    attaches: ['ggplot2'],
    rows: {
      ggarrange: arranging('...', OBJECT),
      annotate_figure: part('p, ...'),
      'text_grob stat_cor stat_compare_means': part(),
      theme_pubr: THEMED,
    },
  },
  {
    name: 'patchwork',
    rows: {
      wrap_plots: arranging('...', PATCHWORK),
      '/.ggplot |.ggplot': returns('e1, e2', PATCHWORK),
      '&.gg': returns('e1, e2', OBJECT),
      'plot_layout plot_annotation': part(),
      plot_spacer: returns('', SPACER),
    },
  },
  { name: 'ggridges', rows: { geom_density_ridges: LAYER } },
  {
    name: 'viridis',
    attaches: ['viridisLite'],
    rows: { [combine(COLOURED, 'viridis')]: part() },
  },
  { name: 'ggrepel', attaches: ['ggplot2'], rows: { 'geom_text_repel geom_label_repel': LAYER } },
  { name: 'ggthemes', rows: { [combine('theme', 'few tufte economist stata clean')]: THEMED } },
];
