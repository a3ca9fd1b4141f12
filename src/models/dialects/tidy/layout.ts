/** What tidyr's verbs share. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  type Dataset,
  type Fields,
  type Interval,
  loosen,
  type Names,
  NO_FIELDS,
  NULL,
  removeUnknownFields,
  setUnknownFields,
  stringOf,
  stringsOf,
} from '../../../../lattice/index.js';
import { isCallTo, sourceText } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import type { Lengthening } from '../../operations/reshape.js';
import type { Table } from '../../operations/traced.js';
import { allKnown } from '../../shared/text.js';
import { fieldsFrom, UNKNOWN_COLUMNS, withoutColumns } from '../../shared/unique-columns.js';
import { assignColumns } from './columns.js';
import { subcode } from './eval/injection.js';
import { isRowwise, rebuilt } from './tables.js';
import { mixedFrom } from './verbs.js';

/** tidyr keeps a tibble or a data frame as it is, with the groups whose columns are left. */
export function reshaped(data: Dataset, fields: Fields, rows: Interval): Dataset {
  const result = rebuilt(data, fields, rows);
  const flavor = data.flavor === 'data.table' ? undefined : data.flavor;
  // Most verbs leave a rowwise table ungrouped.
  return isRowwise(data) ? { ...result, flavor, classes: undefined, groups: undefined } : { ...result, flavor };
}

export const asTibble = (data: Dataset, fields: Fields, rows: Interval): Dataset => ({
  ...reshaped(data, fields, rows),
  flavor: data.classes?.includes('sf') ? undefined : 'tibble',
});

/** Names for new columns, with the empty string for each NA, which stands for a piece to drop. */
export function newNames(call: Call, formal: string, otherwise?: Names): Names | undefined {
  const known = call.has(formal) ? stringsOf(call.shape(formal, NULL)) : otherwise;
  const code = call.arg(formal)?.code;
  if (known || !code || !isCallTo(code.expr, 'c')) return known;
  return allKnown(
    code.expr.args.map(({ value }) => {
      if (value?.kind === 'literal' && /^NA(?:_character_)?$/.test(sourceText(value))) return '';
      return value && stringOf(call.evaluate(subcode(code, value)));
    }),
  );
}

/** Puts `added` before the column at `position`, and takes `removed` out. New columns replace those of the same name. */
export function inserted(fields: Fields, position: number | undefined, added: Fields, removed: Names): Fields {
  if (!fields.exact || !added.exact || position === undefined) {
    return loosen(assignColumns(withoutColumns(fields, removed), added));
  }
  const gone = new Set([...removed, ...added.entries.map(({ name }) => name)]);
  const [before = [], after = []] = [fields.entries.slice(0, position), fields.entries.slice(position)].map((part) =>
    part.filter(({ name }) => !gone.has(name)),
  );
  return fieldsFrom([...before, ...added.entries, ...after]);
}

/** The columns after a change that could not be followed. */
export const anyChange = (fields: Fields): Fields => setUnknownFields(removeUnknownFields(fields), ANY_COLUMN);

/** A verb whose result could not be followed. */
export const anyTibble = (call: Call, table: Table): Table =>
  mixedFrom(call, table, asTibble(table.shape, UNKNOWN_COLUMNS, ANY_COUNT));

/** Each row becomes any number of rows, as the cells of `measured` say. They give the columns in `values`. */
export function expanding(table: Table, measured: Names | undefined, values: Fields, result: Dataset): Lengthening {
  const none = { ids: NO_FIELDS, labels: NO_FIELDS, times: undefined };
  return { ...none, table, measured, values, cellsChooseRows: true, layout: () => result };
}
