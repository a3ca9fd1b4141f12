import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'The wrong number of indices',
  doc: 'Most often a data frame or matrix has dropped to a vector on the way.',
  example: 'girth <- trees[, "Girth"]\ngirth[1:2, ]',
} satisfies Rule;
