import type { Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER_MATRIX, NUMBERS_OR_MATRIX, OBJECT, remembered, returns, someFrame } from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';

/** Fits with several responses get objects of their own. */
const tableOfTests = (call: Call): Shape =>
  remembered(call.shape('model'), 'coef')?.kind === 'vector' ? someFrame() : call.unknown();

export default defineStatistics({
  rows: {
    'linearHypothesis lht Anova': returns('model, ...', tableOfTests),
    vif: returns('mod, ...', (call) => (call.dots.length > 0 ? call.unknown() : NUMBERS_OR_MATRIX)),
    hccm: returns('model, ...', NUMBER_MATRIX),
    deltaMethod: returns('object, ...', someFrame()),
    leveneTest: returns('y, ...', someFrame()),
    'ncvTest durbinWatsonTest outlierTest': returns('model, ...', OBJECT),
    powerTransform: returns('object, ...', OBJECT),
    'qqPlot scatterplot scatterplotMatrix': drawing('x, ...'),
    'avPlots crPlots residualPlots influencePlot': drawing('model, ...'),
  },
});
