/** The attributes of a GeoJSON feature collection (RFC 7946), as GDAL types them. */
import { exactly } from '../../../lattice/index.js';
import type { DataFile } from '../data-file.js';
import { type JsonKind, type JsonOutline, readJson } from './json.js';
import { DataProblem } from './problem.js';
import type { StoredTable, StoredType } from './table.js';

export interface GeoJsonFile extends StoredTable {
  /** False where features differ in their properties, or some hold lists: the order is then the reader's choice. */
  readonly isOrdered: boolean;
  /** Features have identifiers, which may become a column. */
  readonly mayHaveId: boolean;
}

function typeOf({ kinds }: JsonOutline): StoredType {
  const holdsOnly = (...allowed: JsonKind[]): boolean =>
    [...kinds].every((kind) => kind === 'null' || allowed.includes(kind));
  if (kinds.has('array') || kinds.has('object')) return 'other';
  if (holdsOnly('string', 'missing-text')) return 'string';
  return holdsOnly('number') ? 'number' : holdsOnly('bool') ? 'bool' : 'atomic';
}

export function readGeoJson(file: DataFile): GeoJsonFile {
  const features = readJson(file).members.get('features')?.items;
  const properties = features?.members.get('properties');
  if (!features || !properties || features.kinds.size > 1 || !features.members.has('geometry')) {
    throw new DataProblem('is no GeoJSON collection of features');
  }
  const columns = [...properties.members].map(([name, values]) => ({ name, type: typeOf(values) }));
  return {
    columns,
    rows: exactly(features.count),
    isOrdered: properties.keys !== null && columns.every(({ type }) => type !== 'other'),
    mayHaveId: features.members.has('id'),
  };
}
