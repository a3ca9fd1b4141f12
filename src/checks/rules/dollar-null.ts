import type { Rule } from '../rule.js';

export default {
  severity: 'warning',
  summary: '`$` that gives NULL',
  doc: 'The list or data frame surely has no such member. A test such as `is.null(x$a)` is not reported.',
  example: 'd <- data.frame(income = 1:2)\nmean(d$incomes)',
} satisfies Rule;
