import { matrix, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { extending, OBJECT, returns, SERIES, someFrame } from '../../dialects/fits/results.js';

/** sf's verbs give a table for a table, and a geometry for a geometry. */
const ofFeatures =
  (table: (data: Shape) => Shape) =>
  (call: Call): Shape => {
    const features = call.shape('x');
    return features.kind === 'dataset' ? table(features) : call.unknown();
  };

export default defineStatistics({
  rows: {
    st_as_sf: { ...returns('x, ...', someFrame()), step: { kind: 'data-mutate', anyObject: true } },
    'st_transform st_set_crs st_make_valid st_buffer st_centroid st_simplify': {
      ...returns('x, ...', ofFeatures(extending)),
      step: { kind: 'data-mutate', anyObject: true },
    },
    st_drop_geometry: {
      ...returns(
        'x, ...',
        ofFeatures(() => someFrame()),
      ),
      step: { kind: 'data-select', anyObject: true },
    },
    'st_join st_intersection': {
      ...returns(
        'x, y, ...',
        ofFeatures(() => someFrame()),
      ),
      step: { kind: 'data-join', anyObject: true },
    },
    st_coordinates: returns('x, ...', matrix('any')),
    'st_area st_length': returns('x, ...', SERIES),
    st_bbox: returns('obj, ...', SERIES),
    'st_crs st_geometry st_sfc': returns('...', OBJECT),
  },
});
