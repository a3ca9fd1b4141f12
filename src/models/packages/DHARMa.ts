import { instance, OBJECT, random, returns } from '../dialects/fits/results.js';

const RESIDUALS = instance('DHARMa', { scaledResiduals: NUMBERS });

/** Each draws its figure as well, unless told not to. */
const TEST: Model = { ...returns('simulationOutput, ...', OBJECT), effects: ['draws-graphics'] };

export default defineStatistics({
  rows: {
    // It sets a seed of its own, and restores the caller's.
    simulateResiduals: returns('fittedModel, ...', RESIDUALS),
    recalculateResiduals: returns('simulationOutput, ...', RESIDUALS),
    'testDispersion testUniformity testZeroInflation testOutliers': TEST,
    testResiduals: { ...TEST, result: listOf() },
    'plotQQunif plotResiduals': drawing('simulationOutput, ...'),
  },
});
