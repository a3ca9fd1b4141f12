import { device } from '../dialects/output/rows.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: { 'CairoPNG CairoJPEG CairoTIFF': device('filename'), 'CairoPDF CairoSVG CairoPS': device('file') },
});
