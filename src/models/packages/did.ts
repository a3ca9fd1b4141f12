import { NULL, ONE, orNull, type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { byColumnNames } from '../dialects/fits/panel.js';
import { each, instance, NUMBER, NUMBERS, OBJECT, random, returns, STRING } from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';
const GROUP_TIME = fit('MP', { ...each('att group t se', NUMBERS), ...each('n alp', NUMBER) });

function aggte(call: Call): Shape {
  const type = call.string('type', 'group');
  const byPeriod = type === undefined ? orNull(NUMBERS) : type === 'simple' ? NULL : NUMBERS;
  return instance('AGGTEobj', {
    ...each('overall.att overall.se', vector('any', ONE)),
    ...each('egt att.egt', byPeriod),
    'se.egt': byPeriod === NUMBERS ? vector('any') : orNull(vector('any')),
    type: STRING,
  });
}

export default defineStatistics({
  rows: {
    att_gt: random(estimator('data:data, *', GROUP_TIME, byColumnNames('gname'))),
    aggte: random(returns('MP, type:flag, ...', aggte)),
    ggdid: drawing('object, ...', OBJECT),
  },
});
