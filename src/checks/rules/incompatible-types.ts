import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'Values whose types do not go together',
  doc: 'Keys of a join in dplyr, where one holds text and the other numbers, and a ggplot that is piped into a layer. Text in arithmetic.',
  example: 'ages <- data.frame(id = 1:2)\npay <- data.frame(id = c("1", "2"))\ndplyr::left_join(ages, pay, by = "id")',
} satisfies Rule;
