/** What knitr keeps while it works through a document. What the code can change of it is in the store. */
import { constant, type Shape } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import type { Chunk, SWITCHES } from '../../project/notebooks/notebook.js';
import type { Scope } from './scope.js';
import type { Whereabouts } from './session.js';

/** A chunk of a document, or a section that `read_chunk()` has read. */
export type Labelled = { readonly script: Script } & (
  { readonly chunk: Chunk } | { readonly chunk?: undefined; readonly statements: readonly Expr[] }
);

/** The defaults of chunk options, `root.dir`, whether `knit_exit()` was called, and whether a label was read. */
export type KnitSetting = (typeof SWITCHES)[number] | 'root' | 'exited' | `label ${string}`;

export const INITIAL_SETTINGS: readonly [KnitSetting, Shape][] = [
  ['eval', constant(true)],
  ['error', constant(false)],
  ['exited', constant(false)],
];

export interface Knitting {
  /** Where the chunks are evaluated. */
  readonly scope: Scope;
  /** Its variables are the settings. */
  readonly settings: Scope;
  /** R's working directory between chunks. */
  readonly start: Whereabouts;
  /** Where the chunks of the current document run unless `root.dir` is set. */
  readonly folder: Whereabouts;
  /** What the paths of Quarto's includes start from, without and with a leading `/`. */
  readonly includeFolders: readonly [string, string];
  /** Whether each statement has an allowance of its own. */
  readonly hasAllowance: boolean;
  readonly chunks: Map<string, Labelled>;
  /** What each label may have been read from. `undefined` is code that is not known. */
  readonly sections: Map<string, Set<Labelled | undefined>>;
  /** The labels whose code is running. */
  readonly running: Set<string>;
}
