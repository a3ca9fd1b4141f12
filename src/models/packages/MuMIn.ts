import { ANY_COUNT, exactly, listOf, matrix } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import { byFlag, OBJECT, returns, SERIES } from '../dialects/fits/results.js';

/** It has a column for each term, and one named after the criterion. */
const SELECTION = resultTable('df, delta, ...', ANY_CLASS);

export default defineStatistics({
  secondary: true,
  rows: {
    AICc: returns('object, ..., k, REML', (call) => (call.dots.length > 0 ? resultTable('df, AICc') : SERIES)),
    'r.squaredGLMM': returns('object, ...', matrix('number', [ANY_COUNT, exactly(2)], { columnNames: ['R2m', 'R2c'] })),
    'r.squaredLR Weights': returns('...', SERIES),
    'model.sel': returns('object, ...', SELECTION),
    dredge: returns('global.model, ...:lazy, evaluate:flag', byFlag('evaluate', true, SELECTION, listOf())),
    'get.models': returns('object, subset:quoted, ...', listOf()),
    'model.avg': returns('object, ..., subset:quoted', OBJECT),
  },
});
