/** reshape2's `melt()` and casts. */
import { allDiffer, ATOMIC, datasetWith, matrix, type Matrix, type Names } from '../../../lattice/index.js';
import { cast, melt } from '../dialects/tidy/melting.js';
import { reshape } from '../dialects/tidy/steps.js';
import { FRAME } from '../dialects/tidy/tables.js';
import { compoundVerb, mixedFrom, verbOf } from '../dialects/tidy/verbs.js';
import { definePackage } from '../model.js';
import { compound } from '../operations/operation.js';
import { widen } from '../operations/reshape.js';
import { columnsNamed } from '../shared/unique-columns.js';

const CAST = 'data:data, fun.aggregate:callee, subset:quoted, *';

function namedAxes({ margins }: Matrix): Names | undefined {
  const names = margins?.map((name, at) => name || `Var${at + 1}`);
  return names && allDiffer(names) ? names : undefined;
}

export default definePackage({
  traits: {
    'tracks values': 'melt dcast',
  },
  secondary: true,
  rows: {
    melt: compound(
      {
        signature: 'data, id.vars, measure.vars, variable.name, ..., na.rm:flag, value.name, varnames',
        step: reshape('longer', 'measure.vars'),
      },
      (call) => melt(call, 'variable.name', call.string('value.name', 'value'), ['Var1', 'Var2'], namedAxes),
    ),
    dcast: verbOf(widen, CAST, reshape('wider', 'formula'), (call, table) => cast(call, table, 'value.var', FRAME)),
    acast: compoundVerb(CAST, undefined, (call, table) => mixedFrom(call, table, matrix('mixed', null))),
    colsplit: {
      signature: 'string, *',
      result: (call) => datasetWith(columnsNamed(call.strings('names'), ATOMIC), FRAME),
    },
  },
});
