import { matrix, openList, orNull, type Shape, UNKNOWN_MEMBER } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { callUnseen, defineStatistics } from '../dialects/fits/callbacks.js';
import { usingData } from '../dialects/fits/estimator.js';
import {
  CALL,
  closed,
  each,
  instance,
  NUMBER_MATRIX,
  NUMBERS,
  random,
  returns,
  SERIES,
} from '../dialects/fits/results.js';

/** The statistic gets the data, then indices, weights or nothing, by the kind of resampling. */
function boot(call: Call): Shape {
  const statistic = call.shape('statistic');
  if (call.has('sim') || call.has('m')) {
    for (const callback of [statistic, call.shape('ran.gen')].filter(({ kind }) => kind === 'function')) {
      callUnseen(call, callback);
    }
  } else {
    call.repeatedly(() => call.invoke(statistic, [{ shape: call.shape('data') }, { shape: SERIES }, ...call.dots]));
  }
  return instance('boot', { t0: UNKNOWN_MEMBER, t: matrix('mixed'), R: NUMBERS });
}

/** One matrix for each type of interval that was asked for and could be computed. */
const INTERVALS = closed(
  instance('bootci', { R: NUMBERS, t0: NUMBERS, call: CALL }),
  each('normal basic student percent bca', NUMBER_MATRIX),
);

export default defineStatistics({
  rows: {
    boot: random({
      signature: 'data, statistic:callee, sim:flag, stype:flag, ran.gen:callee, parallel:flag, *',
      result: boot,
    }),
    'boot.ci': returns('boot.out, ...', orNull(INTERVALS)),
    'cv.glm': random(usingData('data:data, cost:callee, *', openList({ delta: NUMBERS }))),
  },
});
