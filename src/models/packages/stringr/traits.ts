import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'builds text': 'str_c str_glue',
  },
});
