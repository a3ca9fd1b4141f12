/** Orders and contrasts of factors, tests of class, and printed numbers. */
import { ANY_COUNT, matrix, oneOf, vector } from '../../../../lattice/index.js';
import { printing } from '../../dialects/vectors/console.js';
import { factorAlong, relevelled } from '../../dialects/vectors/factors.js';
import { describedRows, meantFor } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { BOOL, isOpaque } from '../../shared/cells.js';

export default definePackage({
  rows: describedRows('stats', {
    printCoefmat: printing((x) => x),
    symnum: meantFor(
      { x: 'array' },
      oneOf(vector('string', ANY_COUNT, { classes: undefined }), matrix('string', null, { classes: undefined })),
    ),
    relevel: relevelled,
    reorder: (x, call) => (isOpaque(x) && x.kind !== 'unknown' ? call.unknown() : factorAlong(x, call)),
    'contrasts<-': relevelled,
    C: factorAlong,
    contrasts: (_, call) => (call.flag('sparse', false) === false ? matrix('number') : call.unknown()),
    'is.ts is.mts is.stepfun': BOOL,
  }),
});
