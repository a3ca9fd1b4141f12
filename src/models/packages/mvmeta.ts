import { defineStatistics } from '../dialects/fits/callbacks.js';
import { META_ANALYSIS } from '../dialects/fits/meta-analysis.js';

export default defineStatistics({ rows: { mvmeta: META_ANALYSIS } });
