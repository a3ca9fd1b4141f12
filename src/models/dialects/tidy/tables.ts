/** What all verbs share: their input, and the table that they give back. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_DATASET,
  type Dataset,
  datasetWith,
  type Fields,
  findField,
  hasField,
  type Interval,
  isClosed,
  mayBeKind,
  type Names,
  optionOf,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { meetingDemands } from '../../operations/demands.js';
import { fieldsFrom, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';
import type { StepRule } from '../../step.js';

export const ROWWISE: Names = ['rowwise_df'];
export const FRAME = { flavor: 'data.frame' } as const;
export const TIBBLE = { flavor: 'tibble' } as const;

export const isRowwise = (data: Dataset): boolean => data.classes?.includes('rowwise_df') ?? false;
export const isUngrouped = (data: Dataset): boolean => data.groups?.length === 0 && !isRowwise(data);

/** sf's methods keep the geometry column whatever is asked for. */
export const mayKeepGeometry = (call: Call, data: Dataset): boolean =>
  data.classes ? data.classes.includes('sf') : call.isLoaded('sf');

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
      return data ? meetingDemands(call, () => transform(call, data)) : call.unknown();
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

export function ungrouped(data: Dataset): Dataset {
  const classes = isRowwise(data) ? [] : data.classes;
  return { ...data, groups: [], classes, identities: undefined };
}
