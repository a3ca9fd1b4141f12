/** The rows and columns of a table that an index picks. */
import {
  addUnknownFields,
  allDiffer,
  ANY_COLUMN,
  anyField,
  type Dataset,
  exactFields,
  exactNames,
  type Fields,
  hasField,
  type Interval,
  join,
  lengthOf,
  listedNames,
  looseFields,
  loosen,
  type Names,
  records,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import { plural } from '../../../project/printable.js';
import type { Call } from '../../call.js';
import { UnmetDemand } from '../../operations/demands.js';
import {
  keepColumns,
  missingColumn,
  subsetted,
  withFieldNames,
  withFields,
  withMissingRows,
  withRows,
} from '../../shared/columns.js';
import { makeUnique } from '../../shared/names.js';
import { positionBeyond } from './failures.js';
import { mayPick, namesIn, pick, pickedCount, positionsOf, type Subscript } from './subscript.js';

function pickedFields({ fields }: Dataset, index: Subscript, count: Interval): Fields {
  if (index.kind === 'all') return fields;
  const entries = fields.exact ? pick(fields.entries, positionsOf(index, count, exactNames(fields))) : undefined;
  if (entries) return exactFields(entries);
  // Repeats get new names, except under a logical or negative index.
  const once = index.kind === 'bool' || index.values?.every((value) => Number(value) <= 0) === true;
  const candidates = loosen(fields).entries.filter(({ name }) => mayPick(index, name));
  // A position may pass over a column, and pick a later one of its name that is not listed.
  const later = index.kind === 'string' ? UNREACHABLE : loosen(fields).rest;
  const optional = candidates.map((entry) => ({ ...entry, shape: join(entry.shape, later), optional: true }));
  return looseFields(optional, once ? loosen(fields).rest : anyField(fields));
}

/** Picking columns of a base data frame makes repeated names unique. */
export function withUniqueNames(data: Dataset): Dataset {
  const { fields, flavor } = data;
  const names = exactNames(fields);
  if (!names || allDiffer(names) || flavor === 'tibble' || flavor === 'data.table') return data;
  const unique = withFieldNames(fields, makeUnique(names));
  return { ...data, fields: flavor ? unique : records.join(fields, unique) };
}

/** The columns that an index picks. */
export function selectColumns(data: Dataset, index: Subscript): Dataset {
  if (index.kind === 'all') return subsetted(data);
  const names = namesIn(index);
  const picked = names ? keepColumns(data, names).fields : pickedFields(data, index, lengthOf(data));
  let { fields } = withUniqueNames({ ...data, fields: picked });
  // A spatial table keeps its geometry column whatever is picked.
  if (data.classes?.includes('sf')) fields = addUnknownFields(fields, ANY_COLUMN);
  const grouped = data.groups?.every((name) => hasField(fields, name));
  return { ...subsetted(data), fields, groups: grouped ? data.groups : undefined };
}

/** The rows that an index picks. NA and a position past the end pick one that does not exist. */
export function selectRows(data: Dataset, index: Subscript): Dataset {
  const exist =
    index.kind === 'all' ||
    (index.kind === 'number' && index.values?.every((at) => Number(at) <= data.rows[0])) ||
    (index.kind === 'bool' && index.values !== undefined && index.values.length <= data.rows[0]);
  const picked = withRows(data, pickedCount(index, data.rows));
  return exist ? picked : withFields(picked, withMissingRows(picked.fields));
}

export function columnsExist(data: Dataset, names: Names): UnmetDemand | undefined {
  const name = missingColumn(data, names);
  if (name === undefined) return undefined;
  return new UnmetDemand('undefined-column', `the data has no column \`${name}\``, {
    name,
    available: listedNames(data.fields),
  });
}

/** What an index of columns needs. */
export function picksColumns(call: Call, data: Dataset, index: Subscript): UnmetDemand | undefined {
  const count = lengthOf(data)[1];
  const beyond = positionBeyond(index, count);
  // Base R lets a logical index pass whose surplus is all FALSE.
  const selectsSurplus = data.flavor === 'tibble' || index.values?.slice(count).includes(true) === true;
  if (index.kind === 'bool' && index.matrix === false && index.length[0] > Math.max(count, 1)) {
    const message = `a condition of length ${index.length[0]} picks among ${plural(count, 'column')}`;
    if (selectsSurplus) return new UnmetDemand('undefined-column', message);
    if (!index.values) call.warn('undefined-column', message);
  }
  if (beyond === undefined) return columnsExist(data, namesIn(index) ?? []);
  return new UnmetDemand(
    'undefined-column',
    `column ${String(beyond)} is asked for, but the data has ${plural(count, 'column')}`,
  );
}

/** The names of the columns that an index picks, in its order. */
export function pickedNames(data: Dataset, index: Subscript): Names | undefined {
  const names = exactNames(data.fields);
  return index.kind === 'all' ? names : (namesIn(index) ?? pick(names, positionsOf(index, lengthOf(data), names)));
}
