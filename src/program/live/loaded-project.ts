/** A live project for as long as it has the same files and settings, while their contents change. */
import { Reparser } from '../../flowr/reparser.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import type { RunSettings } from '../../interpreter/inputs.js';
import type { Making } from '../../interpreter/trace.js';
import type { ModelTable } from '../../models/table.js';
import { declaredByPath } from '../../project/declared-data.js';
import { type Drivers, readDrivers } from '../../project/drivers/index.js';
import { kindOnDisk } from '../../project/file-tree.js';
import { resolveInput } from '../../project/input.js';
import { isScriptName } from '../../project/paths.js';
import type { Problem } from '../../project/workspace.js';
import type { Config } from '../config/config.js';
import { fileProblems, withoutRepeats } from '../file-problems.js';
import { ProgramGraph } from '../graph/graph.js';
import { Program } from '../program.js';
import { parseAll } from '../parse-all.js';
import { byPlace, configOf, modelTable, type RunOptions } from '../run-analysis.js';
import type { AnalysisRun } from '../run.js';
import { kindOfChange } from './disk-changes.js';
import { LivePlan } from './live-plan.js';
import type { LiveRun, Predecessors, Surroundings } from './live-run.js';
import { LiveWorkspace } from './live-workspace.js';
import { retrace } from './retracing.js';
import { hasRun, Schedule } from './schedule.js';

export interface LiveOptions extends Pick<RunOptions, 'traces' | 'keepMasks' | 'config'> {
  readonly root: string;
  /** The root is no project (the home folder, say), so only the open scripts and what they run are analysed. */
  readonly onlyBuffers?: boolean;
  /** Is told of each top-level statement that is run. */
  readonly onStatement?: (statement: Expr) => void;
}

interface Layout {
  readonly config: Config;
  readonly drivers: Drivers;
  /** The scripts to analyse. */
  readonly paths: readonly string[];
  /** Those that are analysed whether they are open or not. */
  readonly found: ReadonlySet<string>;
  readonly files: ReadonlySet<string>;
}

export class LoadedProject implements Surroundings {
  readonly settings: RunSettings;
  private plan: LivePlan | undefined;
  private schedule: Schedule | undefined;
  /** The last answer, while nothing has changed. `statement` is absent for the whole project. */
  private latest: { readonly statement?: Expr | Script; readonly answer: AnalysisRun } | undefined;

  private constructor(
    readonly workspace: LiveWorkspace,
    readonly models: ModelTable,
    private readonly layout: Layout,
    private readonly options: LiveOptions,
    readonly checkWanted: () => void,
  ) {
    this.settings = { traces: options.traces, keepMasks: options.keepMasks, keepLoops: false };
  }

  /** Parses nothing yet. Throws an `InputError`. */
  static async open(
    options: LiveOptions,
    texts: ReadonlyMap<string, string>,
    checkWanted: () => void,
  ): Promise<LoadedProject> {
    const { root, onlyBuffers } = options;
    const places = { cwd: root, root: onlyBuffers ? undefined : root };
    const open = [...texts.keys()].filter(isScriptName);
    const input = { paths: onlyBuffers ? open : [root, ...open], sources: Object.fromEntries(texts) };
    const resolved = resolveInput(input, places);
    const { cwd, tree, gitIgnore, scripts: paths } = resolved;
    const config = await configOf(resolved, options);
    const [parser, models] = [new Reparser(), await modelTable(config, {})];
    const declared = declaredByPath(config.data ?? {}, tree.root);
    const workspace = new LiveWorkspace(tree, parser, { cwd, readsData: true, gitIgnore, declared });
    const drivers = await readDrivers(tree, gitIgnore, paths);
    for (const problem of [...resolved.problems, ...drivers.problems]) workspace.report(problem);
    const found = new Set(onlyBuffers ? [] : resolveInput(root, places, { needsScripts: false }).scripts);
    const layout = { config, drivers, paths, found, files: new Set(tree.allFiles()) };
    return new LoadedProject(workspace, models, layout, options, checkWanted);
  }

  readonly onStatement = (statement: Expr): void => {
    this.checkWanted();
    this.options.onStatement?.(statement);
  };

  predecessors(): Predecessors {
    return (this.schedule as Schedule).pass;
  }

  /** Takes in the buffers as they are now, and the changes on disk. After `false`, the project must be loaded anew. */
  update(texts: ReadonlyMap<string, string>, changedOnDisk: Iterable<string>): boolean {
    const { workspace, layout } = this;
    const { sources } = workspace.tree;
    const edited = new Set(
      [...sources.keys(), ...texts.keys()].filter((path) => sources.get(path) !== texts.get(path)),
    );
    for (const path of edited) {
      const staysOpen = sources.has(path) && texts.has(path);
      if (!staysOpen && !(layout.found.has(path) && kindOnDisk(path) === 'file')) return false;
    }
    workspace.tree.sources = texts;
    for (const path of changedOnDisk) {
      const change = kindOfChange(path, workspace, layout.files);
      if (change === 'layout') return false;
      if (change === 'script') edited.add(path);
      if (change !== 'contents') continue;
      workspace.forgetContents(path);
      this.latest = undefined;
    }
    return [...edited].every((path) => this.revise(path));
  }

  private revise(path: string): boolean {
    const { workspace, plan } = this;
    if (!this.layout.paths.includes(path)) return false;
    const old = workspace.parsed(path);
    // A cancellation has kept it from being parsed, or it could not be.
    if (old?.path !== path) return !this.schedule && !workspace.knowsScript(path);
    if (workspace.isCurrent(old)) return true;
    const basis = plan?.basisIn(old);
    const revision = workspace.revise(old);
    if (!revision) return false;
    if (basis === undefined || basis !== plan?.basisIn(revision.script)) this.plan = undefined;
    this.schedule?.noteEdit(path, revision.kept);
    this.latest = undefined;
    return true;
  }

  private scheduled(): Schedule {
    const { workspace, layout } = this;
    this.plan ??= new LivePlan(
      parseAll(layout.paths, workspace, this.checkWanted),
      workspace,
      this.models,
      layout.drivers.launches,
    );
    this.schedule ??= new Schedule(this.plan, this);
    this.schedule.follow(this.plan);
    return this.schedule;
  }

  async whole(): Promise<AnalysisRun> {
    if (this.latest && !this.latest.statement) return this.latest.answer;
    this.latest = undefined;
    const answer = await this.answer(this.scheduled().runAll(), () => true);
    this.latest = { answer };
    return answer;
  }

  async upTo(path: string, offset: number): Promise<AnalysisRun> {
    const schedule = this.scheduled();
    const script = this.workspace.script(path);
    if (!script) return this.answer([], () => false);
    const at = script.body.findIndex(({ end }) => end >= offset);
    const index = at < 0 ? script.body.length - 1 : at;
    const statement = script.body[index] ?? script;
    if (this.latest && (this.latest.statement ?? statement) === statement) return this.latest.answer;
    this.latest = undefined;
    const answer = await this.answer(schedule.runThrough(script, index), (run) => hasRun(run, script.path));
    this.latest = { statement, answer };
    return answer;
  }

  /** Joins the facts of the runs that count. */
  private async answer(runs: readonly LiveRun[], counts: (run: LiveRun) => boolean): Promise<AnalysisRun> {
    const { workspace, models, settings, layout } = this;
    const problems: Problem[] = [];
    const program = new Program({ ...settings, workspace, models }, (problem) => problems.push(problem));
    const chosen = new Set(runs.filter(counts));
    const needsSecondPhase = runs.at(-1)?.outcome?.stoppedAfter === undefined;
    for (const live of runs) {
      const { outcome, failure, turn } = live;
      if (!chosen.has(live)) {
        if (outcome && needsSecondPhase) program.addCallsOf(outcome.run);
        continue;
      }
      this.checkWanted();
      if (failure !== undefined) problems.push({ file: turn.path, severity: 'error', message: failure });
      if (needsSecondPhase) live.rewindRemainder();
      if (outcome) program.add(live.entry, needsSecondPhase ? outcome.run : { ...outcome.run, remainder: undefined });
    }
    const facts = await program.finish(false);
    this.checkWanted();
    const { displayPath } = workspace;
    const all = workspace.problemsWith([...problems, ...fileProblems(facts.files, displayPath)]);
    const first = [...runs];
    let makings: readonly Making[] | undefined = settings.traces ? program.makings : undefined;
    return {
      facts,
      states: program.states,
      makings: () => (makings ??= retrace(first, (run) => chosen.has(run), this)),
      makingsAt: (nodes) => {
        const paths = [...new Set(nodes.map(({ script }) => script.path))];
        const runsOne = (run: LiveRun): boolean => paths.some((path) => hasRun(run, path));
        return retrace(first, runsOne, this, new Set(nodes)).filter(({ node }) => nodes.includes(node));
      },
      graph: new ProgramGraph(),
      workspace,
      models,
      config: layout.config,
      entries: [...new Set([...chosen].map(({ entry }) => entry))],
      madeByDrivers: layout.drivers.made,
      runByDrivers: layout.drivers.scripts,
      problems: withoutRepeats(all.sort(byPlace)),
      displayPath,
    };
  }
}
