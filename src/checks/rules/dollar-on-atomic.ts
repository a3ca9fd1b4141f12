import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: '`$` on an atomic vector or matrix',
  doc: 'R allows `$` on lists, data frames and environments only.',
  example: 'fit <- c(slope = 2)\nfit$slope',
} satisfies Rule;
