import type { Rule } from '../rule.js';

export default {
  severity: 'warning',
  summary: '`$` that matches only by prefix',
  doc: 'It works until a second name starts the same way, or the data becomes a tibble.',
  example: 'd <- data.frame(income_2019 = 1:2)\nmean(d$income)',
} satisfies Rule;
