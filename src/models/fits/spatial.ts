/** Trend surfaces and point patterns (spatial), and simple features (sf). */
import { matrix, oneOf, openList, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { PackageModel } from '../model.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { drawing } from './output.js';
import {
  each,
  extending,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  random,
  returns,
  SERIES,
  someFrame,
} from '../dialects/fits/results.js';

const POINTS = openList(each('x y', NUMBERS));
const SURFACE = openList({ ...each('x y', NUMBERS), z: NUMBER_MATRIX });

/** sf's verbs give a table for a table, and a geometry for a geometry. */
const ofFeatures =
  (table: (data: Shape) => Shape) =>
  (call: Call): Shape => {
    const features = call.shape('x');
    return features.kind === 'dataset' ? table(features) : call.unknown();
  };

export const spatialModels: readonly PackageModel[] = [
  {
    name: 'spatial',
    rows: {
      'surf.ls surf.gls': estimator('np, ...', fit(undefined, { beta: NUMBERS })),
      'trmat prmat semat': returns('obj, ...', SURFACE),
      'correlogram variogram': drawing('krig, ...', POINTS),
      'expcov gaucov sphercov': returns('r, ...', oneOf(NUMBERS, NUMBER_MATRIX)),
      ppinit: returns('file, ...', POINTS),
      Kfn: returns('pp, ...', POINTS),
      'Psim SSI Strauss': random(returns('n, ...', POINTS)),
      Kenvl: returns('fs, nsim, ...:lazy', openList(each('x lower upper aver', NUMBERS))),
      Kaver: returns('fs, nsim, ...:lazy', POINTS),
    },
  },
  {
    name: 'sf',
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
  },
];
