import { listOf, orNull } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance, returns, SERIES } from '../dialects/fits/results.js';
import { formulaPlot } from '../dialects/output/graphics.js';
import { onDevice } from '../dialects/output/rows.js';
import type { Rows } from '../model.js';

const TRELLIS = instance('trellis');

const latticeRows: Rows = {
  [`xyplot bwplot densityplot histogram dotplot barchart stripplot qqmath qq levelplot contourplot wireframe cloud splom
    parallelplot`]: formulaPlot('x, data:data, ...:lazy, groups:masked, subset:masked', TRELLIS),
  'panel.xyplot panel.abline panel.lmline panel.loess panel.grid panel.superpose panel.levelplot llines':
    onDevice('...'),
  'update.trellis': returns('object, ...', TRELLIS),
  'equal.count shingle': returns('x:numbers, ...', { ...SERIES, classes: ['shingle'] }),
  'trellis.par.get': returns('name, ...', (call) => (call.has('name') ? orNull(listOf()) : listOf())),
  'trellis.par.set trellis.device': { signature: '...', effects: ['configures', 'draws-graphics', 'invisible'] },
};

export default defineStatistics({ rows: latticeRows });
