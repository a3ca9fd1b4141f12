import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'A new column name that is taken',
  doc: '`rename`, `select` and `pivot_longer` refuse a result with two columns of one name.',
  example: 'farms <- data.frame(area = 3, area_ha = 1.2)\ndplyr::rename(farms, area = area_ha)',
} satisfies Rule;
