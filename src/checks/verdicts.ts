/** Will it run? For each entry script: where it first fails, or how much of it was checked without finding a failure. */
import { addTo, cached } from '../../lattice/index.js';
import type { CallExpr, FunctionExpr, Script } from '../flowr/syntax.js';
import { brokenStatementsOf, enclosingFunction } from '../flowr/walk.js';
import type { EntryRun, Facts } from '../interpreter/facts.js';
import { commonest } from '../program/coverage.js';
import type { AnalysisRun } from '../program/index.js';
import { type SourcePlace, sourcePlaceOf } from '../program/places.js';
import { isScriptName } from '../project/paths.js';
import { liveCallsOf } from './live-code.js';
import { byExecution } from './routes.js';
import type { RuleName } from './rules.js';
import { type Stop, Stops, type SYNTAX_ERROR } from './stops.js';

export interface Failure extends SourcePlace {
  readonly rule: RuleName | typeof SYNTAX_ERROR;
  readonly message: string;
  /** The `source()` and function calls that lead there, the outermost first. */
  readonly via: readonly SourcePlace[];
}

export interface Verdict {
  /** The entry script. */
  readonly file: string;
  readonly outcome: 'will-fail' | 'may-fail' | 'no-failure-found' | 'not-checked';
  /** The first error that every run reaches, unless it has failed before. */
  readonly willFailAt?: Failure;
  /** The first place where R may stop, if that comes before `willFailAt`. */
  readonly mayFailAt?: Failure;
  /** The calls, operators and accesses that run, in the script and in those that it runs. */
  readonly calls: number;
  /** Those whose function is known, and whose arguments have a known shape. */
  readonly checkedCalls: number;
  /** The commonest reasons for the rest, commonest first. For `not-checked`, why the script could not be analysed. */
  readonly gaps: readonly { readonly reason: string; readonly count: number }[];
}

function gapAt(facts: Facts, call: CallExpr): string | undefined {
  for (const { value } of call.args) {
    const shape = value && facts.shapeOf(value);
    if (shape?.kind === 'unknown') return shape.reason;
  }
  if (!facts.calleesOf(call)?.unknown) return undefined;
  const result = facts.shapeOf(call);
  return result?.kind === 'unknown' ? result.reason : 'call of a function that is not known';
}

class Judge {
  private readonly stops: Stops;

  constructor(private readonly run: AnalysisRun) {
    this.stops = new Stops(run);
  }

  private failures(entryRun: EntryRun): Pick<Verdict, 'willFailAt' | 'mayFailAt'> {
    const [candidates, exits] = [this.stops.failuresIn(entryRun), this.stops.exitsIn(entryRun)];
    const sure = candidates.find(
      ({ route, isError }) => isError && route.isSure && exits.every((exit) => byExecution(route, exit.route) < 0),
    );
    const shown = (one: Stop | undefined): Failure | undefined =>
      one && {
        ...one.failure,
        via: one.route.steps
          .filter((step) => step !== one.node && !step.script.computed)
          .map((step) => sourcePlaceOf(this.run, step)),
      };
    return { willFailAt: shown(sure), mayFailAt: candidates[0] === sure ? undefined : shown(candidates[0]) };
  }

  /** For each call, why it was not checked, by the function that it stands in. */
  private readonly gapsIn = cached((script: Script) => {
    const gaps = new Map<FunctionExpr | undefined, (string | undefined)[]>();
    const { facts } = this.run;
    for (const call of liveCallsOf(facts, script)) addTo(gaps, enclosingFunction(call), gapAt(facts, call));
    for (const { error } of brokenStatementsOf(script)) addTo(gaps, undefined, error.message);
    return [...gaps];
  });

  private coverage({ scripts, functions }: EntryRun): Pick<Verdict, 'calls' | 'checkedCalls' | 'gaps'> {
    const all = [...scripts]
      .flatMap((script) => (script.computed ? [] : this.gapsIn(script)))
      .flatMap(([fn, gaps]) => (!fn || functions.has(fn) ? gaps : []));
    const reasons = all.filter((reason) => reason !== undefined);
    return { calls: all.length, checkedCalls: all.length - reasons.length, gaps: commonest(reasons) };
  }

  verdictOn(entryRun: EntryRun): Verdict {
    const failures = this.failures(entryRun);
    const outcome = failures.willFailAt ? 'will-fail' : failures.mayFailAt ? 'may-fail' : 'no-failure-found';
    return { file: this.run.displayPath(entryRun.entry.path), outcome, ...failures, ...this.coverage(entryRun) };
  }
}

const gravityOf = ({ willFailAt, mayFailAt }: Verdict): number => (willFailAt ? 2 : Number(mayFailAt !== undefined));

/** In run order, and then the scripts that could not be analysed. One that a driver starts twice gets the worse. */
export function verdictsOf(run: AnalysisRun): Verdict[] {
  const judge = new Judge(run);
  const verdicts = new Map<string, Verdict>();
  for (const entryRun of run.facts.runs) {
    const [verdict, other] = [judge.verdictOn(entryRun), verdicts.get(entryRun.entry.path)];
    if (!other || gravityOf(verdict) > gravityOf(other)) verdicts.set(entryRun.entry.path, verdict);
  }
  const analysed = new Set(run.facts.scripts.map(({ path }) => path));
  for (const { file, line, severity, message } of run.problems) {
    if (severity !== 'error' || line !== undefined || analysed.has(file) || !isScriptName(file)) continue;
    const gaps = [{ reason: message, count: 1 }];
    verdicts.set(file, { file: run.displayPath(file), outcome: 'not-checked', calls: 0, checkedCalls: 0, gaps });
  }
  return [...verdicts.values()];
}
