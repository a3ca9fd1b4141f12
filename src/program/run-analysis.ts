/** One analysis, from the user's input to the interpreter's facts. */
import { ScriptParser } from '../flowr/parser.js';
import type { Expr, Script } from '../flowr/syntax.js';
import type { RunSettings } from '../interpreter/inputs.js';
import type { PackageModel } from '../models/model.js';
import { ModelTable } from '../models/table.js';
import { readDrivers } from '../project/drivers/index.js';
import { declaredByPath } from '../project/declared-data.js';
import { causeOf } from '../project/errors.js';
import { type AnalysisInput, type Places, type ResolvedInput, resolveInput } from '../project/input.js';
import { lockProblems } from '../project/layouts/lockfile.js';
import { packageProblems } from '../project/layouts/package.js';
import { HeapShortage } from '../project/memory.js';
import { absolutePath, relativePath } from '../project/paths.js';
import { Project } from '../project/project.js';
import { CONFIG_FILE } from '../project/root.js';
import type { Problem } from '../project/workspace.js';
import type { Config } from './config/config.js';
import { mergeConfigs, readConfig } from './config/load.js';
import { fileProblems, withoutRepeats } from './file-problems.js';
import { ProgramGraph } from './graph/graph.js';
import { type Announce, parseAll } from './parse-all.js';
import type { Program } from './program.js';
import { type Plan, planRuns, runsAgain } from './run-order.js';
import type { AnalysisRun } from './run.js';

export interface Progress {
  readonly phase: 'parsing' | 'analysing';
  /** The script that is next. */
  readonly file: string;
  readonly done: number;
  readonly total: number;
}

export interface RunOptions extends Places, RunSettings {
  /** Whether to open data files for their columns. Default: true. */
  readonly readData?: boolean;
  /** For a result that is passed on: paths start from the root where the current directory would give the machine away. */
  readonly portablePaths?: boolean;
  /** Paths start from the root, wherever the current directory is. */
  readonly pathsFromRoot?: boolean;
  /** With `traces`, the entries that start after so much work are not traced, and their results have a gap. */
  readonly tracedWork?: number;
  /** Whether to find the edges of code that the budget did not cover, which may take flowR's dataflow. Default: true. */
  readonly wantsEdges?: boolean;
  /** Rows beside the built-in ones, which they replace where the names are the same. */
  readonly models?: readonly PackageModel[];
  /** Default: shapeflow.config.json at the root, if it is there. `false`: none. */
  readonly configFile?: string | false;
  /** Valid settings that go on top of the file's. */
  readonly config?: Config;
  readonly onProgress?: (progress: Progress) => void;
}

let builtInTable: ModelTable | undefined;

export async function modelTable(config: Config, { models = [] }: RunOptions): Promise<ModelTable> {
  const { BUILT_IN_MODELS } = await import('../models/index.js');
  const users = config.models ? (await import('./config/user-models.js')).toPackageModels(config.models) : [];
  const extra = [...users, ...models];
  if (extra.length > 0) return new ModelTable([...BUILT_IN_MODELS, ...extra]);
  return (builtInTable ??= new ModelTable(BUILT_IN_MODELS));
}

export async function configOf({ cwd, tree }: ResolvedInput, { configFile, config = {} }: RunOptions): Promise<Config> {
  const path = configFile ? absolutePath(cwd, configFile) : absolutePath(tree.root, CONFIG_FILE);
  const wanted = configFile === undefined ? tree.kindOf(path) === 'file' : configFile !== false;
  return wanted ? mergeConfigs(await readConfig(tree.dataFile(path), relativePath(cwd, path)), config) : config;
}

export const failureMessage = (error: unknown): string =>
  error instanceof HeapShortage
    ? error.message
    : error instanceof RangeError && error.message.includes('call stack')
      ? 'the analysis of this script stopped early: its calls or expressions nest too deeply'
      : `the analysis of this script stopped early on an internal error: ${causeOf(error)}`;

/** Gives the scripts that ran as entry points. */
function runAll({ runs, stages }: Plan, program: Program, project: Project, announce: Announce): Script[] {
  const entries = new Set<Script>();
  for (const [done, planned] of runs.entries()) {
    const { script, launch } = planned;
    if (program.hasRun(script) && !runsAgain(launch, entries.has(script))) continue;
    announce('analysing', script.path, done, runs.length);
    entries.add(script);
    try {
      program.runEntry(planned, stages);
    } catch (error) {
      if (error instanceof HeapShortage) entries.delete(script);
      project.report({ file: script.path, severity: 'error', message: failureMessage(error) });
    }
  }
  return [...entries];
}

export const byPlace = (a: Problem, b: Problem): number =>
  a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0) : a.file < b.file ? -1 : 1;

/** Throws an `InputError` for an input that is not there. A script that fails is a problem of the run. */
export async function runAnalysis(input: AnalysisInput, options: RunOptions = {}): Promise<AnalysisRun> {
  const resolved = resolveInput(input, options);
  const { cwd, workdir, tree, gitIgnore, scripts: paths, problems } = resolved;
  const config = await configOf(resolved, options);
  const [{ Program }, models] = await Promise.all([import('./program.js'), modelTable(config, options)]);
  const { readData: readsData = true, portablePaths, pathsFromRoot } = options;
  const declared = declaredByPath(config.data ?? {}, tree.root);
  const project = new Project(tree, new ScriptParser(), {
    cwd,
    workdir,
    readsData,
    gitIgnore,
    portablePaths,
    pathsFromRoot,
    declared,
  });
  const drivers = await readDrivers(tree, gitIgnore, paths);
  const manifests = [...packageProblems(project), ...lockProblems(project)];
  for (const problem of [...problems, ...drivers.problems, ...manifests]) project.report(problem);

  const { displayPath } = project;
  const announce: Announce = (phase, path, done, total) =>
    options.onProgress?.({ phase, file: displayPath(path), done, total });
  const graph = new ProgramGraph();
  const launches = drivers.launches.map((all) =>
    all.map((launch) => ({ ...launch, directory: workdir ?? launch.directory })),
  );
  const plan = planRuns(graph, parseAll(paths, project, announce), project, models, launches);
  const { keepContexts, keepLoops, keepStates, keepMasks, traces, onDependence, globals, limits } = options;
  const program = new Program(
    {
      workspace: project,
      models,
      keepContexts,
      keepLoops,
      keepStates,
      keepMasks,
      traces,
      onDependence,
      globals,
      limits,
    },
    (problem) => project.report(problem),
    options.tracedWork,
  );
  const entries = runAll(plan, program, project, announce);
  const facts = await program.finish(options.wantsEdges ?? true);
  for (const problem of fileProblems(facts.files, displayPath)) project.report(problem);
  for (const file of tree.standIns.keys()) {
    if (facts.files.some(({ location, access }) => access === 'read' && location?.path === file)) continue;
    project.report({ file, severity: 'warning', message: 'no code reads this file, so its replacement is not used' });
  }
  const { states } = program;
  let makings = traces ? program.makings : undefined;
  const traceAgain = (watched?: ReadonlySet<Expr>): Program => {
    const again = new Program(
      { workspace: project, models, keepLoops: false, traces: true, watched, globals, limits },
      () => undefined,
    );
    runAll(plan, again, project, () => undefined);
    return again;
  };
  return {
    facts,
    states,
    makings: () => (makings ??= traceAgain().makings),
    makingsAt: (nodes) => traceAgain(new Set(nodes)).makings.filter(({ node }) => nodes.includes(node)),
    graph,
    workspace: project,
    models,
    config,
    entries,
    madeByDrivers: drivers.made,
    runByDrivers: drivers.scripts,
    problems: withoutRepeats(project.problems.sort(byPlace)),
    displayPath,
  };
}
