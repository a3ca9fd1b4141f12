import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    'groundhog.library': {
      signature: 'package:quoted, date, ...',
      intrinsic: 'library',
      effects: ['scope', 'invisible'],
    },
  },
});
