import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    R6Class: {
      signature:
        'classname, public, private, active, inherit:quoted, lock_objects:flag, class:flag, portable:flag, lock_class:flag, cloneable:flag, parent_env',
      intrinsic: 'R6Class',
    },
  },
});
