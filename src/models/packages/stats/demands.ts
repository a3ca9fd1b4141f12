import { stringOf } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { namesFit } from '../../dialects/base/requirements.js';
import { definePackage } from '../../model.js';
import { UnmetDemand } from '../../operations/demands.js';
import {
  argumentsIn,
  FACTORS,
  haveOneLength,
  needsNumbers,
  needsNumericColumns,
  pairsUp,
  refuses,
} from '../../operations/operands.js';

function hasLevel(call: Call): UnmetDemand | undefined {
  const [x, ref] = argumentsIn(call, 'x ref ...');
  const [levels, wanted] = [x?.shape.kind === 'vector' ? x.shape.levels : undefined, stringOf(ref?.shape)];
  if (!levels || wanted === undefined || levels.includes(wanted)) return undefined;
  // The levels may come from a data file, so they are not listed.
  return new UnmetDemand('invalid-value', `the factor has no level \`${wanted}\``);
}

function hasSecondSample(call: Call): UnmetDemand | undefined {
  const subject = call.arg('y');
  if (subject?.shape.kind !== 'null') return haveOneLength(call, argumentsIn(call, 'x y'));
  return call.shape('x').kind === 'vector'
    ? new UnmetDemand('incompatible-types', `\`${call.name}\` needs two vectors, but the second is NULL`, { subject })
    : undefined;
}

export default definePackage({
  demands: {
    'cor cov': [needsNumbers('x y'), needsNumericColumns('x y'), hasSecondSample],
    'sd var median': [refuses('x', 'numbers', FACTORS)],
    quantile: [refuses('x', 'numbers', ['a factor'])],
    'weighted.mean': [refuses('x w', 'numbers', ['text']), pairsUp('x w')],
    prcomp: [needsNumericColumns('x')],
    relevel: [refuses('x', 'a factor without order', ['text', 'numbers', 'an ordered factor', 'NULL']), hasLevel],
    'contrasts<-': [refuses('x', 'a factor', ['text', 'numbers', 'NULL'])],
    setNames: [(call) => namesFit(call, 'object', 'nm')],
  },
});
