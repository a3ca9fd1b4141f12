/** What a file of `rules/` declares. The file's name is the rule's, and docs/reference/rules.md is generated from it. */
import type { PublicShape } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { AnalysisRun } from '../program/index.js';
import type { SourcePlace } from '../program/places.js';
import type { Neighbours } from './neighbours.js';

export type Severity = 'error' | 'warning';

/** A suggestion that a tool can carry out: write this word for the one at fault, or attach this package. */
export type Fix =
  { readonly kind: 'replace'; readonly word: string } | { readonly kind: 'attach'; readonly package: string };

/** What to do about a finding, in words and perhaps as a fix. */
export type Hint = string | { readonly text: string; readonly fix: Fix };

/** Why a finding is known to hold. */
export interface Explanation {
  /** The value at fault. */
  readonly subject?: { readonly code: string; readonly shape: PublicShape };
  /** Where that value was made. */
  readonly origin?: SourcePlace & { readonly source: string };
  /** The calls through which it fails, the outermost first. Empty at top level. */
  readonly calls: readonly (SourcePlace & { readonly function: string })[];
}

/** What a rule finds, before configuration and comments have had their say. */
export interface Report extends Partial<Explanation> {
  readonly node: Expr;
  readonly message: string;
  readonly suggestion?: Hint;
  /** Where it is not the rule's own. */
  readonly severity?: Severity;
  /** Where it is not the rule's own. */
  readonly stops?: boolean;
  /** Names what is to be mended, such as `name wage`. Reports with the same cause, of any rule, fold into the first. */
  readonly cause?: string;
  /** Other places that show why it holds, each with a few words: `MASS is attached here`. */
  readonly evidence?: readonly { readonly node: Expr; readonly message: string }[];
}

export interface Rule {
  readonly severity: Severity;
  readonly summary: string;
  /** When it is reported, and when it is not. */
  readonly doc: string;
  /** Whether R likely stops at a finding, which then counts for the verdict. By default, so for a rule of errors. */
  readonly stops?: boolean;
  /** A program, `main.R`, on which it is reported. A test runs it in R, with the packages that it names. */
  readonly example: string;
  /** The text of the files beside the example, by path. */
  readonly exampleFiles?: Readonly<Record<string, string>>;
  /** What R does with the example. By default it fails if the rule `stops`, and otherwise runs. */
  readonly exampleInR?: 'fails' | 'runs';
  /** Reads the finished analysis. A rule without it is reported by the models or the interpreter, as they run. */
  readonly find?: (run: AnalysisRun, neighbours: Neighbours) => Report[];
}
