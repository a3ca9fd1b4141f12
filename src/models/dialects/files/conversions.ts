/** What scripts do to columns right after reading them: haven's labels and readr's parsers. */
import { type Dataset, mapFields, mapOptions, type Shape, vector } from '../../../../lattice/index.js';
import type { Model } from '../../model.js';
import { recast } from '../../operations/extract.js';
import { row } from '../../operations/operation.js';
import { argument } from '../../operations/traced.js';
import { withFields } from '../../shared/columns.js';

type Conversion = (column: Shape) => Shape;

/** The row of a function that converts its first argument: a vector, or each column of a dataset. */
export function converting(signature: string, convert: Conversion, details?: Pick<Dataset, 'classes'>): Model {
  const [subject = ''] = signature.split(/[:,]/);
  return row(recast, { signature }, (call) => {
    const table = argument(call, subject);
    const x = table.shape;
    if (x.kind === 'dataset') return { table, result: { ...withFields(x, mapFields(x.fields, convert)), ...details } };
    return x.kind === 'vector' ? { table, result: convert(x) } : undefined;
  });
}

export const sameElements = (x: Shape): Shape =>
  mapOptions(x, (option) =>
    option.kind === 'vector' ? vector(option.element, option.length, { classes: undefined }) : option,
  );
