/** The failed look-ups that nothing excuses or explains otherwise. */
import { cached, groupBy } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { calleeName, isCallTo, nameOrString, walk } from '../../flowr/walk.js';
import { type Facts, type Miss, rowsAt } from '../../interpreter/facts.js';
import { homeOf } from '../../models/call-facts.js';
import { isBoundByHost } from '../../models/other-versions.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import { isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { isLiterate } from '../../project/notebooks/dialects.js';
import { momentOf } from '../live-code.js';
import { type Grade, NEVER, rankOf } from './grades.js';
import { mayBeGivenData, rowFormalFor } from './library-arguments.js';
import { reachIn } from './reach.js';

export interface OpenMiss extends Miss {
  readonly certainty: Grade;
}

/** The names that a script asks about with `exists` and its like. */
const probedIn = cached((script: Script): ReadonlySet<string | undefined> => {
  const names = new Set<string | undefined>();
  walk(script.body, (node) => {
    if (isCallWith(node, 'probes for a name')) names.add(nameOrString(node.args[0]?.value));
    else if (isCallTo(node, '%in%') && isCallWith(node.args[1]?.value, 'lists variables'))
      names.add(nameOrString(node.args[0]?.value));
  });
  return names;
});

const findingsAt = cached((facts: Facts) => groupBy(facts.findings, ({ node }) => node));

/** R refuses a call's arguments before it evaluates any. */
function isInRefusedCall(facts: Facts, node: Expr): boolean {
  for (let inner = node; inner.parent?.kind === 'call' && inner.parent.pipe?.input !== inner; inner = inner.parent) {
    if (
      findingsAt(facts)
        .get(inner.parent)
        ?.some(({ rule }) => rule === 'unused-argument')
    )
      return true;
  }
  return false;
}

/** Whether a finding of the run is about this very name. */
export const isReported = (facts: Facts, { node, name }: Miss): boolean =>
  [node, node.parent].some(
    (one) =>
      one &&
      findingsAt(facts)
        .get(one)
        ?.some(({ unlessDefined }) => unlessDefined === name),
  );

/** Inside their arguments, packages provide functions that need not be attached, or exported. */
function isWordOfOuterCall({ facts, models }: AnalysisRun, { node, name }: Miss): boolean {
  for (let inner = node; inner.parent; inner = inner.parent) {
    const { parent } = inner;
    if (parent.kind !== 'call' || parent.pipe?.input === inner) continue;
    const rows = rowsAt(facts, parent);
    const arg = parent.args.find(({ value }) => value === inner);
    const quoting = rows.filter(
      (row) =>
        arg && !DEFAULT_PACKAGES.includes(row.package) && rowFormalFor(row, parent, arg)?.evaluation !== 'forced',
    );
    if (quoting.some((row) => models.exported(row.package, name) ?? models.exported('tidyselect', name))) return true;
  }
  return false;
}

/** Even a function that quotes its arguments takes these for variables. */
function standsAsVariable({ facts, models }: AnalysisRun, { node, name }: Miss): boolean {
  const call = node.parent?.kind === 'call' ? node.parent : undefined;
  const arg = call?.args.find(({ value }) => value === node);
  if (!call || !arg) return false;
  if (isCallTo(call, '$') || arg.name === 'data' || arg.name === 'newdata') return true;
  const takesNames = rowsAt(facts, call).some((row) => homeOf(row) === 'tidyselect');
  if (takesNames || isCallTo(call, 'all_of', 'any_of') || (isCallTo(call, '!') && isCallTo(call.parent, '!')))
    return true;
  const isUnknown = facts.calleesOf(call)?.rows.size === 0 && facts.calleesOf(call)?.functions.size === 0;
  const isWhole = call.form === 'call' && call.parent?.kind === 'assign' && arg === call.args[0];
  return isUnknown && isWhole && !mayBeGivenData(facts, call, arg) && !models.knowsPackage(name);
}

function certaintyOf(run: AnalysisRun, miss: Miss): Grade {
  const { kind, name, node, context, amongColumns } = miss;
  const certainty = reachIn(run).of(node, context, kind !== 'variable' || amongColumns);
  // Another turn or call has found it, so a branch may well keep the first from getting here.
  const use = kind === 'function' && node.kind === 'call' ? node.callee : node;
  const isFoundAtTimes =
    kind !== 'argument' && run.facts.originsOf(use).some((origin) => origin.name === name && origin.role !== 'update');
  if (isFoundAtTimes && certainty.level !== 'sure') return NEVER;
  const isVariable = certainty.level === 'open' && kind === 'variable' && standsAsVariable(run, miss);
  return isVariable && !certainty.provided?.includes('workers') ? { ...certainty, level: 'likely' } : certainty;
}

function isExcused(run: AnalysisRun, miss: Miss): boolean {
  const { kind, name, node, scripts } = miss;
  if (kind === 'argument' || kind === 'export') return false;
  if (name.startsWith('.') || name === ':=' || isBoundByHost(name, isLiterate(node.script.path))) return true;
  if ([...scripts].some((script) => probedIn(script).has(name)) || isInRefusedCall(run.facts, node)) return true;
  if (kind === 'variable') return false;
  if (node.kind !== 'call' || node.pipe?.operator === name) return node.kind !== 'call';
  // Only these surely take a string for the name of a function.
  const isSpelled = name.replace(/<-$/, '') === calleeName(node);
  if (!isSpelled)
    return !isCallWith(node, 'calls by name') || !node.args.some(({ value }) => nameOrString(value) === name);
  return isWordOfOuterCall(run, miss);
}

/** In the order in which R would meet them, those that it may never evaluate last. */
export const openMisses = cached((run: AnalysisRun): readonly OpenMiss[] => {
  const { facts, models } = run;
  const isFunction = ({ kind, name, packages }: Miss): boolean =>
    kind === 'variable' && models.attachedFunction(name, packages) !== undefined;
  const tier = ({ certainty }: OpenMiss): number => Math.min(rankOf(certainty), 2);
  return facts.misses
    .filter((miss) => (!isFunction(miss) || isUsedAsData(miss.node)) && !isExcused(run, miss))
    .map((miss) => ({ ...miss, certainty: certaintyOf(run, miss) }))
    .filter(({ certainty }) => certainty.level !== 'never')
    .sort((a, b) => tier(b) - tier(a) || momentOf(facts, a.node) - momentOf(facts, b.node));
});

/** Where R's function of the same name, such as `df` or `data`, cannot stand in for a variable. */
function isUsedAsData(node: Expr): boolean {
  const call = node.parent;
  if (call?.kind === 'for') return call.sequence === node;
  if (call?.kind !== 'call') return false;
  if (call.args.some(({ name, value }) => value === node && (name === 'data' || name === 'newdata'))) return true;
  if (call.pipe?.input === node || (call.form !== 'call' && call.form !== 'operator'))
    return call.args[0]?.value === node;
  const isOperand = call.form === 'operator' || call.args[0]?.value === node;
  return isOperand && isCallWith(call, 'takes only data') && !isCallTo(call, '~');
}
