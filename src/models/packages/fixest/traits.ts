import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'sets defaults of fits': 'setFixest_estimation setFixest_vcov',
    'makes folders': 'etable esttable esttex',
    'names coefficients by terms': 'feols feglm fepois',
    'lists coefficients': 'se pvalue tstat coeftable',
    'named like data': 'panel',
  },
});
