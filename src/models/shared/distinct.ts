/** A column's distinct values as text, and in sorted order. */
import {
  type CellValue,
  type Dataset,
  type Distinct,
  distinctAmong,
  distinctOf,
  fieldShape,
  hasField,
  type Interval,
  isPrivate,
  mapFields,
  PRIVATE,
  type Shape,
  someOf,
  withDistinct,
} from '../../../lattice/index.js';
import { allKnown, numberText } from './text.js';

/** The values that a vector may hold. A factor's levels bound them too. */
export function boundOf(shape: Shape | undefined): Distinct | undefined {
  const own = distinctOf(shape);
  if (own || shape?.kind !== 'vector' || shape.element !== 'factor' || !shape.levels) return own;
  return { values: shape.levels, occur: 'some', shown: !isPrivate(shape, PRIVATE.levels) };
}

/** The same for a vector of this length, so that it holds without the proviso for an empty one. */
export function boundAt(shape: Shape | undefined, [least]: Interval): Distinct | undefined {
  const bound = boundOf(shape);
  return bound && least === 0 ? someOf(bound) : bound;
}

/** A column that is surely there. */
export const sureColumn = ({ fields }: Dataset, name: string | undefined): Shape | undefined =>
  name !== undefined && hasField(fields, name) ? fieldShape(fields, name) : undefined;

export const cellText = (value: CellValue): string | null | undefined =>
  typeof value === 'number' ? numberText(value) : value;

/** A class may have its own way of turning into text. */
export const spellsPlainly = (shape: Shape | undefined): boolean =>
  shape?.kind === 'vector' && (shape.element === 'factor' || shape.classes?.length === 0);

/** The values of what `as.character` or `factor` makes of a vector. */
export function distinctTexts(shape: Shape): Distinct | undefined {
  const own = spellsPlainly(shape) ? distinctOf(shape) : undefined;
  const values = allKnown(own?.values.map(cellText));
  // NaN may be among numbers that are only bounded, and has a text.
  const mayBeNaN = own?.occur === 'some' && shape.kind === 'vector' && shape.element === 'number';
  return own && values && { ...own, values: mayBeNaN ? [...values, 'NaN'] : values };
}

/** A column of these strings, which the code or a table's names spell. */
export const holdingTexts = (column: Shape, texts: readonly string[] | undefined): Shape =>
  texts?.length ? withDistinct(column, distinctAmong(texts, true)) : column;

/** The table with new values for some columns; `undefined` leaves one as it is. */
export function withColumnValues(
  data: Dataset,
  valuesOf: (name: string, column: Shape) => Distinct | undefined,
): Dataset {
  // Of columns with one name, only the first goes by it.
  const met = new Set<string>();
  const fields = mapFields(data.fields, (column, name) => {
    const isFirst = name !== undefined && met.size < met.add(name).size;
    const values = isFirst && hasField(data.fields, name) ? valuesOf(name, column) : undefined;
    return values ? withDistinct(column, values) : column;
  });
  return fields === data.fields ? data : { ...data, fields };
}

const SORTED_ALIKE = [/^[a-z0-9]*$/, /^[A-Z0-9]*$/, /^[A-Z][a-z0-9]*$/];
let collators: readonly Intl.Collator[] | undefined;

/** R sorts by the locale, so an order is claimed only where C and English agree on it. */
export function isSortedEverywhere(inC: readonly string[]): boolean {
  if (SORTED_ALIKE.some((style) => inC.every((text) => style.test(text)))) return true;
  collators ??= [true, false].map((ignorePunctuation) => new Intl.Collator('en', { ignorePunctuation }));
  return collators.every((rules) => inC.every((text, i) => i === 0 || rules.compare(inC[i - 1] ?? '', text) < 0));
}

/** data.table sorts by bytes and puts NA first; all others go by the locale and put it last. */
export type Sorting = 'bytes' | 'locale';

/** A column's values as they are sorted; `undefined` where that is in doubt. */
export function sortedValues(column: Shape, { values }: Distinct, by: Sorting): readonly CellValue[] | undefined {
  const present = values.filter((value) => value !== null);
  const sorted = (): readonly CellValue[] | undefined => {
    if (present.length < 2) return present;
    if (column.kind === 'vector' && column.element === 'factor')
      return column.levels?.filter((level) => present.includes(level));
    if (typeof present[0] === 'number') return present.toSorted((a, b) => Number(a) - Number(b));
    const texts = present.map(String).sort();
    return texts.every((text) => /^[ -~]*$/.test(text)) && (by === 'bytes' || isSortedEverywhere(texts))
      ? texts
      : undefined;
  };
  const [own, missing] = [sorted(), values.filter((value) => value === null)];
  return own && (by === 'bytes' ? [...missing, ...own] : [...own, ...missing]);
}

/** The table after it is sorted by this column first. Its values must already be in any order. */
export const sortedByColumn = (data: Dataset, key: string | undefined, by: Sorting): Dataset =>
  withColumnValues(data, (name, column) => {
    const own = name === key ? distinctOf(column) : undefined;
    const values = own?.occur === 'all' ? sortedValues(column, own, by) : undefined;
    return own && values && { ...own, values, occur: 'in order' };
  });
