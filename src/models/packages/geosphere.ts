import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER_MATRIX, NUMBERS, returns, withColumns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'distHaversine distGeo distCosine distVincentySphere distVincentyEllipsoid bearing': returns(
      'p1, p2, ...',
      NUMBERS,
    ),
    distm: returns('x, y, fun', NUMBER_MATRIX),
    'destPoint midPoint': returns('...', withColumns(['lon', 'lat'])),
  },
});
