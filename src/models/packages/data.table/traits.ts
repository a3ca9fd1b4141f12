import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'labels by variable': 'data.table CJ',
    'stacks a list': 'rbindlist',
    'tracks values': `[.data.table data.table as.data.table setDT setDF copy setnames setcolorder fread
      merge.data.table melt melt.data.table dcast dcast.data.table`,
    'moves values': 'setkey setkeyv setorder setorderv',
    'tests for values': '%chin%',
    'updates columns': ':= let',
  },
});
