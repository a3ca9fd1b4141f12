/** Binding tables by rows and by columns, as vctrs does. */
import {
  addCounts,
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  anyField,
  certainNames,
  type Dataset,
  dataset,
  datasetWith,
  exactFields,
  type Field,
  type Fields,
  groupBy,
  hasField,
  type Interval,
  isClosed,
  isKind,
  join,
  joinAll,
  leq,
  loosen,
  mapOptions,
  MAX_STACKED_IN_TURN,
  mayBeKind,
  multiplyCounts,
  NO_FIELDS,
  NULL,
  ONE,
  optionOf,
  removeUnknownFields,
  resized,
  type Shape,
  stringOf,
  UNREACHABLE,
  vector,
  WidthMeter,
  ZERO,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { isClassless } from '../../shared/cells.js';
import { rowCountOf } from '../../shared/columns.js';
import { cellsOf, itemsOf, namesOf } from '../../shared/items.js';
import { anyTableFrom } from '../../shared/nested.js';
import { columnNamed, fieldsFrom, sideBySide, UNKNOWN_COLUMNS, withoutColumns } from '../../shared/unique-columns.js';
import { commonType, toColumn, untyped } from './columns.js';
import { commonSize } from './eval/definitions.js';
import { naturalJoin } from './natural-join.js';
import { rebuilt, TIBBLE } from './tables.js';

/** A table that is bound `times` times. */
export interface Part {
  readonly table: Dataset;
  readonly times: Interval;
}

const NOT_A_FRAME = { groups: [], classes: undefined };

/** A named vector or list counts as rows of a table. */
function asRows(value: Shape): Dataset {
  if (value.kind === 'dataset') return value;
  if (value.kind === 'vector' && value.names?.length) {
    const entries = value.names.map((name) => ({ name, shape: resized(value) }));
    return datasetWith(fieldsFrom(entries), { ...NOT_A_FRAME, rows: ONE });
  }
  if (value.kind !== 'list' || !value.fields.exact) return ANY_DATASET;
  const { entries } = value.fields;
  if (entries.some(({ shape }) => mayBeKind(shape, 'null', 'dataset'))) return ANY_DATASET;
  return datasetWith(fieldsFrom(entries), NOT_A_FRAME);
}

/** `times` values of this shape; NULL is skipped. */
export function partsOf(value: Shape, times: Interval = ONE): Part[] {
  if (value.kind === 'null' || value.kind === 'unreachable' || times[1] === 0) return [];
  const tables = mapOptions(value, (option) => (option.kind === 'null' ? UNREACHABLE : asRows(option)));
  const table = optionOf(tables, 'dataset') ?? anyTableFrom(value);
  return [{ table, times: mayBeKind(value, 'null') ? [0, times[1]] : times }];
}

/** The members of a list, each as a table. */
export function partsOfList(given: Shape): Part[] {
  const list = untyped(given);
  if (list.kind !== 'list') return list.kind === 'null' ? [] : [{ table: anyTableFrom(list), times: ANY_COUNT }];
  const { fields, length } = list;
  return fields.exact ? fields.entries.flatMap(({ shape }) => partsOf(shape)) : partsOf(anyField(fields), length);
}

/** An argument of `bind_rows()`: a table, or a list of them. */
export function partsOfArgument(given: Shape): Part[] {
  const value = untyped(given);
  const list = optionOf(value, 'list');
  if (!list) return partsOf(value);
  if (value.kind !== 'list') return [{ table: ANY_DATASET, times: ANY_COUNT }];
  const { exact, entries } = list.fields;
  const isRecord = exact && entries.length > 0 && entries.every(({ name }) => name !== '');
  if (isRecord && entries.every(({ shape }) => isKind(shape, 'vector'))) return partsOf(list);
  const member = anyField(list.fields);
  const unnamed = exact && entries.every(({ name }) => name === '');
  const holdsTables = unnamed || member.kind === 'unreachable' || isKind(member, 'dataset', 'null');
  return holdsTables ? partsOfList(list) : [{ table: anyTableFrom(list), times: ANY_COUNT }];
}

/** The result takes its class and groups from the first table. */
function likeFirst(parts: readonly Part[], fields: Dataset['fields'], rows: Interval): Dataset {
  const sure = parts.findIndex((part) => part.times[0] > 0);
  const candidates = parts.slice(0, sure < 0 ? undefined : sure + 1).map((part) => part.table);
  const first = optionOf(joinAll(sure < 0 ? [...candidates, dataset([], TIBBLE)] : candidates), 'dataset');
  const result = rebuilt(first ?? ANY_DATASET, fields, rows);
  return result.flavor === 'data.table' ? { ...result, flavor: undefined } : result;
}

export function bindByRow(parts: readonly Part[], combine = commonType, repair = renumbered): Dataset {
  const half = parts.length >> 1;
  const steps =
    parts.length > MAX_STACKED_IN_TURN
      ? [parts.slice(0, half), parts.slice(half)].map((some) => ({
          table: bindByRow(some, combine, repair),
          times: ONE,
        }))
      : parts;
  let fields = NO_FIELDS;
  let rows = ZERO;
  const meter = new WidthMeter();
  for (const { table, times } of steps) {
    const own = steps === parts ? repair(table.fields) : table.fields;
    const repeated = times[1] > 1 ? naturalJoin(own, own, combine) : own;
    fields = meter.fields(fields);

    const stacked = naturalJoin(fields, times[0] > 0 ? repeated : removeUnknownFields(repeated), combine);
    // Tables that bring no new column leave the order as it is.
    const addsNothing = fields.exact && leq(own.rest, fields.rest) && stacked.entries.length === fields.entries.length;
    fields = addsNothing ? fieldsFrom(stacked.entries) : stacked;
    rows = addCounts(rows, multiplyCounts(table.rows, times));
  }
  return likeFirst(parts, fields, rows);
}

/** A named vector is one column; a table or a list of them gives its own. */
export function columnParts(name: string | undefined, value: Shape): Part[] {
  if (value.kind === 'vector' || (name !== undefined && !isKind(value, 'dataset', 'null'))) {
    const isColumn = name !== undefined && isKind(value, 'vector');
    const fields = isColumn ? fieldsFrom([{ name, shape: toColumn(value) }]) : UNKNOWN_COLUMNS;
    return [
      { table: datasetWith(fields, { ...NOT_A_FRAME, rows: isColumn ? rowCountOf(value) : ANY_COUNT }), times: ONE },
    ];
  }
  if (value.kind === 'matrix' && isClassless(value) && value.dims?.length === 2 && value.columnNames?.length) {
    const fields = exactFields(value.columnNames.map((column) => ({ name: column, shape: toColumn(cellsOf(value)) })));
    return [{ table: datasetWith(fields, { ...NOT_A_FRAME, rows: rowCountOf(value) }), times: ONE }];
  }
  const tables = value.kind === 'list' ? anyField(value.fields) : value;
  if (!isKind(tables, 'dataset', 'null')) return [{ table: ANY_DATASET, times: ANY_COUNT }];
  return value.kind === 'list' ? partsOfList(value) : partsOf(value);
}

const POSITION = /(?:\.\.\.\d+)+$/;

/** Names that occur twice get their position appended, as vctrs' "unique" repair does. */
function uniqueNames(entries: readonly Field[]): Field[] {
  const stems = entries.map(({ name }) => name.replace(POSITION, ''));
  const counts = new Map<string, number>();
  for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return entries.map((entry, index) => {
    const stem = stems[index] ?? '';
    return { ...entry, name: stem === '' || counts.get(stem) !== 1 ? `${stem}...${index + 1}` : stem };
  });
}

/** The columns whose name an earlier column has too. */
function repeatedIn({ entries }: Fields): Field[] {
  const seen = new Set<string>();
  return entries.filter(({ name }) => seen.has(name) || !seen.add(name));
}

/** Leaves open what becomes of a name that is there twice. */
export function withoutRepeats(fields: Fields): Fields {
  const repeated = new Set(repeatedIn(fields).map(({ name }) => name));
  const single = fields.entries.filter(({ name }) => !repeated.has(name));
  return repeated.size === 0 ? fields : fieldsFrom(single, false, anyField(fields));
}

/** Repeated names get the numbers of their positions. Those that an earlier repair has numbered get new ones, or lose them. */
export function renumbered(fields: Fields): Fields {
  const numbered = [...fields.entries.filter(({ name }) => POSITION.test(name)), ...repeatedIn(fields)];
  if (numbered.length === 0) return fields;
  if (fields.exact) return fieldsFrom(uniqueNames(fields.entries));
  const stems = new Set(numbered.map(({ name }) => name.replace(POSITION, '')));
  const steady = fields.entries.filter(({ name }) => !stems.has(name.replace(POSITION, '')));
  return fieldsFrom(steady, false, anyField(fields));
}

export function bindByColumn(parts: readonly Part[], repairsUniquely = true): Dataset {
  const isOnce = ({ times }: Part): boolean => times[0] === 1 && times[1] === 1;
  const once = parts.every(isOnce);
  const rows = once && parts.length > 0 ? commonSize(parts.map(({ table }) => table.rows)) : ANY_COUNT;
  if (once && parts.every(({ table }) => table.fields.exact)) {
    const entries = parts.flatMap(({ table }) => table.fields.entries);
    return likeFirst(parts, fieldsFrom(repairsUniquely ? uniqueNames(entries) : entries), rows);
  }
  const open = parts.filter(({ table }) => !isClosed(table.fields));
  const holders = groupBy(
    parts.flatMap(({ table }) => loosen(table.fields).entries),
    ({ name }) => name,
  );
  const unshared = parts
    .filter((part) => isOnce(part) && open.every((other) => other === part))
    .flatMap(({ table }) => certainNames(table.fields))
    .filter((name) => holders.get(name)?.length === 1 && !name.includes('...'));
  return likeFirst(
    parts,
    fieldsFrom(
      unshared.map((name) => ({ name, shape: holders.get(name)?.[0]?.shape ?? ANY_COLUMN })),
      false,
      ANY_COLUMN,
    ),
    rows,
  );
}

/** Puts the column that says where each row came from in front. */
export function withSourceColumn(
  call: Call,
  parts: readonly Part[],
  data: Dataset,
  formal: string,
  shape: Shape = vector('string'),
): Shape {
  const given = call.shape(formal, NULL);
  if (given.kind === 'null' || parts.length === 0) return data;
  const name = stringOf(given);
  const fields = sideBySide(columnNamed(name, shape), withoutColumns(data.fields, name === undefined ? [] : [name]));
  const marked = rebuilt(data, name !== undefined && hasField(data.fields, name) ? loosen(fields) : fields);
  return parts.some(({ times }) => times[0] > 0) ? marked : join(data, marked);
}

/** `bind_rows()` of one value. The vectors of a named list are rows if all have names, and otherwise columns. */
export function bindRowsOfOne(call: Call, value: Shape): Shape {
  const bound = (parts: readonly Part[]): Shape => withSourceColumn(call, parts, bindByRow(parts), '.id');
  const members = value.kind === 'list' && namesOf(value)?.every(Boolean) ? (itemsOf(value) ?? []) : [];
  const isNamedList = members.length > 0 && namesOf(value)?.length === members.length;
  if (!isNamedList || !members.every((member) => isKind(member, 'vector'))) return bound(partsOfArgument(value));
  const areNamed = members
    .map((member) => namesOf(member))
    .map((names) => names && names.length > 0 && !names.includes(''));
  if (areNamed.includes(false)) return bindByRow(partsOf(value));
  return bound(areNamed.every(Boolean) ? partsOfList(value) : partsOf(call.unknown(), ANY_COUNT));
}
