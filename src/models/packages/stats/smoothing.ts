/** Interpolation, smoothing and runs. */
import { ANY_COUNT, ANY_FUNCTION, atLeast, list, object, ONE, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, meantFor } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { along, cellCount, members, NUMBERS } from '../../shared/cells.js';

const CURVE = list(members('x y', vector('number', ANY_COUNT, { classes: undefined })));

function approx(_: Shape, call: Call): Shape {
  const at = call.arg('xout')?.shape;
  return list({
    x: !at ? NUMBERS : at.kind === 'vector' ? vector('any', at.length) : call.unknown(),
    y: vector('number', at && cellCount(at)),
  });
}

export default definePackage({
  rows: describedRows('stats', {
    approx,
    'spline lowess ksmooth supsmu': CURVE,
    'approxfun splinefun splinefunH ecdf stepfun as.stepfun': ANY_FUNCTION,
    density: (x, call) =>
      x.kind === 'object' || x.kind === 'model' || call.flag('give.Rkern', false) !== false
        ? call.unknown()
        : object(['density'], { ...members('x y', vector('number', atLeast(1))), ...members('bw n', NUMBERS) }),
    'bw.nrd0 bw.nrd bw.SJ bw.ucv bw.bcv': vector('number', ONE),
    knots: NUMBERS,
    runmed: along('number'),
    smoothEnds: meantFor({ y: 'array' }, along('number')),
    smooth: vector('number', ANY_COUNT, { classes: undefined }),
  }),
});
