import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns, STRINGS } from '../dialects/fits/results.js';

export default defineStatistics({ rows: { 'brewer.pal': returns('n, name', STRINGS) } });
