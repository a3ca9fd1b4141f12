import { refusedChoices } from '../names/choices.js';
import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'A string that is none of the choices',
  doc: 'An option that `match.arg` refuses, in functions of the source and in library functions whose source lists the choices. A level that `relevel` does not find. A colour or a type of line that R does not know is a warning, since it fails only when it is drawn.',
  example: 'cor(cars$speed, cars$dist, method = "spearmen")',
  find: refusedChoices,
} satisfies Rule;
