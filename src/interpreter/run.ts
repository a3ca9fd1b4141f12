/** One run: an entry script and all that it sources or starts. It shares nothing mutable with any other run. */
import { BUDGET, type Shape } from '../../lattice/index.js';
import type { FunctionExpr, Script } from '../flowr/syntax.js';
import { isLiterate } from '../project/notebooks/dialects.js';
import { callClosure } from './calls/closures.js';
import { dispatchRow } from './calls/library-calls.js';
import { newProcess } from './calls/scripts.js';
import { runEntry } from './entry.js';
import { evaluate } from './evaluate.js';
import type { LeftNames } from './facts.js';
import type { ChangedFiles, FileChange, Legacy, RunInputs, WrittenFile } from './inputs.js';
import { INTRINSICS } from './intrinsics/index.js';
import { ownNamespace } from './intrinsics/namespaces.js';
import { Past } from './past.js';
import { Remainder } from './remainder.js';
import { bind } from './semantics/binding.js';
import { ownChanges } from './semantics/files.js';
import { cellsIn } from './semantics/lookup.js';
import { Budget } from './state/budget.js';
import type { Context } from './state/context.js';
import { isVague, keyOfChange } from './state/file-changes.js';
import { Flow } from './state/flow.js';
import { exported, pin } from './state/handles.js';
import { Memo } from './state/memo.js';
import { PrivateFlow } from './state/private-flow.js';
import type { Process } from './state/process.js';
import { Recorder, type RunFacts } from './state/recorder.js';
import { type Cell, Closure, type Scope, WILDCARD_VALUE } from './state/scope.js';
import { Sightings } from './state/sightings.js';
import { withoutIdentities } from './state/tables.js';
import { Unreached } from './state/unreached.js';
import { Visits } from './state/visits.js';
import { Tracer } from './state/tracer.js';
import type { Making } from './trace.js';

export interface Run {
  readonly facts: RunFacts;
  readonly left: Legacy;
  /** The files of which it read what an earlier run wrote. */
  readonly inheritedFiles: ReadonlySet<string>;
  readonly names: LeftNames;
  /** The functions that it called. */
  readonly entered: ReadonlySet<FunctionExpr>;
  /** Absent if it got to all of its code. */
  readonly remainder?: Remainder;
  /** Only with the setting `keepStates`. It takes in what the remainder analyses later. */
  readonly past?: Past;
  /** Only with the setting `traces`. */
  readonly makings: readonly Making[];
}

/** More than a run can trace, so that the order of traced calls rises from one run to the next. */
const CALLS_PER_RUN = 2 ** 32;

function newContext(inputs: RunInputs, entry: Script): Context {
  const { workspace, models, earlier, keepContexts = false, keepLoops = true } = inputs;
  const flow = new Flow();
  const [start] = entry.body;
  if (inputs.traces && start)
    flow.tracer = new Tracer(flow, start, inputs.watched, (inputs.position ?? 0) * CALLS_PER_RUN);
  const [disk, elsewhere] = [flow.newScope(undefined), pin(flow.newScope(undefined))];
  // A document is knitted in a session of its own.
  const inherits = !isLiterate(entry.path);
  const process = newProcess(
    { flow, workspace },
    {
      directories: [inputs.launch?.directory ?? workspace.startDirectory(entry)],
      directoryLost: false,
      directoryGuessed: false,
      inherits,
    },
    inputs.launch,
  );
  const cx: Context = {
    entry,
    workspace,
    models,
    earlier,
    flow,
    disk,
    elsewhere,
    budget: new Budget({ ...BUDGET, ...inputs.limits }),
    seen: new Sightings(),
    memo: new Memo(),
    unreached: new Unreached(),
    privacy: new PrivateFlow(workspace.privateValues, flow),
    intrinsics: INTRINSICS,
    stagesOf: inputs.stagesOf,
    onStatement: inputs.onStatement,
    onDependence: inputs.onDependence,
    keepsMasks: inputs.keepMasks ?? false,
    visits: inputs.keepStates ? new Visits() : undefined,
    recorder: new Recorder(keepContexts, keepLoops, false),
    position: { process, chain: {}, activation: undefined, author: undefined, scripts: [], depth: 0, afterEnd: false },
    lastCall: undefined,
    evaluate: (node, scope) => evaluate(cx, node, scope),
    ownNamespace: (name, node) => ownNamespace(cx, name, node),
    apply: (callee, args, site, dispatch) =>
      callee instanceof Closure ? callClosure(cx, callee, args, site, dispatch) : dispatchRow(cx, callee, args, site),
  };
  return cx;
}

function legacyOf(cx: Context, { global }: Process): Legacy {
  const portable = (shape: Shape): Shape => exported(withoutIdentities(shape));
  // A loop may have left more in a variable than its cell tells.
  const leftIn = (scope: Scope): Cell[] =>
    cellsIn(cx, scope).map((cell) => ({ ...cell, trace: cx.flow.tracer?.read(cell) }));
  const files = leftIn(cx.disk).map(({ variable, shape, origins, partial, trace }): [string, WrittenFile] => [
    variable.name,
    {
      contents: portable(shape),
      writers: origins.map(({ node }) => node),
      partial,
      trace,
      revises: cx.seen.inputFiles.has(variable.name),
    },
  ]);
  // Any file of this run may have been replaced, but only those that are named concern other runs (assumption A12).
  const changes = ownChanges(cx).map(({ change, contents, writers, trace }): [string, ChangedFiles] => {
    const kept: FileChange =
      change.effect === 'replaces' && isVague(change) ? { ...change, effect: 'creates' } : change;
    return [keyOfChange(kept), { change: kept, contents: portable(contents), writers, trace }];
  });
  const variables = leftIn(global).map(
    ({ variable, shape, partial, trace }) => [variable.name, { shape: portable(shape), partial, trace }] as const,
  );
  return { files: new Map(files), changes: new Map(changes), variables: new Map(variables) };
}

function namesLeft(cx: Context, entry: Script): LeftNames {
  const { global, searchPath } = cx.position.process;
  const scopes = [global, searchPath];
  return {
    entry,
    names: new Set(scopes.flatMap((scope) => cellsIn(cx, scope)).map(({ variable }) => variable.name)),
    open: scopes.some((scope) => cx.flow.read(scope, WILDCARD_VALUE)?.origins.length),
  };
}

export function startRun(entry: Script, inputs: RunInputs): Context {
  const cx = newContext(inputs, entry);
  const { process } = cx.position;
  for (const [name, shape] of inputs.globals ?? []) {
    process.global.variable(name).initial = bind(cx, process.global, name, shape);
  }
  return cx;
}

/** `body` runs the code. */
export function completeRun(cx: Context, body: () => void): Run {
  const { entry, flow, recorder, unreached } = cx;
  const { process } = cx.position;
  const { log } = flow.attempt(body);
  for (const finding of log.findings) recorder.findings.push(finding);
  process.finalStore = flow.store;
  const left = legacyOf(cx, process);
  const names = namesLeft(cx, entry);
  const remainder = new Remainder(cx);
  remainder.analyseEscaped();
  recorder.work = cx.budget.total;
  const makings = [...(flow.tracer?.makings.values() ?? [])];
  // Code that no run reaches makes no result.
  flow.tracer = undefined;
  return {
    facts: recorder,
    left,
    names,
    makings,
    inheritedFiles: new Set(cx.seen.inheritedFiles),
    entered: new Set(unreached.entered),
    remainder: unreached.uncalled.size + unreached.dead.size > 0 ? remainder : undefined,
    past: cx.visits && new Past(cx, cx.visits),
  };
}

export function run(entry: Script, inputs: RunInputs): Run {
  const cx = startRun(entry, inputs);
  return completeRun(cx, () => runEntry(cx, entry));
}
