import { ATOMIC, listOf, NULL, openList } from '../../../../lattice/index.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { each, NUMBERS } from '../../dialects/fits/results.js';
import { annotating, drawing } from '../../dialects/output/rows.js';
import type { Rows } from '../../model.js';

const statsRows: Rows = {
  qqnorm: drawing('y, ...', (call) =>
    call.shape('y').kind === 'matrix' ? call.unknown() : openList(each('x y', ATOMIC)),
  ),
  qqplot: drawing('x, y, ...', openList(each('x y', ATOMIC))),
  qqline: annotating('y, ...', NULL),
  'biplot screeplot ts.plot monthplot interaction.plot termplot tsdiag scatter.smooth lag.plot': drawing('...'),
  heatmap: drawing('x, ...', openList(each('rowInd colInd', NUMBERS))),
  'rect.hclust': annotating('tree, ...', listOf()),
};

export default defineStatistics({ rows: statsRows });
