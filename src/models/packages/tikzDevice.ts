import { device } from '../dialects/output/rows.js';
import { definePackage } from '../model.js';

export default definePackage({ rows: { tikz: device('file') } });
