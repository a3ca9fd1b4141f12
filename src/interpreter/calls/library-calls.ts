/** Calls to rows of the model table: dispatch, the evaluation of arguments, and one run of the model per alternative. */
import {
  constant,
  joinAll,
  MAX_ALTERNATIVES,
  ONE,
  type Option,
  optionOf,
  optionsOf,
  type Shape,
  unknown,
  UNREACHABLE,
  vector,
  type Vector,
} from '../../../lattice/index.js';
import { formalOutsideDomain } from '../../models/domains.js';
import { packageLoadedBy } from '../../models/foreign-methods.js';
import { keptBy } from '../../models/kept-values.js';
import type { LibraryFunction } from '../../models/model.js';
import { withNestedColumns } from '../../models/shared/nested.js';
import { matchArguments } from '../../models/signature.js';
import { isModelled } from '../../models/table.js';
import { groupsOf } from '../../models/traits.js';
import type { Finding } from '../facts.js';
import { unusedArgument } from '../semantics/arguments.js';
import { callUnmodelled } from '../semantics/unseen-code.js';
import { either } from '../solver/paths.js';
import { type Context, sessionOf } from '../state/context.js';
import { NO_FINDINGS } from '../state/log.js';
import type { Argument, Site } from '../state/scope.js';
import { asCopy } from '../state/tables.js';
import { callMethod, methodRow, overridingMethod, packageWithMethod } from './dispatch.js';
import { dispatchFormally, formalGenericsOf } from './formal-dispatch.js';
import { prepareIndexing, withValueNamed } from './indexing.js';
import { ModelCall } from './model-call.js';
import { refusalOf, reportFunctionsAsData } from './refusals.js';
import { evaluateForced, finishArguments } from './row-arguments.js';
import { reportFailure } from './scripts.js';
import { runWithSpread } from './spread.js';
import { RowTrace } from './row-trace.js';

function testResult(call: ModelCall): Shape {
  const other = call.row.model.test?.instead?.(call);
  if (other) return other;
  const value = call.first?.shape;
  const answers =
    value && value.kind !== 'unknown' ? optionsOf(value).map((option) => call.row.model.test?.holds(option, call)) : [];
  const open = vector('bool', ONE, { names: [] });
  return answers.length === 0
    ? open
    : joinAll(answers.map((answer) => (answer === undefined ? open : constant(answer))));
}

function runModel(cx: Context, call: ModelCall): Shape {
  const { trace } = call.shared;
  return trace ? trace.runModel(() => resultOfModel(cx, call)) : resultOfModel(cx, call);
}

function resultOfModel(cx: Context, call: ModelCall): Shape {
  const { result, intrinsic, test } = call.row.model;
  const refusal = refusalOf(cx, call);
  if (refusal) return call.fail(refusal.rule, refusal.message, refusal.details);
  if (intrinsic !== undefined) return cx.intrinsics[intrinsic](call, cx);
  if (test) return testResult(call);
  if (typeof result !== 'function') return result ?? call.unknown();
  try {
    return result(call);
  } catch (error) {
    if (error instanceof RangeError && /call stack/.test(error.message)) throw error;
    reportFailure(cx, call.node, error instanceof Error ? `${error.message}, in the model of \`${call.name}\`` : error);
    return call.unknown();
  }
}

/** The argument lists that come of taking small unions apart. */
function alternatives(call: ModelCall): (readonly Argument[])[] {
  let lists = [call.args];
  for (const [i, arg] of call.args.entries()) {
    const options = arg.value?.kind === 'union' ? arg.value.options : [];
    if (options.length === 0 || lists.length * options.length > MAX_ALTERNATIVES) continue;
    lists = lists.flatMap((args) => options.map((option) => args.with(i, arg.withValue(option))));
  }
  return lists;
}

function runAlternatives(cx: Context, call: ModelCall): Shape {
  const { wholeUnions, result, intrinsic } = call.row.model;
  const takesApart = !wholeUnions && intrinsic === undefined && typeof result === 'function';
  if (!takesApart || !call.args.some(({ value }) => value?.kind === 'union')) return runModel(cx, call);
  return joinRuns(cx, call.site, alternatives(call), (args) => runModel(cx, call.withArguments(args)));
}

/** Joins several runs of one call. What is wrong with the call itself is reported only if it is so in all of them. */
export function joinRuns<T>(cx: Context, site: Site, runs: readonly T[], run: (item: T) => Shape): Shape {
  if (runs.length === 1) return run(runs[0] as T);
  const found: Finding[] = [];
  let [everyRunFails, everyRunWarns] = [true, true];
  const result = either(cx, runs, (item) => {
    const { value, log } = cx.flow.attempt(() => run(item));
    cx.flow.keep(log, NO_FINDINGS);
    found.push(...log.findings);
    everyRunFails &&= value.kind === 'unreachable';
    everyRunWarns &&= value.kind === 'unreachable' || log.findings.some(({ node }) => node === site.node);
    return value;
  });
  // Inner code, too, has run once per alternative.
  const inEveryRun = (finding: Finding): boolean =>
    found.filter(({ node, context }) => node === finding.node && context === finding.context).length >= runs.length;
  const holds = (finding: Finding): boolean =>
    finding.node === site.node ? (finding.severity === 'error' ? everyRunFails : everyRunWarns) : inEveryRun(finding);
  for (const finding of found.filter(holds)) cx.flow.report(finding);
  return result;
}

function noteRandomness(cx: Context, call: ModelCall): void {
  const { effects } = call.row.model;
  if (
    cx.position.process.seedSettled ||
    cx.position.afterEnd ||
    !effects?.some((effect) => effect === 'random' || effect === 'seeds')
  )
    return;
  if (!effects.includes('seeds') && call.args.some(({ name }) => name?.includes('seed'))) return;
  cx.position.process.seedSettled = true;
  if (!effects.includes('seeds')) cx.recorder.unseededDraws.add(call.node);
}

/** `lapply(files, load)` binds in the frame of `lapply`, whereas `do.call` calls from where it stands. */
function seenFromCallback(cx: Context, { model }: LibraryFunction, site: Site): Site {
  const usesFrame = model.effects?.includes('scope') === true || model.intrinsic === 'rm';
  return usesFrame ? { ...site, calledBack: false, scope: cx.flow.newScope(cx.position.process.global) } : site;
}

/** The models spell numbers as R does by default. */
function underOptions(cx: Context, value: Vector, args: readonly Argument[]): Vector {
  if (value.element !== 'string' || !cx.flow.alive || !sessionOf(cx).parts.respellsNumbers) return value;
  const spellsNumber = args.some((arg) => arg.value && optionOf(arg.value, 'vector')?.element === 'number');
  return spellsNumber ? { ...value, values: undefined, affixes: undefined, standsFor: undefined } : value;
}

/** Runs one row, without dispatch. Gives `unreachable` on a live path if the call must fail. */
export function runRow(cx: Context, row: LibraryFunction, args: readonly Argument[], site: Site): Shape {
  cx.recorder.callsRow(site.node, row, site.direct);
  const isPrefixed = site.node.kind === 'call' && site.node.callee.kind === 'name' && site.node.callee.namespace;
  if (isPrefixed || !isModelled(row)) cx.seen.note(cx.seen.calledPackages, packageLoadedBy(row));
  if (!isModelled(row)) return callUnmodelled(cx, row.name, `${row.package}::${row.name}`, args, site);
  const call = new ModelCall(cx, row, args, site.calledBack ? seenFromCallback(cx, row, site) : site);
  const { tracer } = cx.flow;
  if (!tracer) return runCall(cx, call, site);
  call.shared.trace = new RowTrace(cx, tracer, call);
  return call.shared.trace.run(() => runCall(cx, call, site));
}

const givenTo = (call: ModelCall, formal: string): (Shape | undefined)[] =>
  call.args
    .filter((arg) => arg.spread || (!arg.empty && call.formalOf(arg)?.name === formal))
    .map((arg) => (arg.spread ? undefined : arg.value));

function runCall(cx: Context, call: ModelCall, site: Site): Shape {
  const { row, args } = call;
  evaluateForced(cx, call);
  if (!cx.flow.alive) return UNREACHABLE;
  const unused = row.model.strict ? call.unused.find((arg) => !arg.empty && !arg.spread) : undefined;
  if (unused) {
    cx.flow.report(unusedArgument(cx, site.node, unused, row.signature.names));
    return UNREACHABLE;
  }
  reportFunctionsAsData(cx, call);
  noteRandomness(cx, call);
  // `get(name)` and `eval(code)` may reach any column of a verb around them.
  if (call.traces && row.model.effects?.includes('eval')) call.readsColumns(undefined);
  const run = (): Shape => {
    const value = args.some((arg) => arg.spread)
      ? runWithSpread(cx, call, (one) => runAlternatives(cx, one))
      : runAlternatives(cx, call);
    const stray = value.kind === 'unreachable' ? undefined : formalOutsideDomain(row, (name) => givenTo(call, name));
    if (stray !== undefined) return unknown(`\`${row.name}\` is not modelled for such a value of \`${stray}\``);
    return value.kind === 'vector' ? underOptions(cx, value, args) : withNestedColumns(value, args);
  };
  const result = row.model.test ? run() : cx.privacy.through(site.node, args, cx.position.chain, run);
  if (cx.flow.path) finishArguments(cx, call, result);
  cx.lastCall = call;
  const shares = row.model.sharesArgument === true || row.model.intrinsic !== undefined || call.shared.keepsIdentity;
  return keptBy(row)(shares ? result : asCopy(result));
}

/** The arguments whose class picks the method. */
function dispatchArguments(row: LibraryFunction, args: readonly Argument[]): readonly Argument[] {
  const [formal] = row.signature.formals;
  if (formal?.evaluation !== 'forced' && isModelled(row)) return [];
  if (groupsOf(row.name).includes('Ops')) return args;
  const named = formal && args[0]?.name ? matchArguments(row.signature.names, args).named.get(formal.name) : undefined;
  const first = named ?? args[0];
  return first && !first.empty && !first.spread ? [first] : [];
}

function runMethod(cx: Context, row: LibraryFunction, value: Option, args: readonly Argument[], site: Site): Shape {
  const own = overridingMethod(cx, row, value, site.scope);
  const method = own ? undefined : methodRow(cx, row, value);
  if (own || method) cx.recorder.callsRow(site.node, row, false);
  return own ? callMethod(cx, row.name, own, args, site) : runRow(cx, method ?? row, args, site);
}

function runGeneric(cx: Context, row: LibraryFunction, args: readonly Argument[], site: Site): Shape {
  if (cx.seen.methodNames.size === 0 && !cx.models.hasMethods(row.name)) return runRow(cx, row, args, site);
  const hasMethod = (option: Option): boolean =>
    Boolean(overridingMethod(cx, row, option, site.scope) ?? methodRow(cx, row, option));
  for (const arg of dispatchArguments(row, args)) {
    if (!isModelled(row) && !cx.models.hasMethods(row.name) && arg.code?.expr.kind !== 'name' && !arg.value) break;
    const options = arg.shape.kind === 'unknown' ? [] : optionsOf(arg.shape);
    if (!options.some(hasMethod)) continue;
    if (options.length === 1) return runMethod(cx, row, options[0] as Option, args, site);
    const fresh = (other: Argument): Argument => (other.value ? other : other.again());
    return joinRuns(cx, site, options, (option) =>
      runMethod(
        cx,
        row,
        option,
        args.map((other) => (other === arg ? arg.withValue(option) : fresh(other))),
        site,
      ),
    );
  }
  return runRow(cx, row, args, site);
}

/** A call that must fail gives `unreachable` on a path that goes on. */
export function dispatchRow(cx: Context, generic: LibraryFunction, written: readonly Argument[], site: Site): Shape {
  const args = withValueNamed(generic, written);
  const names = formalGenericsOf(cx, generic);
  if (names.length === 0) return dispatchInformally(cx, generic, args, site);
  const otherwise = (given: readonly Argument[]): Shape => dispatchInformally(cx, generic, given, site);
  return dispatchFormally(cx, { generic: generic.name, args, site, otherwise }, names);
}

export function dispatchInformally(
  cx: Context,
  generic: LibraryFunction,
  args: readonly Argument[],
  site: Site,
): Shape {
  const row = prepareIndexing(cx, generic, args, site);
  const result = runGeneric(cx, row, args, site);
  if (result.kind === 'unknown' || result.kind === 'unreachable') return result;
  // A method that has no row may give a lazy query, a design, or other columns.
  const object = dispatchArguments(row, args)[0]?.value;
  const owner = object && packageWithMethod(cx, row, object, result);
  return owner ? unknown(`\`${row.name}\` may run a method of ${owner} that is not modelled`) : result;
}
