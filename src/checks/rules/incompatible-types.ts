import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'Values whose types do not go together',
  doc: 'Text, factors, lists or NULL in arithmetic and numeric summaries. Text against numbers or dates in the keys of a join, in `if_else`, `case_when`, `coalesce` and `fifelse`, and in the columns that `bind_rows` or `pivot_longer` stack. A verb on what is no table. A plot that is piped into a layer, or a layer that is added to no plot.',
  example: 'ages <- data.frame(id = 1:2)\npay <- data.frame(id = c("1", "2"))\ndplyr::left_join(ages, pay, by = "id")',
} satisfies Rule;
