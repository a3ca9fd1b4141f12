import { distinctOf, stringOf } from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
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
  sortOf,
} from '../../operations/operands.js';
import { sureColumn } from '../../shared/distinct.js';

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

/** `lm` converts text, which works where it spells numbers. */
function hasNumericResponse(call: Call): UnmetDemand | undefined {
  const [formula, data] = [call.arg('formula')?.code?.expr, call.shape('data')];
  const response = isCallTo(formula, '~') && formula.args.length === 2 ? formula.args[0]?.value : undefined;
  if (response?.kind !== 'name' || data.kind !== 'dataset' || call.args.some(({ name }) => name === 'method'))
    return undefined;
  const column = sureColumn(data, response.name);
  const values = column && sortOf(column) === 'text' ? distinctOf(column)?.values : undefined;
  return values?.every((value) => !/\d/.test(String(value)))
    ? new UnmetDemand('incompatible-types', `\`lm\` needs numbers as its response, but \`${response.name}\` holds text`)
    : undefined;
}

export default definePackage({
  demands: {
    'cor cov': [needsNumbers('x y'), needsNumericColumns('x y'), hasSecondSample],
    'sd var median': [refuses('x', 'numbers', FACTORS)],
    quantile: [refuses('x', 'numbers', ['a factor'])],
    'weighted.mean': [refuses('x w', 'numbers', ['text']), pairsUp('x w')],
    lm: [hasNumericResponse],
    prcomp: [needsNumericColumns('x')],
    relevel: [refuses('x', 'a factor without order', ['text', 'numbers', 'an ordered factor', 'NULL']), hasLevel],
    'contrasts<-': [refuses('x', 'a factor', ['text', 'numbers', 'NULL'])],
    setNames: [(call) => namesFit(call, 'object', 'nm')],
  },
});
