import { nameReports } from '../names/undefined-names.js';
import type { Rule } from '../rule.js';

export default {
  severity: 'warning',
  stops: true,
  summary: 'A name that only another script defines',
  doc:
    'The script fails in a session of its own: it counts on a variable that an earlier one leaves behind, or on a ' +
    'helper whose file it does not source. Reported once for each such script.',
  example: 'fit <- lm(dist ~ speed, data = panel)',
  exampleFiles: { 'clean.R': 'panel <- subset(cars, speed > 5)' },
  find: nameReports('inherited-name'),
} satisfies Rule;
