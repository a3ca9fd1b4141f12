import { openDataset, type Shape, UNKNOWN_MEMBER } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';
import { GEOMETRY } from '../dialects/tidy/geometry.js';

/** The columns come with the release of the maps. */
const map = (call: Call): Shape =>
  call.string('returnclass', 'sf') === 'sf'
    ? openDataset({ geometry: GEOMETRY }, { flavor: 'data.frame', classes: ['sf'] }, UNKNOWN_MEMBER)
    : OBJECT;

export default defineStatistics({
  traits: { 'unsafe to try': 'ne_countries ne_states ne_coastline' },
  secondary: true,
  rows: {
    'ne_countries ne_states ne_coastline': returns('..., returnclass:flag', map),
  },
});
