import {
  ANY_COLUMN,
  ANY_DATASET,
  certainNames,
  datasetWith,
  fieldShape,
  isAmong,
  removeUnknownFields,
  setUnknownFields,
  type Shape,
  vector,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { onColumns } from '../dialects/tidy/steps.js';
import { rebuilt } from '../dialects/tidy/tables.js';
import { deriving, mixedFrom, TIDY } from '../dialects/tidy/verbs.js';
import { definePackage } from '../model.js';
import { compound } from '../operations/operation.js';
import { setColumns } from '../operations/set-columns.js';
import { argument, seenAs, type Table } from '../operations/traced.js';
import { columnsNamed, UNKNOWN_COLUMNS, withoutColumns } from '../shared/unique-columns.js';

/** The new columns are named by the values of those that are coded: by default all that hold text. */
function dummies(call: Call): Table {
  const input = argument(call, '.data');
  const data = input.shape;
  const keepsOld = call.flag('return_generated_variables', false) === false;
  if (data.kind !== 'dataset' || !keepsOld) return mixedFrom(call, input, ANY_DATASET);
  const chosen = call.strings('select_columns');
  const isText = (shape: Shape): boolean =>
    shape.kind !== 'vector' || ['string', 'factor', 'any'].includes(shape.element);
  const isCoded = (name: string): boolean =>
    chosen ? isAmong(chosen, name) : call.has('select_columns') || isText(fieldShape(data.fields, name));
  const removes = call.flag('remove_selected_columns', false);
  const kept =
    removes && chosen
      ? withoutColumns(data.fields, chosen)
      : removes === false
        ? data.fields
        : removeUnknownFields(data.fields, isCoded);
  const mayBeNew = (name: string): boolean => name.includes('_') || call.has('omit_colname_prefix');
  const result = rebuilt(data, setUnknownFields(kept, vector('number'), mayBeNew));
  const table = deriving(call, seenAs(input, data), chosen, UNKNOWN_COLUMNS, result);
  const untouched = certainNames(kept).filter((name) => !mayBeNew(name));
  const values = seenAs(input, datasetWith(columnsNamed(untouched, ANY_COLUMN)));
  return seenAs(setColumns(call, { table, dialect: TIDY, values }), result);
}

export default definePackage({
  rows: {
    'dummy_cols dummy_columns': compound(
      {
        signature:
          '.data:data, select_columns, remove_first_dummy:flag, remove_most_frequent_dummy:flag, ignore_na:flag, split, ' +
          'remove_selected_columns:flag, omit_colname_prefix:flag, return_generated_variables:flag',
        step: { ...onColumns('data-mutate', 'select_columns'), anyObject: true },
      },
      dummies,
    ),
  },
});
