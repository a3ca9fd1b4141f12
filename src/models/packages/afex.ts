import { openDataset, type Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, FREE, OPAQUE_MODEL, type Specification } from '../dialects/fits/estimator.js';
import { NUMBERS, returns, someFrame } from '../dialects/fits/results.js';

const ANOVA = fit('afex_aov', { anova_table: openDataset([], { classes: undefined }, NUMBERS) });

/** `return` asks for a part of the fit instead. */
const unlessReturning =
  (whole: Shape) =>
  ({ call }: Specification): Shape =>
    call.has('return') ? call.unknown() : whole;

export default defineStatistics({
  secondary: true,
  rows: {
    aov_ez: estimator('id, dv, data:data, ..., return:flag', unlessReturning(ANOVA), OPAQUE_MODEL),
    'aov_car aov_4': estimator('formula, data:data, ..., return:flag', unlessReturning(ANOVA), FREE),
    nice: returns('object, ...', someFrame()),
  },
});
