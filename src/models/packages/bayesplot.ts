import { defineStatistics } from '../dialects/fits/callbacks.js';
import { plotting } from '../dialects/output/ggplot.js';
import { combine } from '../dialects/output/rows.js';

export default defineStatistics({
  secondary: true,
  rows: {
    [combine('ppc', 'dens_overlay ecdf_overlay hist stat stat_2d scatter_avg intervals bars')]:
      plotting('y, yrep, ...'),
    [combine('mcmc', 'areas intervals trace dens dens_overlay hist acf')]: plotting('x, ...'),
  },
});
