import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'An argument that the function does not take',
  doc: 'For functions of the source, and library functions whose formals are all known.',
  example: 'half <- function(value) value / 2\nhalf(vlaue = 4)',
} satisfies Rule;
