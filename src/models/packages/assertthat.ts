import { scalar } from '../../../lattice/index.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    assert_that: {
      signature: '...:lazy, msg:lazy, *',
      result: scalar('bool'),
      intrinsic: 'assert_that',
      effects: ['throws'],
    },
  },
});
