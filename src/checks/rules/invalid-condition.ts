import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'A condition that is not one TRUE or FALSE',
  doc: "Several values, none or text in `if`, `while` or `switch`; several values in `&&` or `||`, which R refuses since 4.3. In dplyr's `filter` and `if_else`: numbers or text for a condition, the wrong number of values, and `=` for `==`.",
  example: 'if (cars$speed > 10) message("fast")',
} satisfies Rule;
