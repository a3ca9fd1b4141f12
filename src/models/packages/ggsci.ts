import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns } from '../dialects/fits/results.js';
import { COLOURED, SETTING } from '../dialects/output/ggplot.js';
import { PALETTE } from '../dialects/output/graphics.js';
import { combine } from '../dialects/output/rows.js';

const PALETTES = 'aaas d3 futurama igv jama jco lancet locuszoom nejm npg simpsons uchicago';

export default defineStatistics({
  rows: { [combine(COLOURED, PALETTES)]: SETTING, [combine('pal', PALETTES)]: returns('...', PALETTE) },
});
