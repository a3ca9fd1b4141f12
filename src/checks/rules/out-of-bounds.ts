import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'A subscript out of bounds',
  doc: '`[[` past the end of a vector or list, or an index that a matrix does not have.',
  example: 'pair <- list(1, 2)\npair[[3]]',
} satisfies Rule;
