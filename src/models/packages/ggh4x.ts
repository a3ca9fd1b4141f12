import { listOf, oneOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';
import { decorating, faceting, part } from '../dialects/output/ggplot.js';

export default defineStatistics({
  attaches: ['ggplot2'],
  rows: {
    'facet_wrap2 facet_nested_wrap facet_manual': faceting('facets'),
    'facet_grid2 facet_nested': faceting('rows', 'cols'),
    'facetted_pos_scales force_panelsizes': decorating(),
    'strip_themed strip_nested strip_vanilla': part(),
    'elem_list_rect elem_list_text': returns('...', oneOf(listOf(), OBJECT)),
  },
});
