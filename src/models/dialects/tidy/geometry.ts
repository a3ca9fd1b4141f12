/** The geometry column of sf's tables, which sticks to them. */
import {
  addUnknownFields,
  constant,
  type Dataset,
  type Fields,
  findField,
  hasField,
  loosen,
  object,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { fieldsFrom, sideBySide, withoutColumns } from '../../shared/unique-columns.js';

/** Its classes depend on what it holds, so an attribute marks it. */
export const GEOMETRY: Shape = object(undefined, undefined, { sfc: constant(true) });

export const isGeometry = (shape: Shape): boolean => shape.kind === 'object' && !!findField(shape.attributes, 'sfc');

export const isFeatures = (data: Dataset): boolean => data.classes?.includes('sf') ?? false;

/** sf's methods keep the geometry column whatever is asked for. */
export const mayKeepGeometry = (call: Call, data: Dataset): boolean =>
  data.classes ? isFeatures(data) : call.isLoaded('sf');

/** The one column that is known to hold geometries, unless another has the usual name. */
export function geometryIn(fields: Fields): string | undefined {
  const [first, second] = fields.entries.filter(({ shape }) => isGeometry(shape));
  const isClear = first && !first.optional && !second;
  return isClear && (first.name === 'geometry' || !findField(fields, 'geometry')) ? first.name : undefined;
}

export const geometryOf = (data: Dataset): string | undefined =>
  isFeatures(data) ? geometryIn(data.fields) : undefined;

/** Which functions move the geometry to the end differs by version, and by the kind of table. */
export function inAnyOrderUnlessLast(fields: Fields): Fields {
  const last = fields.entries.at(-1);
  return last && last.name === geometryIn(fields) ? fields : loosen(fields);
}

/** The columns that a verb has chosen or made, and the geometry. Versions differ in whether some verbs keep it. */
export function withGeometry(call: Call, data: Dataset, fields: Fields, surely = true): Fields {
  if (!mayKeepGeometry(call, data)) return fields;
  const name = geometryOf(data);
  if (name === undefined) return addUnknownFields(fields, call.unknown());
  if (hasField(fields, name)) return fields;
  // Another column of geometries may take its place.
  const optional = !surely || fields.entries.some(({ shape }) => isGeometry(shape));
  return sideBySide(withoutColumns(fields, [name]), fieldsFrom([{ name, shape: GEOMETRY, optional }]));
}
