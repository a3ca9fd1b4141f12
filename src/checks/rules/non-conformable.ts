import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'Parts whose sizes do not fit',
  doc: 'In `%*%`, `solve` and arithmetic between matrices, and in `cbind`, `rbind`, `data.frame` and `tibble`.',
  example: 'x <- matrix(0, 2, 3)\nx %*% x',
} satisfies Rule;
