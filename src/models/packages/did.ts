import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { each, instance, NUMBERS, OBJECT, random, returns } from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';

export default defineStatistics({
  rows: {
    att_gt: random(
      estimator('yname, tname, idname, gname, xformla, data:data, ...', fit('MP', each('att group t', NUMBERS))),
    ),
    aggte: random(returns('MP, type:flag, ...', instance('AGGTEobj'))),
    ggdid: drawing('object, ...', OBJECT),
  },
});
