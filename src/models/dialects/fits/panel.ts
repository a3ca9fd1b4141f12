/** Estimators of differences in differences, which are given the names of their columns. */
import type { Layout } from './ingredients.js';

export const byColumnNames = (treatment: string): Layout => ({
  formula: 'xformla',
  formulaIsOptional: true,
  parts: { outcome: 'yname', treatment, index: 'idname tname', weights: 'weightsname', cluster: 'clustervars' },
});
