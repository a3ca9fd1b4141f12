import { defineStatistics } from '../dialects/fits/callbacks.js';
import { STRINGS } from '../dialects/fits/results.js';
import { saving, tabulating } from '../dialects/output/rows.js';

export default defineStatistics({
  rows: {
    stargazer: saving({
      ...tabulating('..., type:flag, title, out:resource+written, add.lines:not-data, se:not-data', STRINGS),
      effects: ['prints', 'invisible'],
    }),
  },
});
