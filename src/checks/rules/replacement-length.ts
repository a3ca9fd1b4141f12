import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'A replacement of the wrong length',
  doc: 'The new values cannot be recycled to the rows or cells that they are to fill, or there are too many names.',
  example: 'd <- data.frame(id = 1:3)\nd$group <- c("a", "b")',
} satisfies Rule;
