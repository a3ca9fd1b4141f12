import { object } from '../../../lattice/index.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: { R6Class: { signature: 'classname, ...', result: object(['R6ClassGenerator']) } },
});
