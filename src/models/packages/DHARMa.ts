import { listOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance, NUMBERS, OBJECT, returns } from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';
import type { Model } from '../model.js';

const RESIDUALS = instance('DHARMa', { scaledResiduals: NUMBERS });

/** Each draws its figure as well, unless told not to. */
const TEST: Model = { ...returns('simulationOutput, ...', OBJECT), effects: ['draws-graphics'] };

export default defineStatistics({
  rows: {
    // It sets a seed of its own, and restores the caller's.
    simulateResiduals: returns('fittedModel, ...', RESIDUALS),
    recalculateResiduals: returns('simulationOutput:object, ...', RESIDUALS),
    'testDispersion testUniformity testZeroInflation testOutliers': TEST,
    testResiduals: { ...TEST, result: listOf() },
    'plotQQunif plotResiduals': drawing('simulationOutput, ...'),
  },
});
