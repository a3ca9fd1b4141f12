/** Changes to a dataset's columns and rows that base R, the tidyverse and data.table have in common. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  anyField,
  asColumn,
  atMost,
  type Dataset,
  exactFields,
  type Field,
  type Fields,
  fieldShape,
  foldShape,
  hasField,
  type Interval,
  intervals,
  join,
  lengthOf,
  leq,
  listedNames,
  listOf,
  looseFields,
  loosen,
  mapFields,
  mapOptions,
  type Names,
  optionOf,
  orNull,
  OTHER_TABLE,
  records,
  removeField,
  setField,
  setFields,
  type Shape,
  UNREACHABLE,
  withOtherValues,
  withoutNull,
  ZERO,
} from '../../../lattice/index.js';
import type { Arg, Call } from '../call.js';

/** What `NROW()` gives. */
export function rowCountOf(shape: Shape): Interval {
  if (shape.kind === 'union') return shape.options.map(rowCountOf).reduce((a, b) => intervals.join(a, b));
  if (shape.kind === 'dataset') return shape.rows;
  return shape.kind === 'matrix' ? (shape.dims?.[0] ?? ANY_COUNT) : lengthOf(shape);
}

/** The length of the longest, to which the others are recycled. */
export const longestCount = (counts: readonly Interval[]): Interval =>
  counts.reduce((a, b) => [Math.max(a[0], b[0]), Math.max(a[1], b[1])], ZERO);

/** The same, where one empty part empties the whole, as in `tibble()` and `Map()`. */
export function recycledCount(counts: readonly Interval[]): Interval {
  const longest = longestCount(counts);
  return counts.some(([min]) => min === 0) ? atMost(longest) : longest;
}

/** Members side by side. Where a name is repeated, it means the first. */
export function concatFields(parts: readonly Fields[]): Fields {
  if (parts.every((part) => part.exact)) return exactFields(parts.flatMap((part) => part.entries));
  const named = new Map<string, Field>();
  let rest: Shape = UNREACHABLE;
  let unseen: Shape = UNREACHABLE;
  for (const part of parts.map(loosen)) {
    const hiding = rest;
    for (const entry of part.entries) {
      const earlier = named.get(entry.name);
      if (earlier) rest = join(rest, entry.shape);
      if (!earlier) named.set(entry.name, { ...entry, shape: join(entry.shape, hiding) });
      else if (earlier.optional) named.set(entry.name, { ...entry, shape: join(entry.shape, earlier.shape) });
    }
    rest = join(rest, part.rest);
    // Every optional member already allows for the unseen ones of earlier parts.
    if (leq(part.rest, unseen)) continue;
    unseen = join(unseen, part.rest);
    for (const entry of named.values()) {
      if (entry.optional) named.set(entry.name, { ...entry, shape: join(entry.shape, part.rest) });
    }
  }
  return looseFields([...named.values()], rest);
}

export const hasRepeats = ({ entries }: Fields): boolean =>
  new Set(entries.map(({ name }) => name)).size < entries.length;

/** Renames the members that are known by name. */
export function renameFields(fields: Fields, rename: (name: string) => string): Fields {
  const entries = fields.entries.map((entry) => ({ ...entry, name: rename(entry.name) }));
  if (fields.exact) return exactFields(entries);
  return concatFields([...entries.map((entry) => looseFields([entry], UNREACHABLE)), looseFields([], fields.rest)]);
}

/** Gives exact fields these names, by position. */
export const withFieldNames = (fields: Fields, names: Names): Fields =>
  exactFields(fields.entries.map(({ shape }, i) => ({ name: names[i] ?? '', shape })));

export const withFields = (data: Dataset, fields: Fields): Dataset => ({ ...data, fields });

/** What `[` leaves of a table's classes: readr, once it is loaded, drops its own. */
export const subsetted = (data: Dataset): Dataset =>
  data.classes?.includes('spec_tbl_df') ? { ...data, classes: undefined } : data;

export const withRows = (data: Dataset, rows: Interval = atMost(data.rows)): Dataset => ({ ...subsetted(data), rows });

/** A row that does not exist has NULL in each list column. */
export const withMissingCells = (column: Shape): Shape =>
  column === ANY_COLUMN || !optionOf(column, 'list')
    ? column
    : mapOptions(column, (option) => (option.kind === 'list' ? listOf(orNull(anyField(option.fields))) : option));

export const withMissingRows = (fields: Fields): Fields => mapFields(fields, withMissingCells);

/** The column once missing values may have been put in: the cells of a list become NULL. */
export const withGaps = (column: Shape): Shape =>
  column === ANY_COLUMN ? column : mapOptions(column, (option) => (option.kind === 'list' ? listOf() : option));

/** A data.table's column after values were converted to its type. */
export const withAnyCells = (column: Shape): Shape => withGaps(withOtherValues(column));

export const mayBeDataTable = ({ flavor }: Dataset): boolean => flavor === undefined || flavor === 'data.table';

/** The table as one that no variable shares, so that a change by reference reaches neither from the other. */
export const unshared = (data: Dataset): Dataset => (data.identities ? { ...data, identities: undefined } : data);

/** For a function that gives back either the data.table itself or a new one. Its row needs `sharesArgument`. */
export const perhapsShared = (data: Dataset): Shape =>
  mayBeDataTable(data) ? join(data, unshared(data)) : unshared(data);

/** A data.table that was loaded, or copied by base R, moves at its next `:=`, which its aliases then do not see. */
export const aboutToMove = (value: Shape): Shape =>
  optionOf(value, 'dataset')?.flavor === 'data.table'
    ? mapOptions(value, (option) => (option.kind === 'dataset' ? { ...option, identities: [OTHER_TABLE] } : option))
    : value;

/** Sets a column, or removes it for NULL. A value that is not known is taken not to be NULL. */
export function withColumn(data: Dataset, name: string, value: Shape): Dataset {
  const present = withoutNull(value);
  const set = (): Fields => setField(data.fields, name, asColumn(present));
  if (!optionOf(value, 'null')) return withFields(data, set());
  const removed = removeField(data.fields, name);
  return withFields(data, present.kind === 'unreachable' ? removed : records.join(set(), removed));
}

/** `withColumn` for each in turn, where the data's names are distinct. */
export function withColumns(data: Dataset, values: readonly Field[]): Dataset {
  const removals = values.filter(({ shape }) => optionOf(shape, 'null'));
  if (removals.length > 0 && new Set(values.map(({ name }) => name)).size < values.length)
    return foldShape(values, data, (table, { name, shape }) => withColumn(table, name, shape));
  const gone = removals.flatMap(({ name, shape }) => (shape.kind === 'null' ? name : []));
  const { fields } = gone.length > 0 ? dropColumns(data, gone) : data;
  const columns = values.flatMap(({ name, shape }): Field | Field[] => {
    if (shape.kind === 'null') return [];
    const column = asColumn(withoutNull(shape));
    return optionOf(shape, 'null')
      ? { name, shape: join(column, fields.rest), optional: true }
      : { name, shape: column };
  });
  return withFields(data, setFields(fields, columns));
}

/** These columns in this order, given that they exist. */
export const keepColumns = (data: Dataset, names: Names): Dataset =>
  withFields(data, exactFields(names.map((name) => ({ name, shape: possibleColumn(data, name) }))));

/** A column's shape; for one that is not there, any column's. */
export const possibleColumn = (data: Dataset, name: string): Shape =>
  hasField(data.fields, name) === false ? ANY_COLUMN : fieldShape(data.fields, name);

export function dropColumns(data: Dataset, names: Names): Dataset {
  const dropped = new Set(names);
  const entries = data.fields.entries.filter((entry) => !dropped.has(entry.name));
  return withFields(data, data.fields.exact ? exactFields(entries) : looseFields(entries, data.fields.rest));
}

/** The value as a dataset, for a function that only completes on one. */
export const asDataset = (shape: Shape): Dataset => optionOf(shape, 'dataset') ?? ANY_DATASET;

/** `data.frame(user = x)` has a column `user.name` where `x`, of which nothing is known, is a table or a matrix. */
const mayBeSpreadOut = ({ fields }: Dataset, name: string): boolean =>
  fields.entries.some(
    (entry) => name.startsWith(`${entry.name}.`) && optionOf(entry.shape, 'vector')?.element === 'any',
  );

/** The first of these names that is surely no column. */
export const missingColumn = (data: Dataset, names: Names): string | undefined =>
  names.find((name) => name !== '' && hasField(data.fields, name) === false && !mayBeSpreadOut(data, name));

/** Reports that name, if there is one. */
export function failOnMissingColumn(call: Call, data: Dataset, names: Names, subject?: Arg): Shape | undefined {
  const name = missingColumn(data, names);
  if (name === undefined) return undefined;
  const available = listedNames(data.fields);
  return call.fail('undefined-column', `the data has no column \`${name}\``, { name, available, subject });
}

/** Whether a function of base R turns the strings of its table into factors. */
export const makesFactors = (call: Call): boolean | undefined =>
  call.has('stringsAsFactors') ? call.flag('stringsAsFactors', false) : call.stringsAsFactors;
