import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER_MATRIX, returns } from '../dialects/fits/results.js';

export default defineStatistics({ rows: { harmonic: returns('x, nfreq, period, intercept:flag', NUMBER_MATRIX) } });
