import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { drawing } from '../../dialects/output/rows.js';

export default defineStatistics({
  rows: { plot: { ...drawing('x, *'), effects: ['generic', 'draws-graphics'] } },
});
