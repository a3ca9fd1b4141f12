/** The way by which a run gets to a piece of code, through `source()` and calls, and which of two it gets to first. */
import { addTo, cached, groupBy } from '../../lattice/index.js';
import type { Expr, FunctionExpr, Script } from '../flowr/syntax.js';
import { enclosingFunction } from '../flowr/walk.js';
import { type CallContext, type EntryRun, rowsAt } from '../interpreter/facts.js';
import type { AnalysisRun } from '../program/index.js';
import { type Certainty, certaintyIn, isCaught } from './certainty.js';
import { allLiveCalls, liveCallsOf, liveStartsOf } from './live-code.js';

type Body = Script | FunctionExpr;

export interface Route {
  /** The calls that lead there, the outermost first, and at last the code itself. */
  readonly steps: readonly Expr[];
  /** The place, among the run's scripts, of the one in which the route starts. A profile runs before the entry. */
  readonly start: number;
  /** Every run that has not ended before takes it. */
  readonly isSure: boolean;
  readonly isCaught: boolean;
}

/** A call that runs other code. */
interface Door {
  readonly site: Expr;
  readonly into: Body;
  /** The call runs nothing else instead, and a failure there is the call's own. */
  readonly isOnly: boolean;
}

const bodyAround = (node: Expr): Body => enclosingFunction(node) ?? node.script;

/** Within one body: an expression is complete after its parts, and after what stands before it. */
const byCompletion = (a: Expr, b: Expr): number => a.end - b.end || b.start - a.start;

export function byExecution(a: Route, b: Route): number {
  if (a.start !== b.start) return a.start - b.start;
  for (const [i, step] of a.steps.entries()) {
    const other = b.steps[i];
    if (other && other !== step) return byCompletion(step, other);
  }
  return a.steps.length - b.steps.length;
}

export class Routes {
  private readonly certainty: Certainty;
  private readonly doors = new Map<Body, Door[]>();

  constructor(private readonly run: AnalysisRun) {
    const { facts } = run;
    this.certainty = certaintyIn(run);
    const scripts = new Map(facts.scripts.map((script) => [script.path, script]));
    const started = groupBy(liveStartsOf(facts), ({ node }) => node);
    for (const site of allLiveCalls(facts)) {
      const files = started.get(site) ?? [];
      for (const into of facts.calleesOf(site)?.functions ?? [])
        addTo(this.doors, bodyAround(site), { site, into, isOnly: this.certainty.onlyCallee(site) === into });
      for (const { access, location } of files) {
        const into = location && scripts.get(location.path);
        if (into)
          addTo(this.doors, bodyAround(site), { site, into, isOnly: files.length === 1 && access === 'source' });
      }
    }
    for (const doors of this.doors.values()) doors.sort((a, b) => byCompletion(a.site, b.site));
  }

  /** For each body, the door through which the run first enters it; for a script that no call starts, none. */
  private readonly entrances = cached(({ entry, scripts, functions }: EntryRun) => {
    const first = new Map<Body, Door | undefined>();
    const isRun = (body: Body): boolean => ('kind' in body ? functions.has(body) : scripts.has(body));
    for (const root of [entry, ...scripts]) {
      if (first.has(root)) continue;
      first.set(root, undefined);
      const pending = this.doors.get(root)?.toReversed() ?? [];
      for (let door = pending.pop(); door; door = pending.pop()) {
        if (first.has(door.into) || !isRun(door.into)) continue;
        first.set(door.into, door);
        for (const next of this.doors.get(door.into)?.toReversed() ?? []) pending.push(next);
      }
    }
    return first;
  });

  private readonly ranks = cached(({ scripts }: EntryRun) => new Map([...scripts].map((script, i) => [script, i])));

  /** With the chain of calls in which something was found there; without one, the first way. */
  to(entryRun: EntryRun, node: Expr, context?: CallContext): Route | undefined {
    const entrances = this.entrances(entryRun);
    const steps = [node];
    let [step, chain, isSure] = [node, context, true];
    for (let body = bodyAround(step); ; body = bodyAround(step)) {
      let door = entrances.get(body);
      if (chain?.site && chain.callee === body) {
        door = { site: chain.site, into: body, isOnly: this.certainty.onlyCallee(chain.site) === body };
        chain = chain.caller;
      } else if ('kind' in body && !entryRun.functions.has(body) && !context) return undefined;
      if (!door) {
        isSure &&= body === entryRun.entry;
        break;
      }
      isSure &&= door.isOnly;
      steps.push((step = door.site));
    }
    const start = this.ranks(entryRun).get(step.script);
    if (start === undefined || !entryRun.scripts.has(node.script)) return undefined;
    return {
      steps: steps.reverse(),
      start,
      isSure: isSure && steps.every((one) => this.certainty.isSure(one)),
      isCaught: steps.some(isCaught),
    };
  }

  /** `source()` parses a whole file before it runs any of it, whereas `Rscript` gets as far as the broken statement. */
  toSyntaxError(entryRun: EntryRun, broken: Expr): Route | undefined {
    const door = this.entrances(entryRun).get(broken.script);
    return this.to(entryRun, door?.isOnly ? door.site : broken);
  }

  /** The calls that may end R without an error. */
  readonly exitsOf = cached((script: Script): Expr[] =>
    liveCallsOf(this.run.facts, script).filter((call) =>
      rowsAt(this.run.facts, call).some(
        ({ model }) => model.intrinsic === 'stop' && !model.effects?.includes('throws'),
      ),
    ),
  );
}
