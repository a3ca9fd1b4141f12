/** What all verbs share: their input, and the table that they give back. */
import {
  ANY_COLUMN,
  ANY_DATASET,
  atMost,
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
import { mayBeDataTable } from '../../shared/columns.js';
import { fieldsFrom, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';
import { geometryIn, geometryOf, inAnyOrderUnlessLast, isFeatures } from './geometry.js';

export const ROWWISE: Names = ['rowwise_df'];
export const FRAME = { flavor: 'data.frame' } as const;
export const TIBBLE = { flavor: 'tibble' } as const;

export const isRowwise = (data: Dataset): boolean => data.classes?.includes('rowwise_df') ?? false;
export const isUngrouped = (data: Dataset): boolean => data.groups?.length === 0 && !isRowwise(data);

/** The table that a verb works on. Objects, such as survey designs and lazy tables, have methods of their own. */
export function tableOf(shape: Shape): Dataset | undefined {
  if (shape.kind === 'unknown') return ANY_DATASET;
  return mayBeKind(shape, 'object', 'model') ? undefined : optionOf(shape, 'dataset');
}

/** A table of the same kind with other columns or rows. */
export function rebuilt(data: Dataset, fields: Fields, rows: Interval = data.rows): Dataset {
  const groups = data.groups?.every((name) => hasField(fields, name)) ? data.groups : undefined;
  // Whether a verb keeps a subclass is up to that class.
  const classes = data.classes?.length === 0 || isRowwise(data) ? data.classes : undefined;
  // A data.table without columns has no rows either.
  const mayVanish = mayBeDataTable(data) && fields.entries.every(({ optional }) => optional);
  const details = { rows: mayVanish ? atMost(rows) : rows, flavor: data.flavor, groups, classes };
  if (!isFeatures(data)) return datasetWith(fields, details);
  const staysFeatures = geometryIn(fields) !== undefined || geometryOf(data) === undefined;
  return datasetWith(inAnyOrderUnlessLast(fields), { ...details, classes: staysFeatures ? data.classes : undefined });
}

/** The grouping columns, as the first columns of a summary. */
export function groupColumns({ fields, groups }: Dataset): Fields {
  if (!groups) return UNKNOWN_COLUMNS;
  const shapeOf = (name: string): Shape =>
    findField(fields, name)?.shape ?? (isClosed(fields) ? ANY_COLUMN : fields.rest);
  return fieldsFrom(groups.map((name) => ({ name, shape: shapeOf(name) })));
}

/** The rows that are left when a table is cut to one row per group or per distinct value. */
export const distinctRows = ([min, max]: Interval): Interval => [Math.min(min, 1), max];

export function ungrouped(data: Dataset): Dataset {
  const classes = isRowwise(data) ? data.classes?.filter((name) => name === 'sf') : data.classes;
  return { ...data, groups: [], classes, identities: undefined };
}
