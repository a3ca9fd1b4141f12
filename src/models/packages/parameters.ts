import { orNull, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_CLASS, hasOnly, resultTable } from '../dialects/fits/result-tables.js';
import { firstClassOf, returns, someFrame } from '../dialects/fits/results.js';
import { entryOf } from '../facts.js';

const ESTIMATES = 'Parameter:text, Coefficient, SE, CI, CI_low, CI_high';

const BY_CLASS: Readonly<Record<string, string>> = {
  lm: `${ESTIMATES}, t, df_error, p`,
  glm: `${ESTIMATES}, t?, z?, df_error, p`,
};

function parameters(call: Call): Shape {
  const fit = call.shape('model');
  const columns = hasOnly(call, 'exponentiate verbose digits') ? entryOf(BY_CLASS, firstClassOf(fit) ?? '') : undefined;
  return columns ? resultTable(columns, ANY_CLASS) : orNull(someFrame());
}

export default defineStatistics({
  secondary: true,
  traits: { 'named like data': 'parameters' },
  rows: {
    'model_parameters parameters': returns('model, ...', parameters),
    standardize_parameters: returns('model, ...', resultTable('Parameter:any, ...', ANY_CLASS)),
  },
});
