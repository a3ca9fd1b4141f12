import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, random, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    mediate: random(returns('model.m, model.y, ...', OBJECT)),
  },
});
