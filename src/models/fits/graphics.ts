/** Base graphics, its devices and colours, and grid and lattice. */
import {
  ANY_FUNCTION,
  ATOMIC,
  isKind,
  list,
  listOf,
  NULL,
  oneOf,
  openList,
  orNull,
  type Shape,
  stringOf,
  UNKNOWN_MEMBER,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Model, PackageModel, Rows } from '../model.js';
import { formulaOf, readVariables } from '../dialects/formula/formula.js';
import { annotating, drawing, onDevice, saving } from './output.js';
import {
  anything,
  each,
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  OBJECT,
  returns,
  SERIES,
  STRINGS,
  words,
} from '../dialects/fits/results.js';

/** A plot of a formula reads its variables, and its further arguments, among the data. */
const ofFormula =
  (result?: Shape) =>
  (call: Call): Shape => {
    const formula = formulaOf(call, call.shape('x', call.shape('formula')));
    if (formula) readVariables(call, formula, call.arg('data')?.shape, call.name === 'boxplot');
    return result ?? call.unknown();
  };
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
  'plot.formula': drawing(FORMULA_PLOT, ofFormula()),
  'lines.formula points.formula text.formula': annotating(FORMULA_PLOT, ofFormula()),
  'plot.default matplot pie dotchart image contour filled.contour symbols smoothScatter': drawing('x, ...'),
  'pairs mosaicplot stripchart sunflowerplot spineplot cdplot stars': drawing('x, ...:lazy, data:data', ofFormula()),
  coplot: drawing(FORMULA_PLOT, ofFormula()),
  hist: drawing('x, ...', instance('histogram', { breaks: SERIES, ...each('counts density', NUMBERS) })),
  barplot: drawing('height, ...:lazy, beside:flag, data:data', barplot),
  boxplot: drawing('x, ...:lazy, data:data', ofFormula(BOX_STATISTICS)),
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

const device = (formal: string): Model => saving(onDevice(`${formal}:resource+written, ...`, NULL, 'opens'));
const COLOURS = returns('...', STRINGS);

const deviceRows: Rows = {
  'pdf postscript': device('file'),
  'png jpeg tiff bmp svg cairo_pdf cairo_ps': device('filename'),
  'dev.off': onDevice('which', NUMBER, 'closes'),
  'graphics.off': onDevice('', NULL, 'closes'),
  'dev.cur': onDevice('', NUMBER),
  'dev.new': onDevice('...', NULL),
  'dev.copy2pdf dev.print dev.copy': saving({
    ...drawing('..., file:resource+written'),
    step: { kind: 'plot', figure: 'saves' },
  }),
  [`rgb hsv hcl gray grey gray.colors grey.colors rainbow heat.colors terrain.colors topo.colors cm.colors hcl.colors
    adjustcolor colors colours palette`]: COLOURS,
  'colorRampPalette colorRamp': returns('colors, ...', ANY_FUNCTION),
  col2rgb: returns('col, alpha:flag', NUMBER_MATRIX),
  'extendrange chull nclass.Sturges nclass.FD nclass.scott': returns('x, ...', SERIES),
  'boxplot.stats': returns('x, ...', openList(anything('stats n out'))),
  setEPS: { signature: '...', effects: ['configures', 'invisible'] },
  'contourLines xy.coords': returns('...', listOf()),
};

const statsRows: Rows = {
  qqnorm: drawing('y, ...', openList(each('x y', ATOMIC))),
  qqplot: drawing('x, y, ...', openList(each('x y', ATOMIC))),
  qqline: annotating('y, ...', NULL),
  'biplot screeplot ts.plot monthplot interaction.plot termplot tsdiag scatter.smooth lag.plot': drawing('...'),
  heatmap: drawing('x, ...', openList(each('rowInd colInd', NUMBERS))),
  'rect.hclust': annotating('tree, ...', listOf()),
};

const TRELLIS = instance('trellis');

const latticeRows: Rows = {
  [`xyplot bwplot densityplot histogram dotplot barchart stripplot qqmath qq levelplot contourplot wireframe cloud splom
    parallelplot`]: drawing('x, data:data, ...:lazy, groups:masked, subset:masked', ofFormula(TRELLIS)),
  'panel.xyplot panel.abline panel.lmline panel.loess panel.grid panel.superpose panel.levelplot llines':
    onDevice('...'),
  'update.trellis': returns('object, ...', TRELLIS),
  'equal.count shingle': returns('x, ...', { ...SERIES, classes: ['shingle'] }),
  'trellis.par.get': returns('name, ...', (call) => (call.has('name') ? orNull(listOf()) : listOf())),
  'trellis.par.set trellis.device': { signature: '...', effects: ['configures', 'draws-graphics', 'invisible'] },
};

const gridRows: Rows = {
  unit: returns('x, units, data', oneOf(SERIES, OBJECT)),
  'arrow gpar viewport grid.layout textGrob rectGrob linesGrob segmentsGrob nullGrob grobTree': returns('...', OBJECT),
  'grid.draw grid.text': annotating('...'),
  'grid.newpage pushViewport popViewport upViewport': onDevice('...'),
};

export const graphicsModels: readonly PackageModel[] = [
  { name: 'base', rows: { plot: { ...drawing('x, y, ...'), effects: ['generic', 'draws-graphics'] } } },
  { name: 'graphics', rows: graphicsRows, reexports: { base: ['plot'] } },
  { name: 'grDevices', rows: deviceRows },
  { name: 'stats', rows: statsRows },
  { name: 'lattice', rows: latticeRows },
  { name: 'grid', rows: gridRows },
  { name: 'RColorBrewer', rows: { 'brewer.pal': returns('n, name', STRINGS) } },
  { name: 'viridisLite', rows: { 'viridis magma plasma inferno cividis': COLOURS } },
  { name: 'corrplot', rows: { corrplot: drawing('corr, ...') } },
];
