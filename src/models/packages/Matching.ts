import { ATOMIC, oneOf, openList } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator } from '../dialects/fits/estimator.js';
import { instance, random, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  attaches: ['MASS'],
  rows: {
    // Without any match, the result is a classed NA.
    Match: random(estimator('Y, Tr, X, ...', oneOf(instance('Match'), ATOMIC))),
    MatchBalance: { ...returns('formul, data:data, ...', openList({})), effects: ['prints', 'invisible', 'random'] },
  },
});
