import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'A column that does not exist',
  doc: 'In base R, dplyr, data.table, model formulas and a ggplot that is printed or saved, when all columns are known and no variable of that name is in reach. `d[condition]` without its comma is a warning, since it fails only if the condition holds in a row past the number of columns.',
  example: 'pre <- data.frame(id = 1, bmi = 22)\nboth <- merge(pre, pre, by = "id")\nboth[, "bmi"]',
} satisfies Rule;
