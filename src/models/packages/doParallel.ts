import { describedRows, doing } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: describedRows('doParallel', {
    'registerDoParallel stopImplicitCluster': doing(undefined, 'configures', 'invisible'),
  }),
  attaches: ['foreach'],
});
