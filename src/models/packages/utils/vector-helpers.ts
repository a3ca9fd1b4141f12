/** Small helpers on vectors and names. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_VECTOR,
  atLeast,
  datasetWith,
  exactCount,
  hasField,
  listOf,
  mapFields,
  matrix,
  object,
  oneOf,
  orNull,
  type Shape,
  stringsOf,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, doing, forEachOf, meantFor } from '../../dialects/vectors/rules.js';
import { withClass } from '../../dialects/vectors/strings.js';
import { definePackage } from '../../model.js';
import {
  BOOLS,
  countOf,
  elementOf,
  flatOf,
  isCells,
  isClassless,
  looselyLike,
  NUMBERS,
  optional,
  STRINGS,
  withValues,
} from '../../shared/cells.js';

function hasName(x: Shape, call: Call): Shape {
  const wanted = call.shape('name');
  const fields = x.kind === 'list' || x.kind === 'dataset' ? x.fields : undefined;
  return withValues(
    flatOf('bool', wanted),
    fields && stringsOf(wanted)?.map((name) => (name === '' ? undefined : hasField(fields, name))),
  );
}

function combinations(x: Shape, call: Call): Shape {
  const simplify = call.flag('simplify', true);
  const each = countOf(call.shape('m'));
  const item = x.kind === 'vector' ? vector(elementOf(x), each, { classes: undefined }) : call.unknown();
  const apply = optional(call, 'FUN');
  const answer =
    apply.kind === 'null' ? item : call.repeatedly(() => call.invoke(apply, [{ shape: item }, ...call.dots]));
  if (simplify === false) return listOf(answer, atLeast(1));
  if (simplify && apply.kind === 'null') {
    const element = x.kind === 'vector' ? (isClassless(x) ? x.element : 'any') : 'mixed';
    return matrix(element, [each, atLeast(1)], { rowNames: [], columnNames: [] });
  }
  const single = simplify && answer.kind === 'vector' && exactCount(answer.length) === 1;
  return single ? vector('any', atLeast(1)) : oneOf(vector('any'), matrix('mixed', null), listOf());
}

export default definePackage({
  rows: describedRows('utils', {
    'as.roman': withClass('number', 'roman'),
    'type.convert': forEachOf('x', (x, call) => {
      if (x.kind === 'dataset')
        return datasetWith(
          mapFields(x.fields, () => ANY_COLUMN),
          x,
        );
      return isCells(x) ? looselyLike('any', x) : call.unknown();
    }),
    hasName,
    apropos: doing(STRINGS, 'ambient'),
    find: doing((_, call) => {
      const positions = call.flag('numeric', false);
      return positions === undefined ? vector('any') : positions ? NUMBERS : STRINGS;
    }, 'ambient'),
    // It gives all that it has been told so far, in this call or an earlier one.
    globalVariables: doing(ANY_VECTOR, 'invisible'),
    combn: { roles: { FUN: 'callee' }, result: combinations },
    adist: matrix('number'),
    'URLencode URLdecode glob2rx': STRINGS,
    'count.fields': { roles: { file: 'resource' }, result: orNull(NUMBERS), effects: ['file', 'reads'] },
    file_test: meantFor({ op: 'text' }, doing(BOOLS, 'file', 'reads')),
    'formatUL formatOL': STRINGS,
    person: object(['person']),
    toBibtex: vector('string', ANY_COUNT, { classes: undefined }),
  }),
});
