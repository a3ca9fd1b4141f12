import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'builds text': 'glue',
  },
});
