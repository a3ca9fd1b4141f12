import { hasField, listOf, type Names, oneOf, orNull, type Shape, valuesOf } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { usingData } from '../dialects/fits/estimator.js';
import { ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import { OBJECT, returns } from '../dialects/fits/results.js';
import { arranging, LAYER, part, PLOT, plotting, THEMED } from '../dialects/output/ggplot.js';
import { combine } from '../dialects/output/rows.js';
import { allKnown } from '../shared/text.js';

/** Several variables give a list of plots. */
function plotOfColumns(call: Call): Shape {
  const isOne = ['x', 'y'].every((formal) => !call.has(formal) || call.string(formal) !== undefined);
  return isOne ? PLOT : oneOf(OBJECT, listOf());
}

const PLAIN_NAME = /^[A-Za-z][\w.]*$/;

/** Any text among the arguments may name a column, as `color = "sex"` does, and `x` and `y` may be expressions. */
function namedColumns(call: Call): Names | undefined {
  const data = call.shape('data');
  const axes = allKnown(['x', 'y'].map((formal) => call.strings(formal, [])))?.flat();
  if (data.kind !== 'dataset' || !call.has('x') || !axes?.every((name) => PLAIN_NAME.test(name))) return undefined;
  const texts = allKnown(call.dots.map(({ shape }) => valuesOf(shape)))
    ?.flat()
    .filter((one) => typeof one === 'string');
  const isOpen = texts?.some((text) => hasField(data.fields, text) === undefined || text.includes('('));
  return texts && !isOpen ? [...axes, ...texts.filter((text) => hasField(data.fields, text))] : undefined;
}

export default defineStatistics({
  attaches: ['ggplot2'],
  rows: {
    ggarrange: arranging('...', OBJECT),
    annotate_figure: returns('p:object, ...', PLOT),
    'as_ggplot ggtexttable': returns('x, ...', PLOT),
    get_legend: returns('p, ...', orNull(OBJECT)),
    'ggboxplot ggviolin ggbarplot ggline ggscatter gghistogram ggdensity ggdotplot ggstripchart ggerrorplot': plotting(
      'data:data, x, y, ...',
      plotOfColumns,
      namedColumns,
    ),
    'ggqqplot ggecdf': plotting('data:data, x, ...', plotOfColumns),
    [combine('stat', 'cor compare_means regline_equation anova_test kruskal_test pwc conf_ellipse chull mean')]: LAYER,
    'text_grob stat_pvalue_manual': part(),
    [combine('theme', 'pubr pubclean classic2 cleveland transparent')]: THEMED,
    'rremove rotate_x_text rotate_y_text font grids': THEMED,
    compare_means: usingData(
      'formula, data:data, ...',
      resultTable('.y.:text, p, p.adj, p.format:text, method:text, ...', ANY_CLASS),
    ),
  },
});
