import { definePackage } from '../model.js';

export default definePackage({
  traits: {
    catches: 'expect_error expect_condition expect_snapshot',
  },
});
