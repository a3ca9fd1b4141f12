import { list } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT } from '../dialects/fits/estimator.js';
import { NUMBER_MATRIX, OBJECT, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'ur.df ur.kpss ur.ers ur.za': returns('y, ...', OBJECT),
    'ur.pp ca.jo': returns('x, ...', OBJECT),
    'ca.po': returns('z, ...', OBJECT),
    cajorls: returns('z, *', list({ rlm: ANY_FIT, beta: NUMBER_MATRIX })),
    'blrtest alrtest': returns('z, ...', OBJECT),
  },
});
