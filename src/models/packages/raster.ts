/** Rasters are S4 objects, whose layers are not tracked. */
import { ATOMIC, matrix, oneOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER_MATRIX, NUMBERS, OBJECT, returns } from '../dialects/fits/results.js';
import { ofSpatial, SPATIAL_WRITER, spatialSource } from '../dialects/spatial/objects.js';

export default defineStatistics({
  secondary: true,
  traits: { 'named like data': 'raster extent' },
  rows: {
    'raster brick': spatialSource(OBJECT),
    'extent rasterFromXYZ': returns('...', OBJECT),
    projectRaster: returns('from, ...', OBJECT),
    'crop mask resample disaggregate reclassify calc overlay focal rasterize mosaic extend crs<-': ofSpatial(OBJECT),
    'ncell nlayers res xres yres': ofSpatial(NUMBERS),
    'getValues values cellStats': ofSpatial(oneOf(ATOMIC, matrix('any'))),
    rasterToPoints: ofSpatial(oneOf(NUMBER_MATRIX, OBJECT)),
    writeRaster: SPATIAL_WRITER,
  },
});
