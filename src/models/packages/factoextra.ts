import { object } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { each, NUMBERS_OR_MATRIX, returns } from '../dialects/fits/results.js';
import { plotting } from '../dialects/output/ggplot.js';
import { combine } from '../dialects/output/rows.js';

export default defineStatistics({
  secondary: true,
  rows: {
    [`fviz_eig fviz_screeplot fviz_contrib fviz_cos2 ${combine('fviz_pca', 'ind var biplot')}`]: plotting('X, ...'),
    fviz_cluster: plotting('object, ...'),
    'get_pca_ind get_pca_var': returns('res.pca', object(undefined, each('coord cos2 contrib', NUMBERS_OR_MATRIX))),
  },
});
