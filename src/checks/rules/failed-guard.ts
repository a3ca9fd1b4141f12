import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'A `stop()` or an assertion that surely fires',
  doc: 'Every path through the statement ends in this `stop()`, `abort()`, `stopifnot()` or `assert_that()`, and the message names the condition that sends it there. One that no condition guards is taken to be deliberate, and is a warning. Nothing is reported under `try`, or where a path may lead past it.',
  example: 'pay <- data.frame(id = 1, wage = 10)\nif (!"hours" %in% names(pay)) stop("no hours")',
} satisfies Rule;
