import {
  ATOMIC,
  isKind,
  list,
  listOf,
  NULL,
  oneOf,
  openList,
  type Shape,
  stringOf,
  UNKNOWN_MEMBER,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import {
  anything,
  each,
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  returns,
  SERIES,
} from '../dialects/fits/results.js';
import { formulaPlot } from '../dialects/output/graphics.js';
import { ADDITION, annotating, drawing, onDevice } from '../dialects/output/rows.js';
import type { Rows } from '../model.js';
import { namesColours } from '../operations/choices.js';
import { needsNumbers } from '../operations/operands.js';
import { words } from '../shared/text.js';

const FORMULA_PLOT = 'formula, data:data, ...:masked';

const NUMERIC_SETTINGS = words('usr mar mai oma omi mgp pin fin din plt fig cex cin cxy csi lwd mfrow mfcol xaxp yaxp');
const SETTING = oneOf(ATOMIC, NULL);

/** Queries give one setting or a list of several; changes give a list of the old values. */
function par(call: Call): Shape {
  const [only, ...others] = call.dots;
  const asked = only && !only.name && others.length === 0 ? only.shape : undefined;
  if (!asked || isKind(asked, 'list')) return listOf(SETTING);
  if (NUMERIC_SETTINGS.includes(stringOf(asked) ?? '')) return NUMBERS;
  return oneOf(SETTING, listOf(SETTING));
}

function barplot(call: Call): Shape {
  const height = call.shape('height');
  const stacked = call.flag('beside', false) === false;
  if (isKind(height, 'matrix') && stacked) return NUMBERS;
  return NUMBERS_OR_MATRIX;
}

const CURVE = list(anything('x y'));
const BOX_STATISTICS = openList({ stats: UNKNOWN_MEMBER, n: NUMBERS });

const graphicsRows: Rows = {
  'plot.formula': formulaPlot(FORMULA_PLOT),
  'lines.formula points.formula text.formula': formulaPlot(FORMULA_PLOT, undefined, ADDITION),
  'plot.default matplot pie dotchart image contour filled.contour symbols smoothScatter': drawing('x, ...'),
  'pairs mosaicplot stripchart sunflowerplot spineplot cdplot stars': formulaPlot('x, ...:lazy, data:data'),
  coplot: formulaPlot(FORMULA_PLOT),
  hist: drawing('x, ...', instance('histogram', { breaks: SERIES, ...each('counts density', NUMBERS) })),
  barplot: drawing('height, ...:lazy, beside:flag, data:data', barplot),
  'barplot.formula': formulaPlot('formula, data:data, subset:masked, ...:lazy', NUMBERS_OR_MATRIX),
  boxplot: formulaPlot('x, ...:lazy, data:data', BOX_STATISTICS),
  'boxplot.formula': formulaPlot('formula, data:data, ...:lazy, subset:masked', BOX_STATISTICS),
  persp: drawing('x, ...', NUMBER_MATRIX),
  curve: drawing('expr:quoted, from, to, n, ...', CURVE),
  'lines points text': annotating('x, ...'),
  [`abline segments arrows rect polygon mtext title box matlines matpoints plot.new frame plot.window clip
    rasterImage`]: annotating('...', NULL),
  'axis axis.Date rug grid': annotating('...'),
  legend: annotating('x, y, legend, ...', list(anything('rect text'))),
  par: { signature: '..., no.readonly:flag', result: par, effects: ['configures', 'draws-graphics'] },
  layout: onDevice('mat, ...', NUMBER),
  'strwidth strheight grconvertX grconvertY axTicks': returns('...', NUMBERS),
};

export default defineStatistics({
  traits: {
    'titles its x axis': 'plot plot.default hist matplot persp smoothScatter sunflowerplot',
    'titles its y axis': 'plot plot.default matplot persp smoothScatter sunflowerplot curve',
    'titles its plot': 'hist mosaicplot',
    dispatches: 'lines points',
    'named like data': 'title text frame grid image layout legend lines points par box',
  },
  demands: { '*': [namesColours], hist: [needsNumbers('x', 'NULL')] },
  rows: graphicsRows,
  reexports: { base: ['plot'] },
});
