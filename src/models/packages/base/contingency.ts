/** Contingency tables. */
import {
  exactly,
  lengthOf,
  mapFields,
  mapOptions,
  matrix,
  scalar,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { followsPlainRules } from '../../dialects/base/failures.js';
import { isTable, plainFrame } from '../../dialects/base/frame-layout.js';
import { countsOfRank, factorCount } from '../../dialects/base/groups.js';
import { definePackage } from '../../model.js';
import { storedElement } from '../../shared/coerce.js';
import { withFields } from '../../shared/columns.js';
import { isPlain } from '../../shared/items.js';

function table(call: Call): Shape {
  const [first] = call.dots;
  return countsOfRank(first && call.dots.length === 1 ? factorCount(first.shape) : exactly(call.dots.length), [
    'table',
  ]);
}

function proportions(call: Call): Shape {
  const source = call.shape('x');
  if (source.kind === 'vector')
    return vector('number', source.length, { names: source.names, classes: source.classes });
  if (source.kind === 'dataset')
    return plainFrame(
      withFields(
        source,
        mapFields(source.fields, () => vector('number')),
      ),
    );
  return source.kind === 'matrix' ? { ...source, element: 'number' } : call.unknown();
}

function margins(call: Call): Shape {
  if (!call.has('margin')) return scalar('number');
  return mapOptions(countsOfRank(lengthOf(call.shape('margin')), []), (counts) => ({ ...counts, classes: undefined }));
}

export default definePackage({
  rows: {
    table: { signature: '..., exclude, useNA:flag, dnn, deparse.level:flag', result: table, wholeUnions: true },
    'prop.table proportions': { signature: 'x, margin', result: proportions, strict: true },
    'margin.table marginSums': { signature: 'x, margin', result: margins, strict: true },
    'as.table': {
      signature: 'x, ...',
      result: (call) =>
        mapOptions(call.shape('x'), (source) => {
          if (source.kind === 'vector')
            return vector(storedElement(source.element), source.length, {
              classes: isTable(source) ? source.classes : isPlain(source) ? ['table'] : undefined,
            });
          if (source.kind !== 'matrix' || !followsPlainRules(source)) return call.unknown();
          return isTable(source)
            ? source
            : matrix(source.element, source.dims ?? null, { classes: isPlain(source) ? ['table'] : undefined });
        }),
    },
  },
});
