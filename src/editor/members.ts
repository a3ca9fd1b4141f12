/** The names that a value has: columns, members, and the names of a matrix's columns or a vector's elements. */
import {
  cached,
  type Field,
  type Fields,
  findField,
  hasField,
  type Option,
  optionsOf,
  printShape,
  scalar,
  type Shape,
  toPublic,
  withoutPrivate,
} from '../../lattice/index.js';

export const knownOptions = (shape: Shape | undefined): readonly Option[] =>
  !shape || shape.kind === 'unknown' ? [] : optionsOf(shape);

export const isTable = (shape: Shape | undefined): boolean =>
  knownOptions(shape).some(({ kind }) => kind === 'dataset');

/** Those that may be shown. */
export const membersOf = (shape: Shape): readonly Field[] =>
  knownOptions(withoutPrivate(shape)).flatMap((option): readonly Field[] => {
    if ('fields' in option) return option.fields.entries.filter(({ name }) => name !== '');
    if (option.kind !== 'matrix' && option.kind !== 'vector') return [];
    const names = (option.kind === 'matrix' ? option.columnNames : option.names) ?? [];
    const element = scalar(option.element === 'mixed' ? 'any' : option.element);
    return names.filter(Boolean).map((name) => ({ name, shape: element }));
  });

export const lists = (shape: Shape | undefined, name: string): boolean =>
  knownOptions(shape).some((option) => {
    if ('fields' in option) return findField(option.fields, name) !== undefined;
    const names = option.kind === 'matrix' ? option.columnNames : option.kind === 'vector' ? option.names : [];
    return names?.includes(name) === true;
  });

const containersIn = cached(({ entries, rest }: Fields) =>
  [rest, ...entries.map(({ shape }) => shape)].filter((shape) =>
    knownOptions(shape).some((option) => 'fields' in option),
  ),
);

/** Whether it lists the name, or something inside it does: a list of tables, a fit that remembers its data. */
export function holds(shape: Shape | undefined, name: string): boolean {
  if (lists(shape, name)) return true;
  return knownOptions(shape).some(
    (option) =>
      'fields' in option &&
      [option.fields, ...('attributes' in option ? [option.attributes] : [])].some((fields) =>
        containersIn(fields).some((inner) => holds(inner, name)),
      ),
  );
}

/** It may be a table with such a column, though none is known. */
export const mayHide = (shape: Shape | undefined, name: string): boolean =>
  shape === undefined ||
  shape.kind === 'unknown' ||
  knownOptions(shape).some((option) => option.kind === 'dataset' && hasField(option.fields, name) === undefined);

/** In a word or two, and without any value. */
export function typeOf(shape: Shape): string {
  const options = knownOptions(withoutPrivate(shape));
  if (options.length === 0 || options.some((option) => option.kind === 'vector' && option.element === 'any')) {
    return options.length === 1 ? 'vector' : 'any type';
  }
  const names = options.map((option) =>
    option.kind === 'vector' ? option.element : option.kind === 'list' ? 'list' : printShape(toPublic(option), 2),
  );
  return names.join(' | ');
}
