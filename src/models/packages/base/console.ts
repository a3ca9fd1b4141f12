/** Printing, messages and what the user types. */
import { NULL, ONE, vector } from '../../../../lattice/index.js';
import { printing, writingText } from '../../dialects/vectors/console.js';
import { describedRows, doing } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { handingBack } from '../../operations/members.js';
import { NUMBER, STRING, type Transfer } from '../../shared/cells.js';

/** Print methods of objects are free to return anything, and those of tables do so when an option asks for it. */
const printed: Transfer = (x, call) => {
  const mayHaveMethod = x.kind === 'dataset' && x.classes === undefined && x.flavor === undefined;
  if (x.kind === 'object' || x.kind === 'model' || (mayHaveMethod && call.dots.length > 0)) return call.unknown();
  return handingBack(call, call.arg('x'), x);
};

export default definePackage({
  rows: describedRows('base', {
    'print print.default print.data.frame': {
      ...printing(printed),
      roles: { x: 'value+alias' },
      wholeUnions: true,
      sharesArgument: true,
    },
    'print.table': printing((x) => x),
    'message packageStartupMessage': doing(NULL, 'invisible'),
    warning: doing(vector('string', ONE), 'invisible'),
    'warnings traceback': { effects: ['ambient', 'prints'] },
    cat: { ...writingText(() => NULL, 'prints', 'invisible'), wholeUnions: true },
    'sink.number': doing(NUMBER, 'ambient'),
    readline: doing(STRING, 'asks-user'),
    'close.txtProgressBar': { ...printing(), signature: 'con:handle, ...' },
  }),
});
