import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { each, generic, instance, NUMBER, NUMBERS, returns, STRING } from '../dialects/fits/results.js';
const FOREST = fit('ranger', { ...each('num.trees mtry num.samples', NUMBER), treetype: STRING });

export default defineStatistics({
  rows: {
    ranger: estimator('formula, data:data, *', FOREST, {
      parts: { outcome: 'dependent.variable.name y', covariates: 'x', weights: 'case.weights' },
      effects: ['random'],
    }),
    'predict.ranger': returns('object, data, ...', instance('ranger.prediction')),
    'importance.ranger': returns('x, ...', NUMBERS),
    importance: generic('x, ...'),
  },
});
