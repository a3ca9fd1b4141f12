import { datasetWith } from '../../../lattice/index.js';
import { reshape } from '../dialects/tidy/steps.js';
import { definePackage } from '../model.js';
import { UNKNOWN_COLUMNS } from '../shared/unique-columns.js';
/** It names the columns otherwise than reshape2. */
export default definePackage({
  secondary: true,
  reexports: { plyr: ['rename'] },
  rows: {
    melt: {
      signature: 'data, id.vars, measure.vars, ...',
      step: reshape('longer', 'measure.vars'),
      result: datasetWith(UNKNOWN_COLUMNS, { classes: undefined }),
    },
  },
});
