/** The calls of library functions that can be held against R's facts. */
import { cached } from '../../../lattice/index.js';
import type { CallExpr } from '../../flowr/syntax.js';
import { calleeName, isCallTo, isDots, isTarget } from '../../flowr/walk.js';
import { type CallFacts, callFactsOf, homeOf } from '../../models/call-facts.js';
import { formalsOf } from '../../models/facts.js';
import type { LibraryFunction } from '../../models/model.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import type { AnalysisRun } from '../../program/index.js';
import { liveCalls, sourcesUnseen } from '../live-code.js';
import type { Hint, Report } from '../rule.js';
import { callChain } from '../call-chain.js';
import { graded } from './grades.js';
import { undescribed, versionDoubt } from './providers.js';
import { firstChainTo, reachIn } from './reach.js';

export interface RecordedCall {
  readonly call: CallExpr;
  readonly row: LibraryFunction;
  readonly known: CallFacts;
}

/** A package may export a function of its own, with more formals, that the table takes for this one. */
const isStoodInFor = ({ facts, models }: AnalysisRun, row: LibraryFunction, namespace: string | undefined): boolean =>
  (namespace ? [namespace] : [...facts.packages]).some(
    (name) =>
      models.exported(name, row.name, [...facts.packages]) === row &&
      formalsOf(name, row.name) !== formalsOf(homeOf(row), row.name),
  );

export const recordedCalls = cached((run: AnalysisRun): readonly RecordedCall[] => {
  const { facts, models } = run;
  const unresolved = new Set(
    facts.misses.flatMap(({ kind, node, name }) => (kind === 'function' && calleeName(node) === name ? node : [])),
  );
  const standIns = cached((row: LibraryFunction) => isStoodInFor(run, row, undefined));
  return liveCalls(facts).flatMap((call) => {
    const { callee } = call;
    const { rows = [], indirectRows = [] } = facts.calleesOf(call) ?? {};
    const [chosen, other] = rows;
    if (callee.kind !== 'name' || !chosen || other || unresolved.has(call) || facts.originsOf(callee).length > 0)
      return [];
    const row = [chosen, ...indirectRows].find(({ name }) => name === callee.name);
    const known = row && callFactsOf(row);
    if (!row || !known || (callee.namespace ? isStoodInFor(run, row, callee.namespace) : standIns(row))) return [];
    // The target of a replacement calls `f<-`, and rlang splices `!!!` into any number of arguments.
    const isOpen = call.args.some((arg) => isDots(arg) || isCallTo(arg.value, '!', ':='));
    return isTarget(call) || isOpen || !models.knowsPackage(row.package) ? [] : [{ call, row, known }];
  });
});

/** Grades what is wrong with a call by whether R gets there, and by whether the function is the recorded one. */
export function reportOnCall(
  run: AnalysisRun,
  { call, row }: RecordedCall,
  message: string,
  suggestion: Hint | undefined,
  doubt?: string,
): Report[] {
  const { facts } = run;
  const chain = firstChainTo(facts, call);
  const { level, provided } = reachIn(run).of(call, chain, true);
  if (!chain || level === 'never' || level === 'open') return [];
  const isPrefixed = call.callee.kind === 'name' && call.callee.namespace !== undefined;
  const isUnseen = sourcesUnseen(facts);
  const unknown = isPrefixed ? undefined : undescribed(facts.packages);
  const masker = unknown ?? (isUnseen && !isPrefixed ? 'a script that could not be read' : undefined);
  // Packages often have a function of their own under one of R's names.
  if (masker && !suggestion && DEFAULT_PACKAGES.includes(row.package)) return [];
  const doubts = [
    provided,
    doubt ?? versionDoubt(run, homeOf(row)),
    masker && `${masker} has no \`${row.name}\` of its own`,
  ];
  return [{ node: call, ...graded(message, ...doubts), suggestion, calls: callChain(run, chain) }];
}
