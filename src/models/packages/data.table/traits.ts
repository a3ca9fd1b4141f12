import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'stacks a list': 'rbindlist',
    'updates columns': ':= let',
  },
});
