import { ATOMIC, listOf, NULL, oneOf, orNull, type Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import { FLAGS, OBJECT, returns, someFrame } from '../dialects/fits/results.js';

/** A figure that cannot be computed is NA or NULL, with a warning. */
const orMissing = (shape: Shape): Shape => oneOf(shape, FLAGS, NULL);

export default defineStatistics({
  secondary: true,
  traits: { 'named like data': 'r2 icc rmse' },
  rows: {
    'model_performance check_collinearity': returns('...', orNull(someFrame())),
    compare_performance: returns('...', resultTable('Name:text, Model:text, ...', ANY_CLASS)),
    icc: returns('model, ...', orMissing(someFrame())),
    'r2 r2_nakagawa': returns('model, ...', orMissing(oneOf(OBJECT, listOf(), someFrame()))),
    'check_overdispersion check_zeroinflation': returns('x, ...', orNull(OBJECT)),
    'check_normality check_heteroscedasticity': returns('x, ...', orNull(oneOf(ATOMIC, listOf()))),
    rmse: returns('model, ...', (call) => (call.dots.length === 0 ? ATOMIC : call.unknown())),
  },
});
