import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'Calling something that is no function',
  doc: 'By name, only when every attached package is known not to have a function of that name.',
  example: 'settings <- list(tol = 0.1)\nsettings$tol(2)',
} satisfies Rule;
