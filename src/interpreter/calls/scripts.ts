/** Running whole scripts: as entry points, through `source()`, and in processes of their own. */
import { cached, MAX_CALL_DEPTH, MAX_SCRIPT_DEPTH, NULL, type Shape, unknown } from '../../../lattice/index.js';
import { lookAhead } from '../../flowr/look-ahead.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import type { Call, ProcessStart } from '../../models/call.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import { HeapShortage } from '../../project/memory.js';
import type { Workspace } from '../../project/workspace.js';
import { bind, definitionFor, forgetAll, writeWeakly } from '../semantics/binding.js';
import { changeDirectory, keepingDirectory, whereabouts } from '../semantics/directory.js';
import { scriptsAt } from '../semantics/file-accesses.js';
import { noteChange } from '../semantics/files.js';
import { reportStop } from '../semantics/stops.js';
import { escapeScript, forgetEffects } from '../semantics/unfollowed.js';
import { either, guarded, inReturnScope, maybe } from '../solver/paths.js';
import { recurse } from '../solver/recursion.js';
import { replay, summarise, summariseWidely } from '../solver/summaries.js';
import { at, changeSession, type Context, pastBound, sessionOf, stamped } from '../state/context.js';
import { ANY_FILE } from '../state/file-changes.js';
import { pin } from '../state/handles.js';
import type { Process } from '../state/process.js';
import type { Scope, Site } from '../state/scope.js';
import { SearchPath } from '../state/search-path.js';
import { Session, type SessionParts, type Whereabouts } from '../state/session.js';
import { assignedIn, outerTargetsOf, sizeOf } from '../state/syntax-facts.js';
import { changeHiddenState, OPTIONS, RANDOM_STATE } from '../state/hidden-state.js';
import { NOTHING } from '../trace.js';

export function reportFailure(cx: Context, node: Expr, error: unknown): void {
  if (error instanceof HeapShortage) throw error;
  const cause = error instanceof RangeError ? 'it is nested too deeply' : `internal error (${String(error)})`;
  cx.recorder.problem(node, 'error', `this could not be analysed: ${cause}`);
}

/** If the interpreter itself fails, reports that and gives `undefined`. */
export function safely(cx: Context, node: Expr, body: () => Shape): Shape | undefined {
  try {
    return body();
  } catch (error) {
    reportFailure(cx, node, error);
    return undefined;
  }
}

/** People run scripts line by line too, so the code after a statement that must fail is still analysed. */
export function runStatement(cx: Context, statement: Expr, scope: Scope, hasAllowance: boolean): Shape {
  cx.onStatement?.(statement);
  cx.flow.tracer?.take();
  const run = (): Shape => inReturnScope(cx, scope, () => cx.evaluate(statement, scope));
  const { value, afterError } = guarded(cx, () =>
    safely(cx, statement, hasAllowance ? () => cx.budget.withAllowance(sizeOf(statement), run) : run),
  );
  if (!cx.budget.isRepeating) cx.memo.endStatement();
  if (value && cx.flow.alive) return value;
  reportStop(cx);
  cx.flow.path = afterError();
  if (!value) forgetAll(cx, scope, 'an earlier statement could not be analysed', statement);
  const failed = stamped(cx, unknown('an expression that must fail'), statement);
  const definition = statement.kind === 'assign' ? definitionFor(cx, statement) : undefined;
  if (definition) bind(cx, scope, definition.name, failed, definition);
  return failed;
}

const listOuterTargets = (script: Script): string => [...new Set(outerTargetsOf(script))].join('\0');

/** Runs `body`, which runs statements of the script in the scope. */
export function withinScript(cx: Context, script: Script, scope: Scope, body: () => Shape): Shape {
  const { position, recorder, seen } = cx;
  if (!seen.scripts.has(script)) {
    seen.scripts.add(script);
    lookAhead(script, 'outer targets', listOuterTargets);
    for (const name of outerTargetsOf(script)) seen.note(seen.outerTargets, name);
    cx.budget.refill(script.endId - script.firstId);
  }
  recorder.scripts.add(script);
  cx.budget.spend(cx.budget.limits.perScript);
  // `break` does not reach a loop around `source()`.
  const { loop } = scope;
  scope.loop = undefined;
  const { tracer } = cx.flow;
  const run = (): Shape =>
    at(cx, { ...position, scripts: [...position.scripts, script], depth: position.depth + 1 }, body);
  const value = tracer ? tracer.during(tracer.node.id, () => tracer.acting(undefined, run)) : run();
  scope.loop = loop;
  return value;
}

/** For a script that runs for the first time. */
export function runNewStatement(cx: Context, statement: Expr, scope: Scope, hasAllowance: boolean): Shape {
  cx.budget.topUp();
  const value = runStatement(cx, statement, scope, hasAllowance);
  if (statement.kind === 'if') runStagesLeftOut(cx, statement, scope);
  return value;
}

/** With `hasAllowance`, each statement has its own; else they are paid for by the code that runs the script. */
export function runScript(cx: Context, script: Script, scope: Scope, hasAllowance: boolean): Shape {
  const isNew = !cx.seen.scripts.has(script);
  return withinScript(cx, script, scope, () => {
    let value: Shape = NULL;
    for (const statement of script.body) {
      value = (isNew ? runNewStatement : runStatement)(cx, statement, scope, hasAllowance);
    }
    return value;
  });
}

function leaveUnfollowed(cx: Context, script: Script, site: Site, why: string): Shape {
  const lost = pastBound(cx, site.node, why);
  const { scope } = site;
  forgetEffects(cx, script.body, site, lost, false);
  for (const name of script.body.flatMap(assignedIn)) writeWeakly(cx, cx.flow.cell(scope.variable(name), lost));
  escapeScript(cx, script, scope);
  return lost;
}

/** Whether this call of this script may have allowances of its own once more. */
const isGranted = (cx: Context, script: Script, node: Expr): boolean =>
  cx.budget.grant(`${node.id} ${script.path}`, cx.budget.limits.scriptGrants);

const isTooDeep = ({ position }: Context): boolean =>
  position.depth >= MAX_CALL_DEPTH || position.scripts.length >= MAX_SCRIPT_DEPTH;

const TOO_DEEP = 'a script that is run too many levels deep';
const NO_BUDGET = 'a script that the analysis had no budget left to follow again';

/** Within the bounds on scripts, has `run` work through a document. It is told whether statements get allowances. */
export function followScript(cx: Context, script: Script, site: Site, run: (hasAllowance: boolean) => Shape): Shape {
  if (isTooDeep(cx)) return leaveUnfollowed(cx, script, site, TOO_DEEP);
  if (cx.position.scripts.includes(script)) return leaveUnfollowed(cx, script, site, 'a document that runs itself');
  const granted = isGranted(cx, script, site.node);
  return !granted && cx.budget.spent ? leaveUnfollowed(cx, script, site, NO_BUDGET) : run(granted);
}

/** Runs a script's statements in `site.scope`. */
export function sourceScript(cx: Context, script: Script, site: Site): Shape {
  const { node, scope } = site;
  const invocation = { callee: script, key: scope.key, values: [], context: cx.position.chain };
  const remembered = replay(cx, invocation);
  if (remembered) return remembered;
  if (isTooDeep(cx)) return leaveUnfollowed(cx, script, site, TOO_DEEP);
  const granted = isGranted(cx, script, node);
  if (!granted && cx.budget.spent) return leaveUnfollowed(cx, script, site, NO_BUDGET);
  const run = (): Shape => runScript(cx, script, scope, granted);
  if (cx.position.scripts.includes(script)) {
    const head = cx.memo.recursions.get(script);
    if (head && head.scope !== scope) return leaveUnfollowed(cx, script, site, 'a script that sources itself');
    return recurse(cx, { callee: script, scope, site: node, args: [], run: () => runScript(cx, script, scope, false) });
  }
  // Most scripts run once, and noting what they read would be wasted.
  if (!cx.seen.scripts.has(script)) return run();
  return granted ? summarise(cx, invocation, run).value : summariseWidely(cx, invocation, run);
}

/** One for each analysis, so that its runs share what has been looked up in it. */
const defaultPackages = cached((_workspace: Workspace) => new SearchPath(DEFAULT_PACKAGES));

/** A new R process, which shares only the disk with what ran before. */
export function newProcess(
  { flow, workspace }: Pick<Context, 'flow' | 'workspace'>,
  start: Whereabouts & Pick<SessionParts, 'inherits'>,
  given: ProcessStart = { environment: new Map() },
): Process {
  const searchPath = flow.newScope(undefined);
  const global = pin(flow.newScope(searchPath));
  const session = searchPath.variable('\0session');
  const setting = new Session({
    ...start,
    packages: defaultPackages(workspace),
    attachment: undefined,
    ranUnseenScript: false,
    makesFactors: false,
    respellsNumbers: false,
    settings: new Map(),
  });
  flow.refine({ ...flow.cell(session, NULL), setting });
  if (flow.tracer) for (const state of [RANDOM_STATE, OPTIONS]) changeHiddenState(flow, global, state, NOTHING);
  return {
    start: given,
    global,
    searchPath,
    session,
    explicitScopes: new Set(),
    looseClosures: new Map(),
    seedSettled: false,
    attachedNames: new Set(),
    agendas: new Map(),
  };
}

export function runProcess(
  cx: Context,
  script: Script,
  node: Expr,
  run: (global: Scope, hasAllowance: boolean) => void,
  args?: Shape,
): Shape {
  const { flow, position } = cx;
  const granted = isGranted(cx, script, node);
  if (position.scripts.includes(script) || isTooDeep(cx) || (!granted && cx.budget.spent)) {
    // Its variables are its own, so only the files that it writes are in doubt.
    noteChange(cx, node, ANY_FILE, pastBound(cx, node, 'a script that is started too often to be followed'));
    return NULL;
  }
  const process = newProcess(cx, { ...whereabouts(cx), inherits: false }, { ...position.process.start, args });
  at(cx, { ...position, process, activation: undefined, author: undefined, knitting: undefined }, () =>
    run(process.global, granted),
  );
  process.finalStore = flow.store;
  flow.drop(process.global);
  return NULL;
}

type ProcessOptions = Parameters<Call['runScript']>[1] & { readonly atEnd?: (cx: Context) => void };

function runApart(cx: Context, script: Script, node: Expr, { args, atEnd }: ProcessOptions = {}): Shape {
  const run = (global: Scope, hasAllowance: boolean): void => {
    runScript(cx, script, global, hasAllowance);
    atEnd?.(cx);
  };
  return runProcess(cx, script, node, run, args);
}

/** Gives whether every script that the path may lead to could be read. */
export function runInNewProcess(cx: Context, node: Expr, path: Shape, start?: ProcessOptions): boolean {
  let isRead = false;
  keepingDirectory(cx, () => {
    if (start?.directory) changeDirectory(cx, node, cx.privacy.given(start.directory));
    const scripts = scriptsAt(cx, node, 'run', path);
    const args = start?.args && cx.privacy.given(start.args);
    isRead = !scripts.includes(undefined);
    return either(cx, scripts, (script) => (script ? runApart(cx, script, node, { ...start, args }) : NULL));
  });
  return isRead;
}

/**
 * A stage that is switched off has been run at another time, at this place in the order. So its files may be there,
 * while its variables and packages are not.
 */
function runStagesLeftOut(cx: Context, statement: Expr, scope: Scope): void {
  const stages = cx.stagesOf?.(statement) ?? [];
  // Where one of them has run, the others are its alternatives.
  if (cx.position.afterEnd || stages.some(({ script }) => cx.seen.scripts.has(script))) return;
  for (const { script, apart } of stages) {
    const { parts } = sessionOf(cx);
    const site = { node: statement, scope: pin(cx.flow.newScope(scope)), direct: false };
    if (cx.seen.scripts.has(script)) continue;
    maybe(cx, () => (apart ? runApart(cx, script, statement) : sourceScript(cx, script, site)));
    changeSession(cx, parts);
  }
}
