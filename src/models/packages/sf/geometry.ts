/** Geometries, their measures and their relations. */
import { ANY_COUNT, ATOMIC, join, matrix, object, scalar, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { GEOMETRY, geometryOf } from '../../dialects/tidy/geometry.js';
import { definePackage, type Model, resultOf } from '../../model.js';
import { inspect } from '../../operations/extract.js';
import { compound } from '../../operations/operation.js';
import { argument } from '../../operations/traced.js';

/** A function of the geometries, whether or not they are in a table. */
const ofGeometry = (formal: string, result: Shape | ((call: Call) => Shape)): Model =>
  compound({ signature: `${formal}, *`, wholeUnions: true }, (call) => {
    const table = argument(call, formal);
    const name = table.shape.kind === 'dataset' ? geometryOf(table.shape) : undefined;
    const cells = name === undefined ? undefined : [name];
    return inspect(call, { table, cells, result: resultOf(result, call) });
  });

/** With a reference system, they have units. */
const MEASURES = vector('number', ANY_COUNT, { classes: undefined });

function relation(call: Call): Shape {
  const sparse = call.flag('sparse', true);
  return sparse === undefined ? call.unknown() : sparse ? object(['sgbp', 'list']) : matrix('bool');
}

function distances(call: Call): Shape {
  const pairwise = call.flag('by_element', false);
  const all = matrix('number', undefined, { classes: undefined });
  return pairwise === undefined ? join(MEASURES, all) : pairwise ? MEASURES : all;
}

export default definePackage({
  rows: {
    st_geometry: ofGeometry('obj', GEOMETRY),
    'st_combine st_as_sfc st_make_grid st_nearest_points': ofGeometry('x', GEOMETRY),
    st_sfc: { signature: '*', result: GEOMETRY },
    // One geometry is its coordinates with a class: a vector, a matrix, or a list of those.
    st_point: { signature: 'x:numbers, *', result: MEASURES },
    'st_linestring st_multipoint': { signature: 'x, *', result: matrix('number', undefined, { classes: undefined }) },
    'st_polygon st_multilinestring st_multipolygon st_geometrycollection': { signature: 'x:list, *', result: object() },
    st_crs: { signature: 'x, ...', result: object() },
    st_coordinates: ofGeometry('x', matrix('any')),
    'st_area st_length st_perimeter': ofGeometry('x', MEASURES),
    st_bbox: ofGeometry('obj', vector('any', ANY_COUNT, { classes: undefined })),
    st_distance: ofGeometry('x', distances),
    [`st_intersects st_disjoint st_touches st_crosses st_within st_contains st_contains_properly st_overlaps st_equals
      st_covers st_covered_by st_is_within_distance`]: ofGeometry('x', relation),
    'st_is_empty st_is_simple st_is st_is_longlat': ofGeometry('x', vector('bool')),
    // With `reason`, it gives text.
    st_is_valid: ofGeometry('x', ATOMIC),
    'st_nearest_feature st_dimension': ofGeometry('x', vector('number')),
    st_geometry_type: ofGeometry('x', vector('factor')),
    st_as_text: ofGeometry('x', vector('string')),
    sf_use_s2: { signature: 'use_s2', effects: ['configures'], result: scalar('bool') },
  },
});
