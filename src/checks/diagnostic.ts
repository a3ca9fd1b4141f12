import type { SourcePlace } from './places.js';
import type { Explanation, Report, Severity } from './rule.js';
import type { RuleName } from './rules.js';

export interface Diagnostic extends SourcePlace, Explanation {
  readonly rule: RuleName;
  readonly severity: Severity;
  readonly message: string;
  readonly endLine: number;
  /** Just past the expression's last character. */
  readonly endColumn: number;
  /** The text of `line`. */
  readonly source: string;
}

export interface RuleReport extends Report {
  readonly rule: RuleName;
}
