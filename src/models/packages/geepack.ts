import { defineStatistics } from '../dialects/fits/callbacks.js';
import { BY_NAME, COEFFICIENTS, estimator, fit } from '../dialects/fits/estimator.js';
import { OBJECT } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    geeglm: estimator(
      `formula, family, data:data, ${BY_NAME}, id:masked, waves:masked`,
      fit('geeglm gee glm lm', {}, { ...COEFFICIENTS, summary: OBJECT }),
      { parts: { cluster: 'id', index: 'waves' } },
    ),
  },
});
