import { ATOMIC, oneOf, openList } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, usingData } from '../dialects/fits/estimator.js';
import { instance, random } from '../dialects/fits/results.js';

export default defineStatistics({
  attaches: ['MASS'],
  rows: {
    // Without any match, the result is a classed NA.
    Match: random(
      estimator('Y, Tr, X, ...', oneOf(instance('Match'), ATOMIC), {
        parts: { outcome: 'Y', treatment: 'Tr', covariates: 'X' },
      }),
    ),
    MatchBalance: { ...usingData('formul, data:data, ...', openList({})), effects: ['prints', 'invisible', 'random'] },
  },
});
