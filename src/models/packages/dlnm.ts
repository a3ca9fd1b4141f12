import { basis } from '../dialects/fits/basis.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COEFFICIENTS } from '../dialects/fits/estimator.js';
import { each, instance, NUMBER_MATRIX, NUMBERS, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    crossbasis: basis('x, lag, argvar:not-data, arglag:not-data, group, ...', 'crossbasis matrix'),
    onebasis: basis('x, fun, ...', 'onebasis matrix'),
    crosspred: returns(
      'basis, model, ...',
      instance(
        'crosspred',
        { ...each('predvar allfit allse coefficients', NUMBERS), ...each('matfit matse vcov', NUMBER_MATRIX) },
        COEFFICIENTS,
      ),
    ),
    crossreduce: returns(
      'basis, model, ...',
      instance('crossreduce', { coefficients: NUMBERS, vcov: NUMBER_MATRIX }, COEFFICIENTS),
    ),
    'logknots equalknots': returns('x, ...', NUMBERS),
  },
});
