import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'effect Effect': returns('...', OBJECT),
    allEffects: returns('mod, ...', OBJECT),
  },
});
