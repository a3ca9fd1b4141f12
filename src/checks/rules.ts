/** Every rule of `check`, by its name. */
import type { Rule } from './rule.js';
import { RULE_FILES } from './rule-files.js';

export type RuleName = keyof typeof RULE_FILES;

export const RULES: Readonly<Record<RuleName, Rule>> = RULE_FILES;

export const isRuleName = (name: string): name is RuleName => Object.hasOwn(RULES, name);

export const RULE_NAMES = Object.keys(RULES).filter(isRuleName);
