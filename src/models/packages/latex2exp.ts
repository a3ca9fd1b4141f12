import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    TeX: returns('input, ..., output:flag', (call) => (call.has('output') ? call.unknown() : OBJECT)),
  },
});
