import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBERS, OBJECT, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'point.in.polygon': returns('point.x, ...', NUMBERS),
    'CRS SpatialPoints SpatialPointsDataFrame SpatialPolygons SpatialPolygonsDataFrame Polygon Polygons': returns(
      '...',
      OBJECT,
    ),
    spTransform: returns('x, ...', OBJECT),
    spDistsN1: returns('pts, ...', NUMBERS),
  },
});
