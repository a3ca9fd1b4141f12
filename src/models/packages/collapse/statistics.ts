/** Statistics and transformations of a column, within groups or not. */
import { ANY_COUNT, isKind, lengthOf, vector } from '../../../../lattice/index.js';
import { definePackage, type Model } from '../../model.js';
import { takeCells } from '../../operations/extract.js';
import { compound } from '../../operations/operation.js';
import { argument, givenDots } from '../../operations/traced.js';
import { assumeAtomic } from '../../shared/items.js';

/** `each` says that there is one value for each of the column's. A table or a matrix gives what its options say. */
const ofColumn = (each: boolean): Model =>
  compound({ signature: 'x, ...:lazy' }, (call) => {
    const x = argument(call, 'x');
    if (!isKind(assumeAtomic(x.shape), 'vector')) return undefined;
    const spreads = each || call.dots.some(({ name }) => name !== 'na.rm' && name !== 'w');
    const result = vector('any', spreads ? ANY_COUNT : [0, 1], { classes: undefined });
    // Several lags give a matrix.
    const several =
      each &&
      /^(flag|fdiff|fgrowth)$/.test(call.name) &&
      call.dots.some(({ name, shape }) => (!name || ['n', 'diff'].includes(name)) && lengthOf(shape)[1] > 1);
    return several ? undefined : takeCells(call, { values: [x], by: givenDots(call), result });
  });

export default definePackage({
  traits: { 'named like data': 'group' },
  rows: {
    'fmean fsum fprod fmedian fmode fsd fvar fmin fmax ffirst flast fnobs fndistinct': ofColumn(false),
    'flag fdiff fgrowth fcumsum fwithin fbetween fscale': ofColumn(true),
  },
});
