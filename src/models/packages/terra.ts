/** Rasters and vectors are S4 objects, whose layers and attributes are not tracked. */
import { ATOMIC, listOf, matrix, oneOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { resultTable } from '../dialects/fits/result-tables.js';
import {
  byFlag,
  firstClassOf,
  instance,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  returns,
  someFrame,
  STRINGS,
} from '../dialects/fits/results.js';
import { ofSpatial, SPATIAL_WRITER, spatialSource } from '../dialects/spatial/objects.js';

export default defineStatistics({
  secondary: true,
  traits: {
    'named like data': `res ext values mask freq crs buffer xmin xmax ymin ymax ncell
      project cover global terrain`,
  },
  rows: {
    rast: spatialSource(instance('SpatRaster')),
    // Some options give a proxy or an extent.
    vect: spatialSource(OBJECT),
    'c.SpatRaster': returns('x, ...', instance('SpatRaster')),
    ext: returns('x, ...', OBJECT),
    [`crop mask resample disagg classify subst app tapp focal terrain rasterize as.polygons as.points buffer mosaic
      extend trim cover clamp cellSize crs<-`]: ofSpatial(OBJECT),
    // That of a raster is a table of coordinates.
    centroids: ofSpatial((call) => (firstClassOf(call.shape('x')) === 'SpatRaster' ? call.unknown() : OBJECT)),
    project: ofSpatial(oneOf(OBJECT, NUMBER_MATRIX)),
    'ncell nlyr res xres yres xmin xmax ymin ymax cellFromXY': ofSpatial(NUMBERS),
    'xyFromCell crds values': ofSpatial(oneOf(ATOMIC, matrix('any'), someFrame())),
    'global freq': ofSpatial(oneOf(someFrame(), listOf())),
    extract: ofSpatial((call) =>
      call.dots.some(({ name }) => ['bind', 'raw', 'list'].includes(name ?? ''))
        ? call.unknown()
        : oneOf(someFrame(), matrix('any'), listOf()),
    ),
    crs: ofSpatial(oneOf(STRINGS, someFrame())),
    'as.data.frame.SpatRaster': returns(
      'x, ..., xy:flag',
      byFlag('xy', false, resultTable('x, y, ...'), resultTable('...')),
    ),
    'writeRaster writeVector': SPATIAL_WRITER,
  },
});
