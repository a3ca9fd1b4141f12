/** The order of the runs. It names scripts by their paths, so that it outlasts the edits which say nothing new of other files. */
import type { Expr, Script } from '../../flowr/syntax.js';
import type { ModelTable } from '../../models/table.js';
import type { Drivers, Launch } from '../../project/drivers/index.js';
import type { Workspace } from '../../project/workspace.js';
import { ProgramGraph, subjectsOf } from '../graph/graph.js';
import { isLoadedByOthers } from '../layout-mentions.js';
import { mentionsOf } from '../mentions.js';
import { notebookMentions } from '../notebook-mentions.js';
import { onlyDefines, planRuns } from '../run-order.js';

export interface Turn {
  readonly path: string;
  readonly launch: Launch | undefined;
}

export class LivePlan {
  readonly turns: readonly Turn[];
  readonly stages = new Map<Expr, readonly { readonly path: string; readonly apart: boolean }[]>();
  /** For each script, those whose text says that they run it. */
  private readonly runners = new Map<string, readonly string[]>();
  private readonly isLone: boolean;

  constructor(
    scripts: readonly Script[],
    private readonly workspace: Workspace,
    private readonly models: ModelTable,
    launches: Drivers['launches'],
  ) {
    const graph = new ProgramGraph();
    const { runs, stages } = planRuns(graph, scripts, workspace, models, launches);
    this.isLone = scripts.length === 1;
    this.turns = runs.map(({ script, launch }) => ({ path: script.path, launch }));
    for (const [statement, own] of stages) {
      this.stages.set(
        statement,
        own.map(({ script, apart }) => ({ path: script.path, apart })),
      );
    }
    for (const script of scripts) {
      const runners = subjectsOf(graph.outOf(graph.vertex('script', script), 'mention'), 'script');
      this.runners.set(
        script.path,
        runners.map(({ path }) => path),
      );
    }
  }

  /** The scripts that seem to run it, also through others. */
  runnersOf(path: string): Set<string> {
    const all = new Set(this.runners.get(path));
    for (const runner of all) for (const next of this.runners.get(runner) ?? []) all.add(next);
    return all;
  }

  /** All that the plan takes from a script. `undefined` where it holds the script's very statements. */
  basisIn(script: Script): string | undefined {
    if (this.isLone) return '';
    const { workspace } = this;
    const { runs, reads, writes, switched, runsUnnamed, startsR } = mentionsOf(script, this.models);
    if (switched.size > 0) return undefined;
    return JSON.stringify([
      [runs, reads, writes].map((names) => [...names]),
      [runsUnnamed, startsR, onlyDefines(script), isLoadedByOthers(script, workspace)],
      runs.size > 0 && workspace.startDirectory(script),
      notebookMentions(script, workspace),
    ]);
  }
}
