import { openDataset, type Shape, stringOf } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { opaqueReader } from '../../dialects/files/files.js';
import { writer } from '../../dialects/files/writers.js';
import { GEOMETRY } from '../../dialects/tidy/geometry.js';
import { definePackage } from '../../model.js';

/** These formats have one geometry, which sf calls `geometry`. In others a layer may have none, and is then a plain table. */
function layerOf(call: Call): Shape {
  const dsn = call.shape('dsn');
  const ending = stringOf(dsn) ?? (dsn.kind === 'vector' ? dsn.affixes?.suffix : undefined) ?? '';
  const isPlain = call.dots.every(({ name }) => name === 'quiet' || name === 'stringsAsFactors' || name === 'crs');
  if (!isPlain || !/\.(?:shp|geojson)$/i.test(ending)) return openDataset([], { classes: undefined });
  return openDataset(
    { geometry: GEOMETRY },
    { classes: ['sf'], flavor: call.name === 'read_sf' ? 'tibble' : 'data.frame' },
  );
}

export default definePackage({
  rows: {
    'st_read read_sf': opaqueReader('dsn:resource, layer, ...', layerOf),
    'st_write write_sf': writer('obj:data+alias, dsn:resource, layer, ...'),
  },
});
