/** The columns that a table gains when the values of some of its columns become names. */
import {
  allDiffer,
  type Dataset,
  type Distinct,
  type Fields,
  looseFields,
  MAX_LISTED,
  type Names,
  type Shape,
  withOtherNames,
} from '../../../lattice/index.js';
import { boundAt, cellText, sortedValues, type Sorting, spellsPlainly, sureColumn } from '../shared/distinct.js';
import { allKnown } from '../shared/text.js';
import { fieldsFrom } from '../shared/unique-columns.js';

export interface Naming {
  /** The columns whose values give the names. */
  readonly keys: Names | undefined;
  /** `undefined` if it is not known. */
  readonly order: 'appearance' | Sorting | undefined;
  /** What NA is called. */
  readonly missing?: string;
  /** Not all rows count. */
  readonly partial?: boolean;
  /** The names, in order, for these combinations of the keys' values. */
  readonly names: (combinations: readonly Names[]) => Names | undefined;
}

interface Key {
  readonly texts: Names;
  readonly occur: Distinct['occur'];
}

function keyOf(data: Dataset, name: string, { order, missing = 'NA' }: Naming): Key | undefined {
  const column = sureColumn(data, name);
  const bound = spellsPlainly(column) ? boundAt(column, data.rows) : undefined;
  if (!column || !bound) return undefined;
  const isNumber = column.kind === 'vector' && column.element === 'number';
  const isExact = bound.occur !== 'some';
  const appearing = bound.occur === 'in order' ? bound.values : undefined;
  const ordered = order === 'appearance' ? appearing : isExact && order && sortedValues(column, bound, order);
  const values = ordered || (isExact ? bound.values : [...bound.values, null, ...(isNumber ? ['NaN'] : [])]);
  const texts = allKnown(values.map((value) => (value === null ? missing : (cellText(value) ?? undefined))));
  // Each package has its own repair for an empty name.
  if (!texts || texts.includes('')) return undefined;
  return { texts, occur: ordered ? 'in order' : isExact ? 'all' : 'some' };
}

/**
 * Exact where every value is known to occur. Otherwise the names are a bound that is never listed, since a value that
 * may be no column's name must not be shown.
 */
export function wideColumns(data: Dataset, naming: Naming | undefined, cells: Shape): Fields {
  const open = looseFields([], cells);
  // A method of sf may keep the geometry besides.
  const keys = naming && !data.classes?.includes('sf') && allKnown(naming.keys?.map((key) => keyOf(data, key, naming)));
  if (!naming || !keys || keys.length === 0) return open;
  if (keys.reduce((count, { texts }) => count * texts.length, 1) > MAX_LISTED) return open;
  const combinations = keys.reduce<Names[]>(
    (heads, { texts }) => heads.flatMap((head) => texts.map((text) => [...head, text])),
    [[]],
  );
  const names = naming.names(combinations);
  if (!names) return open;
  // Which values of two columns meet in a row is not known.
  const varying = keys.filter(({ texts }) => texts.length > 1);
  if (naming.partial || varying.length > 1 || keys.some(({ occur }) => occur === 'some'))
    return !allDiffer(names) ? open : withOtherNames(open, names);
  return fieldsFrom(
    names.map((name) => ({ name, shape: cells })),
    varying.every(({ occur }) => occur === 'in order'),
  );
}
