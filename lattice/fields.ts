/** Building and reading the members of lists and the columns of datasets. */
import { MAX_MEMBERS, MAX_NESTED, MAX_TEXT } from './bounds.js';
import { cached } from './cached.js';
import { sameItems } from './domain.js';
import { positionOfField } from './positions.js';
import { type Field, type Fields, type Names, type Shape, unknown, UNREACHABLE } from './shape.js';

export const UNKNOWN_MEMBER = unknown('a member that is not known');
const TOO_LARGE = unknown('nested too deeply to track');

export const OPEN_FIELDS: Fields = { entries: [], exact: false, rest: UNKNOWN_MEMBER, weight: 1, depth: 1 };
/** What is left of more members than can be tracked. */
export const TOO_WIDE: Fields = { ...OPEN_FIELDS, rest: unknown('one of too many columns or members to track') };
export const NO_FIELDS: Fields = { entries: [], exact: true, rest: UNREACHABLE, weight: 1, depth: 1 };

function measure(shape: Shape, what: 'weight' | 'depth'): number {
  switch (shape.kind) {
    case 'union':
      return shape.options.reduce((most, option) => Math.max(most, measure(option, what)), 0);
    case 'model':
    case 'object':
      return Math.max(shape.fields[what], shape.attributes[what]);
    case 'list':
    case 'dataset':
      return what === 'depth' ? shape.fields.depth : shape.fields.weight;
    default:
      return 0;
  }
}

/** How many shapes it holds, at any depth. */
export const weightOfShape = (shape: Shape): number => measure(shape, 'weight');

/** The shape with whatever lies more than `levels` containers deep forgotten. */
export function truncate(shape: Shape, levels: number): Shape {
  if (measure(shape, 'depth') <= levels) return shape;
  if (levels <= 0) return TOO_LARGE;
  if (shape.kind === 'union') {
    return { ...shape, options: shape.options.map((option) => truncate(option, levels) as typeof option) };
  }
  if (!('fields' in shape)) return shape;
  const cut = (fields: Fields): Fields => mapFields(fields, (member) => truncate(member, levels - 1));
  if ('attributes' in shape) return { ...shape, fields: cut(shape.fields), attributes: cut(shape.attributes) };
  return { ...shape, fields: cut(shape.fields) };
}

function build(entries: readonly Field[], exact: boolean, rest: Shape): Fields {
  let weight = 1 + measure(rest, 'weight');
  let inner = measure(rest, 'depth');
  let text = 0;
  let widest = entries.length;
  for (const { name, shape } of entries) {
    weight++;
    text += name.length > MAX_TEXT.string ? Infinity : name.length;
    if (shape.kind === 'vector') continue;
    weight += measure(shape, 'weight');
    inner = Math.max(inner, measure(shape, 'depth'));
    if (shape.kind === 'dataset') widest = Math.max(widest, shape.fields.entries.length);
  }
  // Any names that were kept would only double again.
  if (entries.length > MAX_MEMBERS || text > MAX_TEXT.record) return TOO_WIDE;
  const fields = { entries, exact, rest, weight, depth: inner + 1 };
  const tooLarge = inner >= MAX_NESTED.levels || (weight > MAX_NESTED.parts + 2 * widest && inner > 0);
  if (!tooLarge) return fields;
  const cut = cached((member: Shape) => truncate(member, inner - 1));
  return mapFields(fields, cut);
}

/** These members and no others, in this order. */
export const exactFields = (entries: readonly Field[]): Fields => build(entries, true, UNREACHABLE);

/** Members with distinct, non-empty names in any order, and any number of others of the shape `rest`. */
export const looseFields = (entries: readonly Field[], rest: Shape): Fields => build(entries, false, rest);

export function mapFields(fields: Fields, change: (shape: Shape, name: string | undefined) => Shape): Fields {
  const entries = fields.entries.map((entry) => {
    const shape = change(entry.shape, entry.name);
    return shape === entry.shape ? entry : { ...entry, shape };
  });
  const rest = isClosed(fields) ? UNREACHABLE : change(fields.rest, undefined);
  if (rest === fields.rest && sameItems(entries, fields.entries)) return fields;
  return withOtherNames(build(entries, fields.exact, rest), fields.otherNames);
}

/** Bounds the names of the members that are not listed, or lifts that bound. */
export const withOtherNames = (fields: Fields, otherNames: Names | undefined): Fields =>
  otherNames === fields.otherNames || isClosed(fields) || fields === TOO_WIDE ? fields : { ...fields, otherNames };

/** Whether a member that is not listed may have the name. */
export const mayHaveOther = (fields: Fields, name: string): boolean =>
  !isClosed(fields) && (fields.otherNames?.includes(name) ?? true);

/** No member exists but those listed, though some may be optional and their order open. */
export const isClosed = (fields: Fields): boolean => fields.rest.kind === 'unreachable';

export function findField(fields: Fields, name: string): Field | undefined {
  const at = positionOfField(fields, name);
  return at < 0 ? undefined : fields.entries[at];
}

/** Whether a member of that name exists; `undefined` when it may. */
export function hasField(fields: Fields, name: string): boolean | undefined {
  const entry = findField(fields, name);
  if (entry) return entry.optional ? undefined : true;
  return mayHaveOther(fields, name) ? undefined : false;
}

/** The member's shape, given that it exists. */
export const fieldShape = (fields: Fields, name: string): Shape => findField(fields, name)?.shape ?? fields.rest;

/** All names in order, where they are known exactly. */
export const exactNames = (fields: Fields): string[] | undefined =>
  fields.exact ? fields.entries.map((entry) => entry.name) : undefined;

/** The names of all listed members. Findings on one table share them. */
export const listedNames = cached((fields: Fields): Names => fields.entries.map(({ name }) => name).filter(Boolean));

/** The names that are surely there. */
export const certainNames = (fields: Fields): string[] =>
  fields.entries.filter((entry) => !entry.optional).map((entry) => entry.name);
