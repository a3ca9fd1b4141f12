import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'probes for a name': 'existsFunction',
    'only a prefix': 'is as new',
  },
});
