import { openList } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns, STRING } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: { gurobi: returns('model:not-data, params:not-data, env', openList({ status: STRING })) },
});
