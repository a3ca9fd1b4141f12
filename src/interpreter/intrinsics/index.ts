import type { PACKAGE_FILES } from '../../models/generated/package-files.js';
import type { Intrinsics } from '../state/context.js';
import { attachPackages } from './attaching.js';
import { CONTROL } from './control.js';
import { declaredResult } from './declared-result.js';
import { ENVIRONMENTS } from './environments.js';
import { FUNCTIONS } from './functions.js';
import { KNITTING } from './knitting.js';
import { LANGUAGE } from './language.js';
import { MEMBERS } from './members.js';
import { useModules } from './modules.js';
import { loadAll } from './namespaces.js';
import { DECLARING } from './plans/declaring.js';
import { DRAKE } from './plans/drake.js';
import { READING } from './plans/reading.js';
import { defineR6Class } from './r6.js';
import { REACTIVES } from './reactives.js';
import { defineReferenceClass } from './reference-classes.js';
import { S4 } from './s4.js';
import { SESSION } from './session.js';
import { SOURCING } from './sourcing.js';
import { VARIABLES } from './variables.js';

const RULES = {
  ...CONTROL,
  ...ENVIRONMENTS,
  ...VARIABLES,
  ...FUNCTIONS,
  ...LANGUAGE,
  ...SESSION,
  ...SOURCING,
  ...KNITTING,
  ...MEMBERS,
  ...DECLARING,
  ...READING,
  ...DRAKE,
  ...REACTIVES,
  load_all: loadAll,
  use: useModules,
  ...S4,
  library: attachPackages,
  // Only the function properties tell these from ordinary rows.
  alist: declaredResult,
  'sys.frame': declaredResult,
  'sys.call': declaredResult,
  '...names': declaredResult,
  R6Class: defineR6Class,
  setRefClass: defineReferenceClass,
};

type NamedBy<Part> = 'named' extends keyof Part ? Part['named'] : never;
type NamedByRows<Part = (typeof PACKAGE_FILES)[number][1]> = Part extends unknown ? NamedBy<Part> : never;
/** A file in which a row is made by spreading another names nothing: see `definePackage`. */
type WithoutRow = Exclude<keyof typeof RULES, NamedByRows>;

/** By the `intrinsic` tag of a row. */
export const INTRINSICS: Intrinsics = RULES satisfies [WithoutRow] extends [never] ? Intrinsics : WithoutRow;
