import type { SourcePlace } from '../program/places.js';
import type { Explanation, Fix, Report, Severity } from './rule.js';
import type { RuleName } from './rules.js';

export interface Diagnostic extends SourcePlace, Explanation {
  readonly rule: RuleName;
  readonly severity: Severity;
  readonly message: string;
  /** What may have been meant. */
  readonly suggestion?: string;
  /** The suggestion, where it is one edit. */
  readonly fix?: Fix;
  readonly endLine: number;
  /** Just past the expression's last character. */
  readonly endColumn: number;
  /** The text of `line`. */
  readonly source: string;
  /** R stops here, or likely does. Otherwise it goes on, perhaps with a wrong result. */
  readonly stops: boolean;
  /** Other places that show why it holds. */
  readonly evidence: readonly Evidence[];
  /** The later findings that have the same cause. They are not listed by themselves. */
  readonly consequences: readonly Consequence[];
  /** Stays the same while lines move and other code changes. Compare by `newFindings`. */
  readonly fingerprint: string;
}

export interface Evidence extends SourcePlace {
  readonly message: string;
  /** The text of `line`. */
  readonly source: string;
}

export interface Consequence extends SourcePlace {
  readonly rule: RuleName;
  readonly severity: Severity;
  readonly message: string;
}

export interface RuleReport extends Report {
  readonly rule: RuleName;
}
