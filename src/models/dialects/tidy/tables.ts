/** What all verbs share: their input, the table they give back, and the report of a missing column. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_DATASET,
  type Dataset,
  datasetWith,
  exactFields,
  type Field,
  type Fields,
  fieldShape,
  findField,
  hasField,
  type Interval,
  isAmong,
  isClosed,
  joinAll,
  listedNames,
  looseFields,
  mayBeKind,
  type Names,
  optionOf,
  setFields,
  type Shape,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import type { StepRule } from '../../step.js';

export const ROWWISE: Names = ['rowwise_df'];
export const FRAME = { flavor: 'data.frame' } as const;
export const TIBBLE = { flavor: 'tibble' } as const;

export const isRowwise = (data: Dataset): boolean => data.classes?.includes('rowwise_df') ?? false;
export const isUngrouped = (data: Dataset): boolean => data.groups?.length === 0 && !isRowwise(data);

/** sf's methods keep the geometry column whatever is asked for. */
export const mayKeepGeometry = (call: Call, data: Dataset): boolean =>
  data.classes ? data.classes.includes('sf') : call.isLoaded('sf');

/** Ends a verb whose arguments name a column that surely is not there. `reportingColumns` turns it into a finding. */
export class MissingColumn extends Error {
  constructor(
    readonly column: string,
    readonly fields: Fields,
    readonly formal?: string,
  ) {
    super(`column \`${column}\` does not exist`);
  }
}

export function reportingColumns(call: Call, body: () => Shape): Shape {
  try {
    return body();
  } catch (error) {
    if (!(error instanceof MissingColumn)) throw error;
    const subject = error.formal === undefined ? undefined : call.arg(error.formal);
    const details = { subject, name: error.column, available: listedNames(error.fields) };
    return call.fail('undefined-column', `${error.message} in the data given to \`${call.name}()\``, details);
  }
}

/** The fields, given that a call which needs these columns has completed. */
export function requireColumns(fields: Fields, names: Names, formal?: string): Fields {
  const learnt = names.flatMap((name) => {
    const present = hasField(fields, name);
    if (present === false) throw new MissingColumn(name, fields, formal);
    return present ? [] : { name, shape: fieldShape(fields, name) };
  });
  return setFields(fields, learnt);
}

/** The table that a verb works on. Objects, such as survey designs and lazy tables, have methods of their own. */
export function tableOf(shape: Shape): Dataset | undefined {
  if (shape.kind === 'unknown') return ANY_DATASET;
  return mayBeKind(shape, 'object', 'model') ? undefined : optionOf(shape, 'dataset');
}

export type Transform = (call: Call, data: Dataset) => Shape;

/** A row for a function of a table, which is its first formal. */
export function verb(signature: string, step: StepRule | undefined, transform: Transform): Model {
  const [subject = ''] = signature.split(/[:,]/);
  return {
    signature,
    step,
    wholeUnions: true,
    result(call) {
      const data = tableOf(call.shape(subject));
      return data ? reportingColumns(call, () => transform(call, data)) : call.unknown();
    },
  };
}

/** A table of the same kind with other columns or rows. */
export function rebuilt(data: Dataset, fields: Fields, rows: Interval = data.rows): Dataset {
  const groups = data.groups?.every((name) => hasField(fields, name)) ? data.groups : undefined;
  // Whether a verb keeps a subclass is up to that class.
  const classes =
    data.classes?.length === 0 || isRowwise(data) || data.classes?.[0] === 'sf' ? data.classes : undefined;
  return datasetWith(fields, { rows, flavor: data.flavor, groups, classes });
}

/** Fields of these entries: exact if their order is known and nothing about them is open. */
export function fieldsFrom(entries: readonly Field[], ordered = true, rest: Shape = UNREACHABLE): Fields {
  const names = new Set(entries.map((entry) => entry.name));
  // Clashing or empty names are an error or get repaired.
  if (names.size < entries.length || names.has('')) {
    return looseFields([], joinAll([rest, ...entries.map((entry) => entry.shape)]));
  }
  const exact = ordered && rest.kind === 'unreachable' && entries.every((entry) => !entry.optional);
  return exact ? exactFields(entries) : looseFields(entries, rest);
}

/** The columns of each part, side by side. */
export function sideBySide(...parts: readonly Fields[]): Fields {
  const ordered = parts.every((part) => part.exact);
  const entries = parts.flatMap((part) => part.entries);
  const rest = joinAll(parts.map((part) => part.rest));
  if (ordered) return fieldsFrom(entries);
  // An entry that may be absent leaves its name to another part.
  const sure = new Set(entries.filter((entry) => !entry.optional).map((entry) => entry.name));
  const unsure = entries.filter((entry) => entry.optional && !sure.has(entry.name));
  const named = entries.filter((entry) => !entry.optional);
  if (rest.kind === 'unreachable') return fieldsFrom([...named, ...unsure], false);
  return fieldsFrom(named, false, joinAll([rest, ...unsure.map((entry) => entry.shape)]));
}

export const withoutColumns = (fields: Fields, names: Names): Fields =>
  fieldsFrom(
    fields.entries.filter((entry) => !isAmong(names, entry.name)),
    fields.exact,
    fields.rest,
  );

export const UNKNOWN_COLUMNS: Fields = looseFields([], ANY_COLUMN);

/** Columns of one shape; any number of them when the names are not known. */
export const columnsNamed = (names: Names | undefined, shape: Shape): Fields =>
  names ? fieldsFrom(names.map((name) => ({ name, shape }))) : looseFields([], shape);

export const columnNamed = (name: string | undefined, shape: Shape): Fields =>
  columnsNamed(name === undefined ? undefined : [name], shape);

/** The grouping columns, as the first columns of a summary. */
export function groupColumns({ fields, groups }: Dataset): Fields {
  if (!groups) return UNKNOWN_COLUMNS;
  const shapeOf = (name: string): Shape =>
    findField(fields, name)?.shape ?? (isClosed(fields) ? ANY_COLUMN : fields.rest);
  return fieldsFrom(groups.map((name) => ({ name, shape: shapeOf(name) })));
}

export const withGeometry = (call: Call, data: Dataset, fields: Fields): Fields =>
  mayKeepGeometry(call, data) ? addUnknownFields(fields, call.unknown()) : fields;

/** The rows that are left when a table is cut to one row per group or per distinct value. */
export const distinctRows = ([min, max]: Interval): Interval => [Math.min(min, 1), max];
