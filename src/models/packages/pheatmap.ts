import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance } from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';

export default defineStatistics({
  secondary: true,
  rows: {
    pheatmap: drawing('mat, ...', instance('pheatmap')),
  },
});
