import { combine } from '../dialects/output/ggplot.js';

const PALETTES = 'aaas d3 futurama igv jama jco lancet locuszoom nejm npg simpsons uchicago';

export default defineStatistics({
  rows: { [combine(COLOURED, PALETTES)]: SETTING, [combine('pal', PALETTES)]: returns('...', PALETTE) },
});
