/** The columns of tables whose names must differ. */
import {
  ANY_COLUMN,
  exactFields,
  type Field,
  type Fields,
  isAmong,
  joinAll,
  looseFields,
  type Names,
  type Shape,
  UNREACHABLE,
} from '../../../lattice/index.js';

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
