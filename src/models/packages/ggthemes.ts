import { defineStatistics } from '../dialects/fits/callbacks.js';
import { combine, THEMED } from '../dialects/output/ggplot.js';

export default defineStatistics({ rows: { [combine('theme', 'few tufte economist stata clean')]: THEMED } });
