/**
 * What a row's result is written for. Many functions do not check their arguments, and give back something else for a
 * value that they are not meant for. A signature says so with a domain, as in `x:object`, and such a call is unknown.
 */
import { cached, numbersOf, type Option, optionsOf, type Shape } from '../../lattice/index.js';
import type { LibraryFunction } from './model.js';
import { isCells } from './shared/cells.js';
import type { Domain } from './signature.js';

/** Whatever is not known of the cells may fit. */
const mayHold = (value: Option, element: 'string' | 'number'): boolean =>
  isCells(value) && [element, 'any', 'mixed'].includes(value.element);

const mayBeBareNumbers = (value: Option): boolean =>
  isCells(value) && mayHold(value, 'number') && !value.classes?.length;

const MAY_FIT: Readonly<Record<Domain, (value: Option) => boolean>> = {
  object: (value) => !['null', 'vector', 'matrix', 'list', 'dataset'].includes(value.kind),
  table: ({ kind }) => kind === 'dataset',
  list: ({ kind }) => kind === 'list',
  cells: ({ kind }) => kind !== 'list' && kind !== 'dataset',
  text: (value) => mayHold(value, 'string'),
  array: mayBeBareNumbers,
  numbers: (value) => value.kind === 'null' || (value.kind === 'vector' && mayBeBareNumbers(value)),
  number: (value) => value.kind === 'vector' && mayBeBareNumbers(value) && value.length[0] <= 1 && value.length[1] >= 1,
  whole: (value) => numbersOf(value)?.every(Number.isInteger) !== false,
  'not-null': ({ kind }) => kind !== 'null',
};

const formalsWithDomains = cached((row: LibraryFunction) =>
  row.signature.formals.flatMap(({ name, domain }) => (domain ? [{ name, mayFit: MAY_FIT[domain] }] : [])),
);

/**
 * The formal whose argument is surely outside its domain. `givenTo` lists a formal's values, with `undefined` for one
 * that has not been evaluated. Dots with a domain must take something.
 */
export const formalOutsideDomain = (
  row: LibraryFunction,
  givenTo: (formal: string) => readonly (Shape | undefined)[],
): string | undefined =>
  formalsWithDomains(row).find(({ name, mayFit }) => {
    const values = givenTo(name);
    if (values.length === 0) return name === '...';
    return values.some((value) => value && value.kind !== 'unknown' && !optionsOf(value).some(mayFit));
  })?.name;
