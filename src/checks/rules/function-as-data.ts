import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'A function where data is needed',
  doc: 'Mostly a lost definition of `df`, `data`, `date` or `time`, which are also functions of R, in arithmetic, a summary, a verb or a fit. It is a warning where only later code, or code that cannot be read, might define the name.',
  example: 'first_day <- min(date)',
} satisfies Rule;
