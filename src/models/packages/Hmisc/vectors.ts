/** Weighted statistics, labels and other helpers on vectors. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_VECTOR,
  datasetWith,
  exactly,
  mapFields,
  matrix,
  object,
  ONE,
  vector,
} from '../../../../lattice/index.js';
import { factorAlong } from '../../dialects/vectors/factors.js';
import { describedRows, forEachOf, reducing } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { flat, loosely, members, NUMBERS } from '../../shared/cells.js';

export default definePackage({
  rows: describedRows('Hmisc', {
    'wtd.mean wtd.var': reducing(vector('any', ONE)),
    'wtd.quantile': reducing(NUMBERS),
    somers2: vector('number', exactly(4)),
    cut2: (x, call) => (call.flag('onlycuts', false) === false ? factorAlong(x, call) : vector('any')),
    Lag: (x) => (x.kind === 'vector' ? vector('any', ANY_COUNT) : ANY_VECTOR),
    '%nin%': flat('bool'),
    capitalize: loosely('string'),
    'label<-': forEachOf('x', (x, call) =>
      x.kind === 'vector'
        ? vector(x.element, x.length, { classes: undefined })
        : x.kind === 'dataset'
          ? datasetWith(
              mapFields(x.fields, () => ANY_COLUMN),
              x,
            )
          : call.unknown(),
    ),
    label: vector('string'),
    rcorr: object(['rcorr'], members('r n P', matrix('number'))),
    describe: object(),
    'smean.cl.normal smean.sdl': vector('number', exactly(3)),
    binconf: (_, call) => (call.flag('return.df', false) === false ? matrix('number') : call.unknown()),
  }),
});
