/** What a file of `rules/` declares. The file's name is the rule's, and docs/rules.md is generated from it. */
import type { PublicShape } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { AnalysisRun } from '../program/index.js';
import type { Neighbours } from './neighbours.js';
import type { SourcePlace } from './places.js';

export type Severity = 'error' | 'warning';

/** Why a finding is known to hold, and what to do about it. */
export interface Explanation {
  /** The value at fault. */
  readonly subject?: { readonly code: string; readonly shape: PublicShape };
  /** Where that value was made. */
  readonly origin?: SourcePlace & { readonly source: string };
  /** The calls through which it fails, the outermost first. Empty at top level. */
  readonly calls: readonly (SourcePlace & { readonly function: string })[];
  readonly suggestion?: string;
}

/** What a rule finds, before configuration and comments have had their say. */
export interface Report extends Partial<Explanation> {
  readonly node: Expr;
  readonly message: string;
  /** Where it is not the rule's own. */
  readonly severity?: Severity;
}

export interface Rule {
  readonly severity: Severity;
  readonly summary: string;
  /** When it is reported, and when it is not. */
  readonly doc: string;
  /** A program on which it is reported. */
  readonly example: string;
  /** Reads the finished analysis. A rule without it is reported by the models or the interpreter, as they run. */
  readonly find?: (run: AnalysisRun, neighbours: Neighbours) => Report[];
}
