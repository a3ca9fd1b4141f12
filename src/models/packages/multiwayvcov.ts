import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER_MATRIX, returns } from '../dialects/fits/results.js';

export default defineStatistics({ rows: { 'cluster.vcov': returns('model, cluster, ...', NUMBER_MATRIX) } });
