import { listOf, oneOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    multcompLetters: returns('x, ...', oneOf(OBJECT, listOf())),
    multcompLetters4: returns('object, comp, ...', listOf(oneOf(OBJECT, listOf()))),
  },
});
