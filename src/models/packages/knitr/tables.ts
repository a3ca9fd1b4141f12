import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { tabulating } from '../../dialects/output/rows.js';
import { MARKUP } from '../../dialects/output/tables.js';

export default defineStatistics({ rows: { kable: tabulating('x, format:flag, ...', MARKUP) } });
