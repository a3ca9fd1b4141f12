import { inheriting } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';
import { arranging, part, plotting } from '../dialects/output/ggplot.js';
import { combine, drawing, saving } from '../dialects/output/rows.js';

const MAP = inheriting(['tmap']);

export default defineStatistics({
  rows: {
    'tm_shape qtm': plotting('shp:data, ...', MAP),
    [combine(
      'tm',
      `add_legend basemap borders bubbles compass credits dots facets fill graticules grid layout lines polygons raster rgb
      scale_bar scalebar symbols text title`,
    )]: returns('...', MAP),
    [combine('tm', 'legend pos_in pos_out scale scale_categorical scale_continuous scale_intervals')]: part(),
    '+.tmap': { ...returns('e1, e2', MAP), step: { kind: 'plot' } },
    tmap_arrange: arranging('...', OBJECT),
    tmap_save: saving({
      ...drawing('tm, filename:resource+written, ...'),
      step: { kind: 'plot', figure: 'saves', subject: 'tm' },
    }),
    'tmap_mode tmap_options': { signature: '...', effects: ['configures', 'invisible'] },
  },
});
