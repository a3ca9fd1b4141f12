/** What makes a table a data.table. */
import {
  addUnknownFields,
  anyField,
  ATOMIC,
  type Dataset,
  dataset,
  datasetWith,
  exactFields,
  isKind,
  join,
  joinAll,
  lengthOf,
  mapOptions,
  mayBeKind,
  type Names,
  NULL,
  openDataset,
  optionOf,
  type Shape,
  vector,
  ZERO,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { isClassless } from '../../shared/cells.js';
import { asDataset, concatFields, rowCountOf, withFields, withRows } from '../../shared/columns.js';
import { frameOfList, isTable, matrixColumns, tableColumns } from '../base/frame-layout.js';

export const DATA_TABLE = { flavor: 'data.table' } as const;

export const ANY_TABLE: Dataset = openDataset([], DATA_TABLE);

export const EMPTY_TABLE = dataset([], { ...DATA_TABLE, rows: ZERO });

/** The value as a data.table, for a call that only completes on one. */
export const asTable = (shape: Shape): Dataset => ({ ...asDataset(shape), flavor: 'data.table', groups: [] });

function withRowNames(call: Call, table: Dataset): Dataset {
  const keep = call.string('keep.rownames') ?? call.flag('keep.rownames', false);
  if (keep === false) return table;
  if (keep === undefined) return withFields(table, addUnknownFields(table.fields, ATOMIC));
  return withFields(
    table,
    concatFields([exactFields([{ name: keep === true ? 'rn' : keep, shape: vector('string') }]), table.fields]),
  );
}

export function converted(call: Call, source: Shape): Shape {
  if (source.kind === 'unknown') return ANY_TABLE;
  return mapOptions(source, (option) => {
    if (option.kind === 'dataset') {
      const flat =
        isKind(anyField(option.fields), 'vector', 'list') ||
        !mayBeKind(
          joinAll(option.fields.entries.map(({ shape }) => (shape.kind === 'unknown' ? NULL : shape))),
          'matrix',
          'dataset',
        );
      const table = flat
        ? datasetWith(option.fields, {
            ...DATA_TABLE,
            rows: option.rows,
            classes: option.classes?.length === 0 ? [] : undefined,
          })
        : ANY_TABLE;
      return option.flavor === 'data.table'
        ? table
        : option.flavor
          ? withRowNames(call, table)
          : join(table, withRowNames(call, table));
    }
    if (option.kind === 'list') return frameOfList(option, { flavor: 'data.table', factors: false, checkNames: false });
    if (option.kind === 'null') return EMPTY_TABLE;
    if ((option.kind === 'matrix' || option.kind === 'vector') && isTable(option))
      return datasetWith(tableColumns('N'), DATA_TABLE);
    if (option.kind !== 'matrix' || !isClassless(option) || option.dims?.length !== 2 || call.has('keep.rownames'))
      return ANY_TABLE;
    return datasetWith(
      matrixColumns(option, false, (at) => `V${at}`),
      { ...DATA_TABLE, rows: rowCountOf(option) },
    );
  });
}

/** A data.table without columns has no rows either. */
export const withoutStrayRows = (table: Dataset): Dataset => (lengthOf(table)[0] === 0 ? withRows(table) : table);

/** Where columns are named, one string may list several: `"a,b"`. */
export const commaSeparated = (names: Names | undefined): Names | undefined =>
  names?.length === 1
    ? names
        .flatMap((text) => text.split(','))
        .map((name) => name.trim())
        .filter(Boolean)
    : names;

/** data.table refuses keys of text against keys of numbers, unless a table is empty. It converts dates. */
export const matchesStrictly = (...tables: readonly Dataset[]): boolean =>
  tables.every(
    ({ rows, fields }) =>
      rows[0] > 0 && !fields.entries.some(({ shape }) => optionOf(shape, 'vector')?.element === 'date'),
  );
