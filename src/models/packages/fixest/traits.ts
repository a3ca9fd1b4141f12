import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'makes folders': 'etable esttable esttex',
    'named like data': 'panel',
  },
});
