/** Parsers of text columns. */
import { ANY_COUNT, type Element, lengthOf, mapOptions, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { converting } from '../../dialects/files/conversions.js';
import { definePackage, type Model } from '../../model.js';

const anyElements = (x: Shape): Shape =>
  mapOptions(x, (option) => (option.kind === 'vector' ? vector('any', option.length) : option));

const parser = (element: Element): Model => ({
  signature: 'x, ...',
  result: (call: Call) => vector(element, call.shape('x').kind === 'vector' ? lengthOf(call.shape('x')) : ANY_COUNT),
});

export default definePackage({
  rows: {
    'parse_number parse_double parse_integer': parser('number'),
    parse_logical: parser('bool'),
    parse_character: parser('string'),
    parse_factor: parser('factor'),
    'parse_date parse_datetime': parser('date'),
    type_convert: converting('df:data, ...', anyElements, { classes: undefined }),
  },
});
