/** What a change does to the results, as plain data. Paths are from each version's root. */
import type { Diagnostic } from '../checks/index.js';
import type { ResultKind } from '../lineage/lineage.js';
import type { Problem } from '../project/workspace.js';

export type Side = 'old' | 'new';

/** `unchanged` is a claim: R makes the same result. */
export type ChangeStatus = 'unchanged' | 'changed' | 'unsure' | 'added' | 'removed';

export interface ChangePlace {
  readonly file: string;
  readonly line: number;
}

export interface ChangedCode extends ChangePlace {
  readonly code: string;
}

export type CauseKind =
  | 'restriction'
  | 'variable'
  | 'formula'
  | 'weights'
  | 'clusters'
  | 'argument'
  | 'condition'
  | 'option'
  | 'seed'
  | 'draw'
  | 'data'
  | 'package'
  | 'failure'
  | 'label'
  | 'step';

export interface Cause extends ChangedCode {
  readonly kind: CauseKind;
  /** Names stand between backticks. */
  readonly message: string;
  /** The version that the place is in. */
  readonly version: Side;
  /** What OLD has in its place, for code that is edited. */
  readonly was?: ChangedCode;
  /** What cannot be seen, if the cause reaches the result only through that. */
  readonly through?: ChangePlace & { readonly version: Side; readonly reason: string };
}

export interface ResultChange extends ChangedCode {
  readonly kind: ResultKind;
  readonly status: ChangeStatus;
  readonly endLine: number;
  /** `old` only for one that is removed. */
  readonly version: Side;
  /** The variable or member that it is assigned to. */
  readonly name?: string;
  /** The files that it is written to. */
  readonly paths: readonly string[];
  /** The calls of the source's functions that have led to it, the outermost first. */
  readonly calls: readonly ChangedCode[];
  /** Where OLD makes it, if both versions do. */
  readonly was?: ChangePlace;
  /** A later result writes this table or figure to a file. */
  readonly isSavedLater: boolean;
  /** It rests on random numbers for which no seed is set, so it is never `unchanged`. */
  readonly isUnseeded: boolean;
  readonly causes: readonly Cause[];
}

export interface ChangeProblem extends Problem {
  readonly version: Side;
}

export interface Changes {
  /** `partial`: a file of either version failed to parse or passed a limit. */
  readonly status: 'done' | 'partial';
  /** In the order in which NEW makes them, and then those that are removed. */
  readonly results: readonly ResultChange[];
  /** The findings of `check` that NEW has and OLD has not. */
  readonly diagnostics: readonly Diagnostic[];
  /** Those of NEW, and the errors of OLD. */
  readonly problems: readonly ChangeProblem[];
}
