/** Calls to rows of the model table: dispatch, the evaluation of arguments, and one run of the model per alternative. */
import {
  constant,
  joinAll,
  ONE,
  type Option,
  optionsOf,
  type Shape,
  unknown,
  UNREACHABLE,
  vector,
} from '../../lattice/index.js';
import { groupGenericOf } from '../models/core/names.js';
import type { LibraryFunction } from '../models/model.js';
import { matchArguments } from '../models/signature.js';
import { isModelled } from '../models/table.js';
import { type Argument, unusedArgument } from './arguments.js';
import type { Site } from './calls.js';
import { callMethod, methodRow, overridingMethod } from './dispatch.js';
import { prepareIndexing } from './indexing.js';
import { INTRINSICS } from './intrinsics/index.js';
import type { Machine } from './machine.js';
import { ModelCall } from './model-call.js';
import { either } from './paths.js';
import { asCopy } from './references.js';
import { evaluateForced, finishArguments } from './row-arguments.js';
import { reportFailure } from './scripts.js';
import { runWithSpread } from './spread.js';
import { callUnknownFunction } from './unknown-calls.js';

const MAX_ALTERNATIVES = 12;
const MUST_FAIL = unknown('an expression that must fail');

function testResult(call: ModelCall): Shape {
  // `inherits` can give positions in place of an answer.
  if (call.name === 'inherits' && call.flag('which', false) !== false) return vector('any');
  const value = call.first?.shape;
  const answers =
    value && value.kind !== 'unknown' ? optionsOf(value).map((option) => call.row.model.test?.holds(option, call)) : [];
  const open = vector('bool', ONE, { names: [] });
  return answers.length === 0
    ? open
    : joinAll(answers.map((answer) => (answer === undefined ? open : constant(answer))));
}

function runModel(m: Machine, call: ModelCall): Shape {
  const { result, intrinsic, test } = call.row.model;
  if (intrinsic !== undefined && Object.hasOwn(INTRINSICS, intrinsic))
    return INTRINSICS[intrinsic]?.(call, m) ?? UNREACHABLE;
  if (test) return testResult(call);
  if (typeof result !== 'function') return result ?? call.unknown();
  try {
    return result(call);
  } catch (error) {
    if (error instanceof RangeError && /call stack/.test(error.message)) throw error;
    reportFailure(m, call.node, error instanceof Error ? `${error.message}, in the model of \`${call.name}\`` : error);
    return call.unknown();
  }
}

/** The argument lists that come of taking small unions apart. */
function alternatives(call: ModelCall): (readonly Argument[])[] {
  let lists = [call.args];
  const { wholeUnions, result, intrinsic } = call.row.model;
  if (wholeUnions || intrinsic !== undefined || typeof result !== 'function') return lists;
  for (const [i, arg] of call.args.entries()) {
    const options = arg.value?.kind === 'union' ? arg.value.options : [];
    if (options.length === 0 || lists.length * options.length > MAX_ALTERNATIVES) continue;
    lists = lists.flatMap((args) => options.map((option) => args.with(i, arg.withValue(option))));
  }
  return lists;
}

/** Joins several runs of one call. What is wrong with the call itself is reported only if it is so in all of them. */
export function joinRuns<T>(m: Machine, site: Site, runs: readonly T[], run: (item: T) => Shape): Shape {
  if (runs.length === 1) return run(runs[0] as T);
  const mark = m.findings.length;
  let [everyRunFails, everyRunWarns] = [true, true];
  const result = either(m, runs, (item) => {
    const start = m.findings.length;
    const value = run(item);
    const own = m.findings.slice(start).filter(({ node }) => node === site.node);
    everyRunFails &&= value.kind === 'unreachable';
    everyRunWarns &&= value.kind === 'unreachable' || own.length > 0;
    return value;
  });
  const found = m.findings.splice(mark);
  // Inner code, too, has run once per alternative.
  const inEveryRun = (finding: (typeof found)[number]): boolean =>
    found.filter(({ node, context }) => node === finding.node && context === finding.context).length >= runs.length;
  const holds = (finding: (typeof found)[number]): boolean =>
    finding.node === site.node ? (finding.severity === 'error' ? everyRunFails : everyRunWarns) : inEveryRun(finding);
  m.findings.push(...found.filter(holds));
  return result;
}

function noteRandomness(m: Machine, call: ModelCall): void {
  const { effects } = call.row.model;
  if (
    m.process.seedSettled ||
    m.leftovers.running ||
    !effects?.some((effect) => effect === 'random' || effect === 'seeds')
  )
    return;
  if (!effects.includes('seeds') && call.args.some(({ name }) => name?.includes('seed'))) return;
  m.process.seedSettled = true;
  if (!effects.includes('seeds')) m.recorder.unseededDraws.add(call.node);
}

/** Runs one row, without dispatch. Gives `unreachable` on a live path if the call must fail. */
export function runRow(m: Machine, row: LibraryFunction, args: readonly Argument[], site: Site): Shape {
  m.recorder.callsRow(site.node, row, site.direct);
  if (!isModelled(row))
    return callUnknownFunction(m, unknown(`call to unmodelled function \`${row.name}\``), args, site);
  const call = new ModelCall(m, row, args, site);
  evaluateForced(m, call);
  if (!m.alive) return UNREACHABLE;
  const unused = row.model.strict ? call.unused.find((arg) => !arg.empty && !arg.spread) : undefined;
  if (unused) {
    m.findings.push(unusedArgument(m, site.node, unused, row.signature.names));
    return UNREACHABLE;
  }
  noteRandomness(m, call);
  const runAll = (one: ModelCall): Shape =>
    joinRuns(m, site, alternatives(one), (variant) =>
      runModel(m, variant === one.args ? one : one.withArguments(variant)),
    );
  const run = (): Shape => (args.some((arg) => arg.spread) ? runWithSpread(m, call, runAll) : runAll(call));
  const result = row.model.test ? run() : m.privacy.through(site.node, args, m.context, run);
  if (m.path) finishArguments(m, call, result);
  m.lastCall = call;
  const shares = row.model.sharesArgument === true || row.model.intrinsic !== undefined || call.shared.keepsIdentity;
  return shares ? result : asCopy(result);
}

/** The arguments whose class picks the method. */
function dispatchArguments(row: LibraryFunction, args: readonly Argument[]): readonly Argument[] {
  const [formal] = row.signature.formals;
  if (formal?.evaluation !== 'forced' && isModelled(row)) return [];
  if (groupGenericOf(row.name) === 'Ops') return args;
  const named = formal && args[0]?.name ? matchArguments(row.signature.names, args).named.get(formal.name) : undefined;
  const first = named ?? args[0];
  return first && !first.empty && !first.spread ? [first] : [];
}

function runMethod(m: Machine, row: LibraryFunction, value: Option, args: readonly Argument[], site: Site): Shape {
  const own = overridingMethod(m, row, value, site.scope);
  const method = own ? undefined : methodRow(m, row, value);
  if (own || method) m.recorder.callsRow(site.node, row, false);
  return own ? callMethod(m, row.name, own, args, site) : runRow(m, method ?? row, args, site);
}

/** Like `callRow`, but a call that must fail gives `unreachable`. */
export function dispatchRow(m: Machine, generic: LibraryFunction, args: readonly Argument[], site: Site): Shape {
  const row = prepareIndexing(m, generic, args, site);
  if (m.methodNames.size === 0 && !m.models.hasMethods(row.name)) return runRow(m, row, args, site);
  const hasMethod = (option: Option): boolean =>
    Boolean(overridingMethod(m, row, option, site.scope) ?? methodRow(m, row, option));
  for (const arg of dispatchArguments(row, args)) {
    if (!isModelled(row) && !m.models.hasMethods(row.name) && arg.code?.expr.kind !== 'name' && !arg.value) break;
    const options = arg.shape.kind === 'unknown' ? [] : optionsOf(arg.shape);
    if (!options.some(hasMethod)) continue;
    const fresh = (other: Argument): Argument => (other.value || options.length === 1 ? other : other.again());
    return joinRuns(m, site, options, (option) =>
      runMethod(
        m,
        row,
        option,
        args.map((other) => (other === arg ? arg.withValue(option) : fresh(other))),
        site,
      ),
    );
  }
  return runRow(m, row, args, site);
}

export function callRow(m: Machine, row: LibraryFunction, args: readonly Argument[], site: Site): Shape {
  const result = dispatchRow(m, row, args, site);
  return result.kind === 'unreachable' && m.alive ? MUST_FAIL : result;
}
