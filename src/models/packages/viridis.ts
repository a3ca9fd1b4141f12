import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COLOURED, combine, part } from '../dialects/output/ggplot.js';

export default defineStatistics({ attaches: ['viridisLite'], rows: { [combine(COLOURED, 'viridis')]: part() } });
