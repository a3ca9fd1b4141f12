/** The columns of two tables that are joined or stacked by their common names. */
import {
  ANY_COLUMN,
  type Field,
  type Fields,
  fieldShape,
  findField,
  hasField,
  isClosed,
  join,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import { fieldsFrom } from '../../shared/unique-columns.js';
import { commonType } from './columns.js';
import { withGaps } from '../../shared/columns.js';

/** A column of one side after a join on all common names. */
export function joinedColumn(entry: Field, other: Fields, combine = commonType): Field {
  const shared = hasField(other, entry.name);
  if (shared === false) return { ...entry, shape: withGaps(entry.shape) };
  const theirs = fieldShape(other, entry.name);
  const alone = join(shared ? UNREACHABLE : entry.shape, entry.optional ? theirs : UNREACHABLE);
  const shape = withGaps(join(combine(entry.shape, theirs), alone));
  return entry.optional && !shared ? { ...entry, shape } : { name: entry.name, shape };
}

/** A join by all common columns gives each name once. */
export function naturalJoin(x: Fields, y: Fields, combine = commonType): Fields {
  const added = y.entries.filter((entry) => !findField(x, entry.name));
  const entries = [
    ...x.entries.map((entry) => joinedColumn(entry, y, combine)),
    ...added.map((entry) => joinedColumn(entry, x, combine)),
  ];
  const rest = isClosed(x) || isClosed(y) ? join(x.rest, y.rest) : join(ANY_COLUMN, join(x.rest, y.rest));
  return fieldsFrom(entries, x.exact && y.exact, withGaps(rest));
}
