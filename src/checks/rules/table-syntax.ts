import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: "data.table's syntax on another table",
  doc: '`:=`, `.()` or `..names` in the brackets of a data frame or a tibble, and `setkey` on one. Not reported in a script that calls `setDT`.',
  example: 'library(data.table)\npay <- data.frame(wage = 1:2)\npay[, double := wage * 2]',
} satisfies Rule;
