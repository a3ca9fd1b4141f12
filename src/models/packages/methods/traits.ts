import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'only a prefix': 'is as new',
  },
});
