import { ATOMIC, UNKNOWN_MEMBER } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBERS, returns } from '../dialects/fits/results.js';
import { compoundVerb, TIDY } from '../dialects/tidy/verbs.js';
import type { Model } from '../model.js';
import { takeCells } from '../operations/extract.js';
import { setColumn } from '../operations/set-columns.js';
import { argument } from '../operations/traced.js';

/** The table with one more column, which may come from any of the others and from the fit. */
const adding = (usualName: string): Model =>
  compoundVerb('data:data, model, var:flag, *', { kind: 'data-mutate' }, (call, table) => {
    const name = call.string('var', usualName);
    const value = takeCells(call, { values: [table, argument(call, 'model')], by: [], result: UNKNOWN_MEMBER });
    return name === undefined ? undefined : setColumn(call, { table, dialect: TIDY, name, value });
  });

export default defineStatistics({
  secondary: true,
  rows: {
    add_predictions: adding('pred'),
    add_residuals: adding('resid'),
    'rmse mae rsquare': returns('model, data', NUMBERS),
    seq_range: returns('x, ...', ATOMIC),
  },
});
