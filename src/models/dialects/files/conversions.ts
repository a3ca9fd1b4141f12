/** What scripts do to columns right after reading them: haven's labels and readr's parsers. */
import { mapFields, mapOptions, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { withFields } from '../../shared/columns.js';

type Conversion = (column: Shape) => Shape;

/** Converts a vector, or each column of a dataset. */
export function converted(call: Call, x: Shape, convert: Conversion): Shape {
  if (x.kind === 'dataset') return withFields(x, mapFields(x.fields, convert));
  return x.kind === 'vector' ? convert(x) : call.unknown();
}

export const converting = (signature: string, convert: Conversion): Model => ({
  signature,
  result: (call) => converted(call, call.shape('x'), convert),
});

export const sameElements = (x: Shape): Shape =>
  mapOptions(x, (option) =>
    option.kind === 'vector' ? vector(option.element, option.length, { classes: undefined }) : option,
  );
