import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    R6Class: {
      signature: 'classname, inherit:quoted, *',
      intrinsic: 'R6Class',
    },
  },
});
