import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { instance, NUMBER, NUMBERS, random, returns, someFrame } from '../dialects/fits/results.js';

export default defineStatistics({
  attaches: ['MASS', 'survival'],
  rows: {
    fitdist: estimator('data, distr, ...', fit('fitdist', { estimate: NUMBERS, aic: NUMBER }, { coef: NUMBERS })),
    bootdist: random(returns('f, ...', instance('bootdist', { estim: someFrame() }))),
  },
});
