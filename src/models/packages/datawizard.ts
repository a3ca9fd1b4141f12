import { ATOMIC, datasetWith, mapFields, type Shape, UNKNOWN_MEMBER } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OPAQUE_MODEL, type Specification, usingData } from '../dialects/fits/estimator.js';
import { ANY_CLASS } from '../dialects/fits/result-tables.js';
import { someFrame } from '../dialects/fits/results.js';
import { argument } from '../operations/traced.js';

/** A table keeps its columns, unless the new ones are appended. A model is fitted again. */
function rescaled({ call }: Specification): Shape {
  const x = call.shape('x');
  if (x.kind === 'vector') return ATOMIC;
  if (x.kind !== 'dataset') return call.unknown();
  if (call.has('append') || call.dots.some(({ name }) => !name || name === 'remove_na' || name === 'weights'))
    return someFrame();
  return datasetWith(
    mapFields(x.fields, () => UNKNOWN_MEMBER),
    ANY_CLASS,
  );
}

export default defineStatistics({
  secondary: true,
  rows: {
    'standardize standardise center centre normalize rescale': usingData(
      'x, ...:quoted, append, select:quoted, exclude:quoted',
      rescaled,
      { ...OPAQUE_MODEL, data: (call) => argument(call, 'x') },
    ),
  },
});
