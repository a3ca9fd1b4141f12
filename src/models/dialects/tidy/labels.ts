/** What labelled and sjlabelled share. Labels are attributes, so no column comes or goes. */
import { datasetWith, mapFields, mapOptions, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { recast } from '../../operations/extract.js';
import { compound } from '../../operations/operation.js';
import { argument } from '../../operations/traced.js';
import { withFields } from '../../shared/columns.js';

const anyType = (x: Shape): Shape =>
  mapOptions(x, (option) => (option.kind === 'vector' ? vector('any', option.length, { classes: undefined }) : option));

/** A function of a vector, or of each column on its own. `keepsClass` is false if a table may come back as another kind. */
export function relabelling(formal: string, others: string, keepsClass = true): Model {
  const relabelled = (call: Call, x: Shape): Shape => {
    if (x.kind !== 'dataset') return x.kind === 'vector' ? anyType(x) : call.unknown();
    const fields = mapFields(x.fields, anyType);
    return keepsClass
      ? withFields(x, fields)
      : datasetWith(fields, { rows: x.rows, groups: x.groups?.length === 0 ? [] : undefined, classes: undefined });
  };
  return compound({ signature: `${formal}, ${others}` }, (call) => {
    const table = argument(call, formal);
    return recast(call, { table, result: relabelled(call, table.shape) });
  });
}
