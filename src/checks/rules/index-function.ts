import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'Indexing a function',
  doc: 'Also an undefined `data` or `df`, which is a function of R, when no script of the project could define it. It is a warning where only later code, or code that cannot be read, might.',
  example: 'panel <- data.frame(wave = 1:3)\ndata$wave',
} satisfies Rule;
