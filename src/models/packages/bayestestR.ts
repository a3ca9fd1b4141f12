import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import { returns, someFrame } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'hdi eti': returns('x, ...', (call) =>
      call.shape('x').kind === 'vector'
        ? resultTable('CI:any, CI_low:any, CI_high:any, ...', ANY_CLASS)
        : call.unknown(),
    ),
    describe_posterior: returns('posterior, ...', someFrame()),
  },
});
