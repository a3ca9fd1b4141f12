import { inheriting } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';
import { arranging, inherits, part, PATCHWORK, rendering } from '../dialects/output/ggplot.js';

export default defineStatistics({
  traits: { 'named like data': 'area free' },
  rows: {
    wrap_plots: arranging('...', PATCHWORK),
    '/.ggplot |.ggplot -.ggplot': returns('e1, e2', PATCHWORK),
    '&.gg *.gg': returns('e1, e2', (call) => (inherits(call.shape('e1'), 'patchwork') ? PATCHWORK : OBJECT)),
    patchworkGrob: rendering('x', 'x', OBJECT),
    'plot_layout plot_annotation area inset_element free': part(),
    'plot_spacer guide_area wrap_elements': returns('...', inheriting(['patch', 'ggplot', 'gg'])),
  },
});
