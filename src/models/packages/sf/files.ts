import {
  ANY_COLUMN,
  constant,
  type Dataset,
  type Flavor,
  hasField,
  looseFields,
  openDataset,
  type Shape,
  stringOf,
  truthOf,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import {
  type DataFile,
  readDbase,
  readGeoJson,
  type StoredColumn,
  type StoredTable,
} from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { textColumn } from '../../dialects/files/cells.js';
import { loadedFrom, reader, type Reading } from '../../dialects/files/files.js';
import { endingOf } from '../../dialects/files/paths.js';
import { columnAsStored, datasetOf, readTable, withSyntacticNames } from '../../dialects/files/stored-tables.js';
import { writer } from '../../dialects/files/writers.js';
import { GEOMETRY } from '../../dialects/tidy/geometry.js';
import { definePackage } from '../../model.js';
import type { Load } from '../../operations/read.js';
import { withColumn, withFields } from '../../shared/columns.js';
import { makeName } from '../../shared/names.js';

const PLAIN_OPTIONS = new Set(['quiet', 'stringsAsFactors', 'crs']);
const ONE_GEOMETRY = /\.(shp|geojson)$/i;

/** A folder stands for the shapefile in it that has the layer's name, or for its only one. */
function sourceOf(call: Call, dsn: Shape): Shape {
  const [folder, layer] = [stringOf(dsn), call.string('layer', '')];
  if (folder === undefined || layer === undefined || ONE_GEOMETRY.test(folder)) return dsn;
  const keeps = (name: string): boolean => (layer ? name === `${layer}.shp` : /\.shp$/i.test(name));
  const [only, other] = call.listFiles(dsn, { recursive: false, keeps })?.filter(keeps) ?? [];
  return only === undefined || other !== undefined ? dsn : constant(`${folder.replace(/\/$/, '')}/${only}`);
}

/** `read_sf` keeps names as they are, and `st_read` repairs them. */
function withAttributes(table: StoredTable, flavor: Flavor, strings: Shape): Dataset | undefined {
  const names = table.columns.map(({ name }) => name);
  if (new Set([...names, 'geometry', '']).size < names.length + 2) return undefined;
  const column = (stored: StoredColumn): Shape => (stored.type === 'string' ? strings : columnAsStored(stored));
  const stored = datasetOf(table, { flavor, classes: ['sf'] }, column);
  // Columns of lists are added after the repair.
  const hasLists = table.columns.some(({ name, type }) => type === 'other' && makeName(name) !== name);
  if (flavor === 'data.frame' && hasLists) return undefined;
  return withColumn(flavor === 'tibble' ? stored : withSyntacticNames(stored), 'geometry', GEOMETRY);
}

function layerReading(isShapefile: boolean, flavor: Flavor, asFactor: boolean | null): Reading<Shape> {
  const [key, strings] = [['sf', isShapefile, flavor, asFactor], textColumn(asFactor)];
  const shapefile = (file: DataFile): Shape | undefined => {
    const { columns, liveRows } = readDbase(file);
    // Logical fields were strings before GDAL 3.9.
    const typed = columns.map((column): StoredColumn =>
      column.type === 'bool' ? { ...column, type: 'atomic' } : column,
    );
    return withAttributes({ columns: typed, rows: liveRows }, flavor, strings);
  };
  const geoJson = (file: DataFile): Shape | undefined => {
    const table = readGeoJson(file);
    const data = withAttributes(table, flavor, strings);
    if (!data || (table.isOrdered && !table.mayHaveId)) return data;
    const others = data.fields.entries.filter(({ name }) => !table.mayHaveId || name !== 'id');
    const id = table.mayHaveId ? [{ name: 'id', shape: ANY_COLUMN, optional: !hasField(data.fields, 'id') }] : [];
    return withFields(data, looseFields([...id, ...others], UNREACHABLE));
  };
  const companion = (path: string): string => path.replace(/shp$/i, (ending) => (ending === 'SHP' ? 'DBF' : 'dbf'));
  return isShapefile ? { key, shipped: shapefile, companion } : { key, shipped: geoJson };
}

/** These formats have one geometry, which sf calls `geometry`. In others a layer may have none, and is then a plain table. */
function readLayer(call: Call, dsn: Shape): Load {
  const path = sourceOf(call, dsn);
  const format = ONE_GEOMETRY.exec(endingOf(path))?.[1]?.toLowerCase();
  if (!format || !call.dots.every(({ name }) => PLAIN_OPTIONS.has(name ?? ''))) {
    call.readFile(path);
    return loadedFrom(call, path, openDataset([], { classes: undefined }));
  }
  const flavor = call.name === 'read_sf' ? 'tibble' : 'data.frame';
  const given = call.dots.find(({ name }) => name === 'stringsAsFactors');
  const asFactor = (given ? truthOf(given.shape) : flavor === 'tibble' ? false : call.stringsAsFactors) ?? null;
  const unseen = openDataset({ geometry: GEOMETRY }, { classes: ['sf'], flavor });
  return loadedFrom(call, path, readTable(call, path, layerReading(format === 'shp', flavor, asFactor), unseen));
}

export default definePackage({
  rows: {
    'st_read read_sf': reader('dsn:resource, layer, ...', readLayer),
    'st_write write_sf': writer('obj:data+alias, dsn:resource, layer, ...'),
  },
});
