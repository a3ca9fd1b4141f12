/** Changes to fields that keep their claims true. */
import { cached } from './cached.js';
import { exactFields, isClosed, looseFields, withOtherNames } from './fields.js';
import { join, joinAll, records } from './order.js';
import { positionOfField, SHORT_LIST } from './positions.js';
import { type Field, type Fields, type Shape, UNREACHABLE } from './shape.js';

export const loosen = (fields: Fields): Fields => records.loosen(fields);

const joinMembers = (fields: Fields): Shape => join(joinAll(fields.entries.map(({ shape }) => shape)), fields.rest);
const joinManyMembers = cached(joinMembers);

/** The shape of an arbitrary member. */
export const anyField = (fields: Fields): Shape =>
  fields.entries.length > SHORT_LIST ? joinManyMembers(fields) : joinMembers(fields);

const withEntries = (fields: Fields, entries: readonly Field[]): Fields =>
  fields.exact ? exactFields(entries) : withOtherNames(looseFields(entries, fields.rest), fields.otherNames);

/** Replaces the member of that name, or appends it. */
export function setField(fields: Fields, name: string, shape: Shape): Fields {
  if (name === '' && !fields.exact) return addUnknownFields(fields, shape);
  const at = positionOfField(fields, name);
  const entry = { name, shape };
  return withEntries(fields, at < 0 ? fields.entries.concat(entry) : fields.entries.with(at, entry));
}

/** `setField` for each in turn, with one copy. A member that is given as optional is so afterwards. */
export function setFields(given: Fields, members: readonly Field[]): Fields {
  if (members.length === 0) return given;
  const fields = members.some(({ optional }) => optional) ? loosen(given) : given;
  const entries = [...fields.entries];
  const appended = new Map<string, number>();
  let unnamed: Shape = UNREACHABLE;
  for (const member of members) {
    const at = appended.get(member.name) ?? positionOfField(fields, member.name);
    if (at >= 0) entries[at] = member;
    else if (member.name !== '') appended.set(member.name, entries.push(member) - 1);
    else if (fields.exact) entries.push(member);
    else unnamed = join(unnamed, member.shape);
  }
  const result = withEntries(fields, entries);
  return unnamed.kind === 'unreachable' ? result : addUnknownFields(result, unnamed);
}

export function removeField(fields: Fields, name: string): Fields {
  const at = positionOfField(fields, name);
  return at < 0 ? fields : withEntries(fields, fields.entries.toSpliced(at, 1));
}

/** Any number of members with unknown names are appended; the existing ones stay as they are. */
export function addUnknownFields(fields: Fields, shape: Shape): Fields {
  const loose = withOtherNames(loosen(fields), undefined);
  const rest = join(loose.rest, shape);
  const anyOptional = loose.entries.some((entry) => entry.optional);
  if (rest === loose.rest && !anyOptional) return loose;
  const entries = loose.entries.map((entry) =>
    entry.optional ? { ...entry, shape: join(entry.shape, shape) } : entry,
  );
  return looseFields(entries, rest);
}

/** Members that are not known by name are replaced or added. `mayBe` rules names out. */
export function setUnknownFields(fields: Fields, shape: Shape, mayBe: (name: string) => boolean = () => true): Fields {
  const loose = loosen(fields);
  const entries = loose.entries.map((entry) =>
    mayBe(entry.name) ? { ...entry, shape: join(entry.shape, shape) } : entry,
  );
  return looseFields(entries, join(loose.rest, shape));
}

/** Any of the members for which `mayGo` holds may have been removed, and the order changed. */
export function removeUnknownFields(fields: Fields, mayGo: (name: string) => boolean = () => true): Fields {
  const loose = loosen(fields);
  const entries = loose.entries.map((entry) => (mayGo(entry.name) ? { ...entry, optional: true } : entry));
  return looseFields(entries, loose.rest);
}

/** The same members under names that are not known. */
export const forgetNames = (fields: Fields): Fields =>
  isClosed(fields) && fields.entries.length === 0 ? fields : looseFields([], anyField(fields));
