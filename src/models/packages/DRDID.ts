import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { byColumnNames } from '../dialects/fits/panel.js';
import { each, NUMBER } from '../dialects/fits/results.js';
const EFFECT = fit('drdid', each('ATT se lci uci', NUMBER));

export default defineStatistics({
  rows: { 'drdid ordid ipwdid': estimator('data:data, *', EFFECT, byColumnNames('dname')) },
});
