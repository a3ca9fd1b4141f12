import { converting, sameElements } from '../../dialects/files/conversions.js';
import { definePackage } from '../../model.js';

export default definePackage({
  reexports: { forcats: ['as_factor'] },
  rows: {
    'zap_labels zap_label zap_formats zap_missing zap_widths': converting('x, ...', sameElements),
    labelled: converting('x, *', sameElements),
  },
});
