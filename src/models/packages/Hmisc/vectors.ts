/** Weighted statistics, labels and other helpers on vectors. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_VECTOR,
  constants,
  datasetWith,
  exactly,
  list,
  mapFields,
  matrix,
  object,
  ONE,
  optionOf,
  vector,
} from '../../../../lattice/index.js';
import { factorAlong } from '../../dialects/vectors/factors.js';
import { describedRows, doing, forEachOf, meantFor, reducing, unlessGiven } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { BOOL, BOOLS, flat, loosely, members, NUMBERS, STRINGS } from '../../shared/cells.js';
import { allKnown } from '../../shared/text.js';

export default definePackage({
  rows: describedRows('Hmisc', {
    'wtd.mean wtd.var': reducing(vector('any', ONE)),
    'wtd.quantile': reducing(NUMBERS),
    somers2: vector('number', exactly(4)),
    cut2: (x, call) => (call.flag('onlycuts', false) === false ? factorAlong(x, call) : vector('any')),
    Lag: meantFor({ x: 'cells' }, (x, call) =>
      x.kind === 'vector' ? vector('any', ANY_COUNT) : optionOf(x, 'matrix') ? call.unknown() : ANY_VECTOR,
    ),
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
    label: meantFor({ default: 'text' }, vector('string')),
    rcorr: object(['rcorr'], members('r n P', matrix('number'))),
    describe: object(),
    'smean.cl.normal smean.sdl': vector('number', exactly(3)),
    binconf: (_, call) => (call.flag('return.df', false) === false ? matrix('number') : call.unknown()),
    'wtd.rank': NUMBERS,
    'wtd.table': unlessGiven('type', list({ x: vector('any'), 'sum.of.weights': NUMBERS })),
    'wtd.Ecdf': list({ x: vector('any'), ecdf: NUMBERS }),
    approxExtrap: list({ x: vector('any'), y: NUMBERS }),
    'smean.cl.boot': doing(vector('number', exactly(3)), 'random'),
    'smedian.hilow': vector('number', exactly(3)),
    'smean.sd': vector('number', exactly(2)),
    'rcorr.cens': NUMBERS,
    'rcspline.eval': unlessGiven('knots.only', matrix('number')),
    impute: {
      roles: { fun: 'callee' },
      result: (x, call) => (x.kind === 'vector' ? vector('any', x.length) : call.unknown()),
    },
    'is.imputed': BOOLS,
    'all.is.numeric': unlessGiven('what', BOOL),
    'latexTranslate escapeRegex upFirst': (x, call) =>
      x.kind === 'matrix' ? call.unknown() : vector('string', ANY_COUNT, { classes: undefined }),
    Cs: {
      roles: { '...': 'quoted' },
      result: (_, call) => {
        const names = allKnown(call.dots.map(({ code }) => (code?.expr.kind === 'name' ? code.expr.name : undefined)));
        // It reads its own call, where `...` is not yet spliced in.
        const direct = call.dots.every(({ code }) => code?.scope === call.scope);
        return names && direct ? constants(names, 'string') : STRINGS;
      },
    },
  }),
});
