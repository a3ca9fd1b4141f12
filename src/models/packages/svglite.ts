import { orNull, scalar } from '../../../lattice/index.js';
import { device } from '../dialects/output/rows.js';
import { definePackage } from '../model.js';

export default definePackage({ rows: { svglite: device('filename', orNull(scalar('bool'))) } });
