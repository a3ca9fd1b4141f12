import { oneOf, openList } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { each, NUMBER_MATRIX, NUMBERS, random, returns } from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';

const POINTS = openList(each('x y', NUMBERS));
const SURFACE = openList({ ...each('x y', NUMBERS), z: NUMBER_MATRIX });

export default defineStatistics({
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
});
