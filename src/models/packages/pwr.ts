import { defineStatistics } from '../dialects/fits/callbacks.js';
import { each, instance, NUMBERS, NUMBERS_OR_MATRIX, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'pwr.t.test pwr.t2n.test pwr.r.test pwr.p.test pwr.2p.test pwr.anova.test pwr.chisq.test pwr.f2.test': returns(
      '...',
      instance('power.htest', each('power sig.level', NUMBERS)),
    ),
    'ES.h': returns('p1, p2', NUMBERS_OR_MATRIX),
  },
});
