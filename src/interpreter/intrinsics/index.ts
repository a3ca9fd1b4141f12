import type { Intrinsics } from '../state/context.js';
import { CONTROL } from './control.js';
import { ENVIRONMENTS } from './environments.js';
import { FUNCTIONS } from './functions.js';
import { LANGUAGE } from './language.js';
import { SESSION } from './session.js';
import { SOURCING } from './sourcing.js';
import { VARIABLES } from './variables.js';

/** By the `intrinsic` tag of a row. */
export const INTRINSICS: Intrinsics = {
  ...CONTROL,
  ...ENVIRONMENTS,
  ...VARIABLES,
  ...FUNCTIONS,
  ...LANGUAGE,
  ...SESSION,
  ...SOURCING,
};
