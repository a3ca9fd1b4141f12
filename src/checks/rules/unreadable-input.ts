import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'A file at which its reader stops',
  doc: '`foreign::read.dta` stops at files of Stata 13 or later, `read.spss` at .zsav, `read.xport` at version 8, and `readMat` at version 7.3. `read.table` stops at more columns than names, a short row without `fill`, and repeated row names. `readRDS` stops at what `save` wrote, and `load` at what `saveRDS` wrote. The readers of workbooks stop at a missing sheet.',
  example: 'haven::write_dta(cars, "cars.dta")\nforeign::read.dta("cars.dta")',
} satisfies Rule;
