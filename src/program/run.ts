import type { Expr, Script } from '../flowr/syntax.js';
import type { Facts } from '../interpreter/facts.js';
import type { ModelTable } from '../models/table.js';
import type { Problem, Workspace } from '../project/workspace.js';
import type { Config } from './config/config.js';
import type { ProgramStates } from './states.js';
import type { ProgramGraph } from './graph/graph.js';
import type { Making } from '../interpreter/trace.js';

/** One finished analysis of a project: what the recognizer, the queries and the checks read. */
export interface AnalysisRun {
  readonly facts: Facts;
  /** Empty unless the analysis was asked to keep states. */
  readonly states: ProgramStates;
  /** In the order in which they were made. Unless the analysis was asked to trace, the entries run again for it. */
  makings(): readonly Making[];
  /** The values of these expressions, for which the entries run again. */
  makingsAt(nodes: readonly Expr[]): readonly Making[];
  readonly graph: ProgramGraph;
  readonly workspace: Workspace;
  readonly models: ModelTable;
  readonly config: Config;
  /** The entry points, in run order. */
  readonly entries: readonly Script[];
  /** The files that a Makefile or a shell script makes. A path may be partly known. */
  readonly madeByDrivers: ReadonlySet<string>;
  /** By Makefile or shell script that no other starts, the paths of the scripts that it runs. */
  readonly runByDrivers: ReadonlyMap<string, readonly string[]>;
  readonly problems: readonly Problem[];
  /** A path as users see it: relative to the current directory, with `/`. */
  displayPath(path: string): string;
}
