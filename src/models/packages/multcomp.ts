import { object } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { fit } from '../dialects/fits/estimator.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { firstClassOf, instance, NUMBER_MATRIX, NUMBERS, OBJECT, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    glht: returns(
      'model, *',
      fit(
        'glht',
        { linfct: NUMBER_MATRIX },
        {
          summary: object(undefined, { test: OBJECT }, { coef: NUMBERS, vcov: NUMBER_MATRIX }),
          coef: NUMBERS,
          vcov: NUMBER_MATRIX,
          confint: instance('confint.glht glht', { confint: NUMBER_MATRIX }),
        },
      ),
    ),
    'summary.glht': SUMMARY,
    // emmeans has a method that gives a table.
    cld: returns('object, ...', (call) =>
      firstClassOf(call.shape('object'))?.endsWith('glht') ? instance('cld') : call.unknown(),
    ),
    mcp: returns('...', instance('mcp')),
  },
});
