import { oneOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns, SERIES } from '../dialects/fits/results.js';
import { annotating, onDevice } from '../dialects/output/rows.js';
import type { Rows } from '../model.js';

const gridRows: Rows = {
  unit: returns('x, *', oneOf(SERIES, OBJECT)),
  'unit.c unit.pmax unit.pmin grobWidth grobHeight': returns('...', oneOf(SERIES, OBJECT)),
  'arrow gpar viewport grid.layout textGrob rectGrob linesGrob segmentsGrob nullGrob grobTree gList gTree rasterGrob circleGrob polygonGrob pointsGrob':
    returns('...', OBJECT),
  'grid.draw grid.text grid.rect grid.lines': annotating('...'),
  'grid.newpage pushViewport popViewport upViewport': onDevice('...'),
};

export default defineStatistics({
  traits: {
    'named like data': 'unit',
  },
  rows: gridRows,
});
