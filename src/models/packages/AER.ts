import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COEFFICIENTS, estimator, fit } from '../dialects/fits/estimator.js';
import { HTEST } from '../dialects/fits/htest.js';
import { IVREG } from '../dialects/fits/instrumental.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { prediction } from '../dialects/fits/prediction.js';
import { OBJECT, returns, SERIES } from '../dialects/fits/results.js';

export default defineStatistics({
  traits: { 'names coefficients by terms': 'ivreg' },
  rows: {
    ivreg: IVREG,
    tobit: estimator(
      `formula, left, right, dist:flag, subset:masked, data:data, ...`,
      fit('tobit survreg', {}, { ...COEFFICIENTS, summary: OBJECT }),
    ),
    'summary.ivreg summary.tobit': SUMMARY,
    'predict.ivreg': prediction('...', (call) => (call.dots.length > 0 ? call.unknown() : SERIES)),
    dispersiontest: returns('object, ...', HTEST),
  },
});
