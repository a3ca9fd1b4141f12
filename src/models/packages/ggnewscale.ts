import { defineStatistics } from '../dialects/fits/callbacks.js';
import { part } from '../dialects/output/ggplot.js';

export default defineStatistics({ rows: { 'new_scale new_scale_color new_scale_colour new_scale_fill': part() } });
