import { list, listOf, NULL, object, openList, optionOf, orNull, vector } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { anything, NUMBER, NUMBER_MATRIX, returns, SERIES } from '../dialects/fits/results.js';
import { COLOURS, PALETTE } from '../dialects/output/graphics.js';
import { device, drawing, onDevice, RENDERED, saving } from '../dialects/output/rows.js';
import { type Model, resultOf, type Rows } from '../model.js';
import { productOf } from '../shared/factories.js';

const COPYING = saving({ ...drawing('..., file:resource+written'), step: { kind: 'plot', figure: 'saves' } });

/** The arguments after the device are the device's own, and its file comes first. */
const copying: Model = {
  ...COPYING,
  result(call) {
    const unnamed = call.dots.filter(({ name }) => name === undefined);
    const first = unnamed[call.dots.some(({ name }) => name === 'device') ? 0 : 1];
    const file = call.has('file') ? undefined : (call.dots.find(({ name }) => name === 'filename') ?? first);
    if (file && optionOf(file.shape, 'vector')?.element === 'string') call.writeFile(file.shape, RENDERED);
    return resultOf(COPYING.result, call);
  },
};

const deviceRows: Rows = {
  'pdf postscript': device('file'),
  'png jpeg tiff bmp svg cairo_pdf cairo_ps': device('filename'),
  'dev.off': onDevice('which', NUMBER, 'closes'),
  'graphics.off': onDevice('', NULL, 'closes'),
  recordPlot: returns('*', object(['recordedplot'])),
  'dev.cur': onDevice('', NUMBER),
  'dev.new': onDevice('...', NULL),
  'dev.copy2pdf dev.copy2eps': COPYING,
  'dev.print dev.copy': copying,
  [`rgb hsv hcl gray grey gray.colors grey.colors rainbow heat.colors terrain.colors topo.colors cm.colors hcl.colors
    adjustcolor colors colours palette`]: COLOURS,
  colorRampPalette: returns('colors, ...', PALETTE),
  colorRamp: returns('colors, ...', productOf('grDevices', 'ramp function', returns('x', NUMBER_MATRIX))),
  'palette.colors palette.pals hcl.pals densCols': returns('*', vector('string')),
  'n2mfrow axisTicks dev.size': returns('*', vector('number')),
  'dev.list': returns('*', orNull(vector('number'))),
  'rgb2hsv convertColor': returns('*', NUMBER_MATRIX),
  trans3d: returns('*', list({ x: vector('number'), y: vector('number') })),
  col2rgb: returns('col, alpha:flag', NUMBER_MATRIX),
  extendrange: returns('x:array, ...', SERIES),
  'chull nclass.Sturges nclass.FD nclass.scott': returns('x, ...', SERIES),
  'boxplot.stats': returns('x, ...', openList(anything('stats n out'))),
  setEPS: { signature: '...', effects: ['configures', 'invisible'] },
  contourLines: returns('...', orNull(listOf())),
  'xy.coords': returns('...', listOf()),
};

export default defineStatistics({
  traits: { 'sets a default': 'palette', 'opens a device': 'dev.copy', 'opens its file late': 'png jpeg bmp' },
  rows: deviceRows,
});
