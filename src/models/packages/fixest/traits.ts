import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'makes folders': 'etable esttable esttex',
    'names coefficients by terms': 'feols feglm fepois',
    'lists coefficients': 'se pvalue tstat coeftable',
    'named like data': 'panel',
  },
});
