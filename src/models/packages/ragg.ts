import { device } from '../dialects/output/rows.js';
import { definePackage } from '../model.js';

export default definePackage({ rows: { 'agg_png agg_jpeg agg_tiff': device('filename') } });
