import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance, NUMBER, NUMBERS, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    lp: returns(
      'direction, objective.in, const.mat:not-data, ...',
      instance('lp', { solution: NUMBERS, objval: NUMBER }),
    ),
  },
});
