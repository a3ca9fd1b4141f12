/** `reshape`. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_COUNT,
  atMost,
  certainNames,
  type Dataset,
  datasetWith,
  exactNames,
  type Fields,
  foldFields,
  groupBy,
  hasField,
  type Interval,
  mapFields,
  type Names,
  NO_FIELDS,
  openDataset,
  removeUnknownFields,
  setField,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { BASE_FRAME } from '../../dialects/base/frame-layout.js';
import { pickedNames } from '../../dialects/base/read-dataset.js';
import { subscriptOf } from '../../dialects/base/subscript.js';
import { definePackage } from '../../model.js';
import { compound } from '../../operations/operation.js';
import { lengthen, widen } from '../../operations/reshape.js';
import { given, type Table } from '../../operations/traced.js';
import { type Naming, wideColumns } from '../../operations/wide-columns.js';
import { asDataset } from '../../shared/columns.js';
import { partOf, itemsOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';
import { columnsNamed, sideBySide, UNKNOWN_COLUMNS, withoutColumns } from '../../shared/unique-columns.js';

/** Sets of columns, each of which becomes one column of the long table. */
interface Varying {
  readonly columns: Names;
  /** The new columns; `undefined` when they are not known. */
  readonly values: Names | undefined;
  /** The set of each, where that is certain. */
  readonly sets?: readonly Names[];
}

/** Without `v.names`, each name is split into that of a variable and a time. */
function guessed(call: Call, columns: Names): Varying {
  const separator = call.has('split') ? undefined : call.string('sep', '.');
  if (separator === undefined) return { columns, values: undefined };
  const stemOf = (name: string): string =>
    separator === '' ? name.slice(0, name.search(/[A-Za-z]\d/) + 1) : (name.split(separator)[0] ?? '');
  const sets = groupBy(columns, stemOf);
  return sets.has('')
    ? { columns, values: undefined }
    : { columns, values: [...sets.keys()], sets: [...sets.values()] };
}

function varyingOf(call: Call, data: Dataset): Varying | undefined {
  const varying = call.shape('varying');
  const namesOfSet = (shape: Shape): Names | undefined => pickedNames(data, subscriptOf({ shape }));
  if (varying.kind === 'list') {
    const sets = allKnown(itemsOf(varying)?.map(namesOfSet));
    return (
      sets && { columns: sets.flat(), values: call.strings('v.names', allKnown(sets.map(([first]) => first))), sets }
    );
  }
  const columns = namesOfSet(varying);
  return columns && (call.has('v.names') ? { columns, values: call.strings('v.names') } : guessed(call, columns));
}

/** The columns without those of `drop`. */
function keptFields(call: Call, data: Dataset): Fields {
  const dropped = call.has('drop') ? pickedNames(data, subscriptOf(call.arg('drop'))) : [];
  return dropped ? withoutColumns(data.fields, dropped) : removeUnknownFields(data.fields);
}

/** Only a base data frame is indexed in the way that `reshape` expects. */
function reshaped({ flavor }: Dataset, fields: Fields, rows: Interval): Dataset {
  const columns = mapFields(fields, (column) => (column.kind === 'vector' ? partOf(column) : ANY_COLUMN));
  if (flavor === 'data.frame') return datasetWith(columns, { ...BASE_FRAME, rows });
  return openDataset(
    certainNames(fields).map((name) => ({ name, shape: ANY_COLUMN })),
    { flavor: undefined },
  );
}

/** The columns that stay come first, then the time, the values, and an id that is new. */
function toLong(call: Call, table: Table): Table | Dataset {
  const data = table.shape;
  const [time, ids] = [call.string('timevar', 'time'), call.strings('idvar', ['id'])];
  const varying = varyingOf(call, data);
  const values = varying?.values;
  if (!varying || !values || time === undefined || !ids) {
    const names = new Set([...(ids ?? []), ...(call.strings('v.names') ?? []), ...(time === undefined ? [] : [time])]);
    return reshaped(data, addUnknownFields(columnsNamed([...names], ANY_COLUMN), ANY_COLUMN), ANY_COUNT);
  }
  const staying = withoutColumns(keptFields(call, data), varying.columns);
  const isNew = (id: string): boolean => hasField(staying, id) === false && !varying.columns.includes(id);
  const labels = [time, ...ids.filter(isNew)];
  const added = [time, ...values, ...ids.filter((id) => !hasField(staying, id) && !varying.columns.includes(id))];
  const fields = foldFields(added, staying, (sofar, name) => setField(sofar, name, ANY_COLUMN));
  const { sets } = varying;
  return lengthen(call, {
    table,
    ids: withoutColumns(staying, [time, ...values]),
    needs: varying.columns,
    measured: varying.columns,
    labels: columnsNamed(labels, ANY_COLUMN),
    values: columnsNamed(values, ANY_COLUMN),
    stacks: sets?.length === values.length ? new Map(values.map((name, at) => [name, sets[at] ?? []])) : undefined,
    times: sets?.[0]?.length,
    layout: (_, rows) => reshaped(data, fields, rows),
  });
}

function toWide(call: Call, table: Table): Table | Dataset {
  const data = table.shape;
  const [time, ids, values] = [call.string('timevar', 'time'), call.strings('idvar', ['id']), call.strings('v.names')];
  if (time === undefined || !ids) return reshaped(data, UNKNOWN_COLUMNS, ANY_COUNT);
  const keys = columnsNamed(ids, ANY_COLUMN);
  const others =
    values && data.flavor === 'data.frame'
      ? withoutColumns(keptFields(call, data), [time, ...values, ...ids])
      : NO_FIELDS;
  const kept = keptFields(call, data);
  const spread = call.has('v.names') ? values : exactNames(withoutColumns(kept, [time, ...ids]));
  const separator = call.string('sep', '.');
  const isNamed = data.flavor === 'data.frame' && kept.exact && !call.has('varying') && separator !== undefined;
  const naming: Naming | undefined =
    isNamed && spread?.length && ids.every((id) => hasField(kept, id))
      ? {
          keys: [time],
          order: 'appearance',
          names: (times) => times.flatMap((texts) => spread.map((name) => [name, ...texts].join(separator))),
        }
      : undefined;
  return widen(call, {
    table,
    ids: naming ? withoutColumns(kept, [time, ...(spread ?? [])]) : sideBySide(keys, others),
    namesFrom: [time],
    valuesFrom: values,
    values: wideColumns(data, naming, ANY_COLUMN),
    rows: atMost(data.rows),
    layout: (fields, rows) => reshaped(data, fields, rows),
  });
}

function reshape(call: Call): Table | Dataset {
  const table = given(call, call.arg('data'), asDataset(call.shape('data')));
  const direction = call.string('direction');
  if (direction === 'long' && call.has('varying')) return toLong(call, table);
  if (direction === 'wide' && (call.has('timevar') || call.has('idvar'))) return toWide(call, table);
  // It may undo an earlier reshape, by the names stored on the data.
  return reshaped(table.shape, UNKNOWN_COLUMNS, ANY_COUNT);
}

export default definePackage({
  rows: {
    reshape: compound(
      {
        signature: 'data:data, ids:lazy, times:lazy, direction:flag, *',
        strict: true,
        step: { kind: 'data-reshape', params: { direction: 'direction', by: 'idvar' } },
      },
      reshape,
    ),
  },
});
