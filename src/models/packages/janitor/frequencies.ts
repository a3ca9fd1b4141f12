/** janitor's frequency tables and their adornments. */
import {
  ANY_COLUMN,
  ANY_DATASET,
  type Dataset,
  datasetWith,
  type Fields,
  isKind,
  looseFields,
  mapFields,
  NO_FIELDS,
  openDataset,
  scalar,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { assignColumns } from '../../dialects/tidy/columns.js';
import { quotedName } from '../../dialects/tidy/eval/injection.js';
import { selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { FRAME } from '../../dialects/tidy/tables.js';
import { deriving, mixedFrom } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import { aggregate } from '../../operations/aggregate.js';
import { compound } from '../../operations/operation.js';
import { widen } from '../../operations/reshape.js';
import { candidateNames, selectedNames } from '../../operations/selection.js';
import { argument, seenAs, type Traced } from '../../operations/traced.js';
import { NUMBERS } from '../../shared/cells.js';
import { columnNamed, columnsNamed, sideBySide, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';

const TABYL = { groups: undefined, classes: undefined };

/** The shares among the values that are not missing come only if some are missing. */
function frequencyColumns(call: Call, name: string | undefined): Fields {
  if (name === 'n' || name === 'percent' || name === 'valid_percent') return UNKNOWN_COLUMNS;
  const columns = sideBySide(columnNamed(name, ANY_COLUMN), columnsNamed(['n', 'percent'], NUMBERS));
  if (call.flag('show_na', true) === false) return columns;
  return sideBySide(columns, looseFields([{ name: 'valid_percent', shape: NUMBERS, optional: true }], UNREACHABLE));
}

function tabyl(call: Call): Traced | undefined {
  const input = argument(call, 'dat');
  if (call.has('var3')) return undefined;
  const [first, second] = [quotedName(call, 'var1'), quotedName(call, 'var2')];
  if (input.shape.kind !== 'dataset' || first === undefined) {
    return mixedFrom(
      call,
      input,
      datasetWith(call.has('var2') ? UNKNOWN_COLUMNS : frequencyColumns(call, undefined), TABYL),
    );
  }
  const { fields, selection } = selectFormal(call, input.shape.fields, 'var1');
  const table = seenAs(input, { ...input.shape, fields });
  // A variable may hold the name of the column.
  const name = selectedNames(selection)?.[0];
  if (!call.has('var2')) {
    const columns = frequencyColumns(call, name);
    const counted = deriving(call, table, candidateNames(selection), columns, table.shape);
    return aggregate(call, { ...TABYL, table: counted, keys: selectedNames(selection), columns });
  }
  const namesFrom = second === undefined ? undefined : candidateNames(selectFormal(call, fields, 'var2').selection);
  const layout = (columns: Fields): Dataset => datasetWith(columns, TABYL);
  return widen(call, {
    table,
    ids: columnNamed(name, ANY_COLUMN),
    namesFrom,
    valuesFrom: [],
    values: UNKNOWN_COLUMNS,
    layout,
  });
}

/** Any column may become text, and take in the sums of the others. */
function adorning(signature: string, added: (call: Call) => Fields): Model {
  return compound({ signature }, (call) => {
    const input = argument(call, 'dat');
    if (input.shape.kind !== 'dataset') return undefined;
    const own = mapFields(input.shape.fields, () => ANY_COLUMN);
    return mixedFrom(call, input, datasetWith(assignColumns(own, added(call)), TABYL));
  });
}

function totalColumn(call: Call): Fields {
  const where = call.strings('where', ['row']);
  if (where?.every((side) => side === 'row')) return NO_FIELDS;
  return where ? columnNamed(call.strings('name', ['Total'])?.at(-1), ANY_COLUMN) : UNKNOWN_COLUMNS;
}

export default definePackage({
  rows: {
    tabyl: compound(
      {
        signature: 'dat, var1:quoted, var2:quoted, var3:quoted, show_na:flag, show_missing_levels:flag, ...',
        step: { kind: 'data-aggregate', anyObject: true, params: { by: 'var1' } },
      },
      tabyl,
    ),
    adorn_totals: adorning('dat, ...:quoted, *', totalColumn),
    'adorn_percentages adorn_pct_formatting adorn_rounding adorn_ns': adorning('dat, ...:quoted, *', () => NO_FIELDS),
    untabyl: adorning('dat', () => NO_FIELDS),
    adorn_title: {
      signature: '*',
      result: (call) => (isKind(call.shape('dat'), 'dataset') ? ANY_DATASET : call.unknown()),
    },
    compare_df_cols: { signature: '*', result: openDataset({ column_name: vector('string') }, FRAME) },
    compare_df_cols_same: { signature: '*', result: scalar('bool') },
  },
});
