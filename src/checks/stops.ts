/** The places where a run may stop, in the order in which it gets to them. */
import { addTo, cached } from '../../lattice/index.js';
import type { Expr, Script } from '../flowr/syntax.js';
import { brokenStatementsOf } from '../flowr/walk.js';
import type { EntryRun } from '../interpreter/facts.js';
import { isGuarded } from '../program/guards.js';
import type { AnalysisRun } from '../program/index.js';
import { type SourcePlace, sourcePlaceOf } from '../program/places.js';
import { isSyntaxError } from '../project/syntax-problems.js';
import { byNode, reportsOf, type SettledReport } from './reports.js';
import { byExecution, type Route, Routes } from './routes.js';
import type { RuleName } from './rules.js';

export const SYNTAX_ERROR = 'syntax-error';

export interface Stop {
  readonly route: Route;
  /** R fails there whenever it gets there. */
  readonly isError: boolean;
  readonly node: Expr;
  readonly failure: SourcePlace & { readonly rule: RuleName | typeof SYNTAX_ERROR; readonly message: string };
}

export class Stops {
  readonly routes: Routes;
  private readonly reportsIn = new Map<Script, SettledReport[]>();

  constructor(private readonly run: AnalysisRun) {
    this.routes = new Routes(run);
    for (const report of reportsOf(run)) if (report.stops) addTo(this.reportsIn, report.node.script, report);
  }

  /** What the interpreter found holds only for the runs, and the chains of calls, in which it found it. */
  private reported(entryRun: EntryRun): Stop[] {
    const findingsAt = byNode(entryRun.findings);
    return [...entryRun.scripts]
      .flatMap((script) => this.reportsIn.get(script) ?? [])
      .flatMap(({ node, rule, message, severity, finding }) => {
        const failure = { ...sourcePlaceOf(this.run, node), rule, message };
        const own = (findingsAt.get(node) ?? []).filter(
          (one) => one.rule === rule && one.name === finding?.name && !isGuarded(this.run.facts, one),
        );
        return (finding ? own : [undefined]).flatMap((one) => {
          const route = this.routes.to(entryRun, node, one?.context);
          const isError = severity === 'error' && (!one || one.severity === finding?.severity);
          return route ? { route, isError, node, failure } : [];
        });
      });
  }

  private unparsed(entryRun: EntryRun): Stop[] {
    return [...entryRun.scripts].flatMap((script) => {
      const node = script.computed ? undefined : brokenStatementsOf(script).find(({ error }) => isSyntaxError(error));
      const route = node && this.routes.toSyntaxError(entryRun, node);
      if (!node || !route) return [];
      return {
        route,
        isError: true,
        node,
        failure: { ...sourcePlaceOf(this.run, node), ...node.error, rule: SYNTAX_ERROR },
      };
    });
  }

  /** Those that nothing catches. */
  readonly failuresIn = cached((entryRun: EntryRun): Stop[] =>
    [...this.unparsed(entryRun), ...this.reported(entryRun)]
      .filter(({ route }) => !route.isCaught)
      .sort((a, b) => byExecution(a.route, b.route) || Number(b.isError) - Number(a.isError)),
  );

  /** The calls that end R without an error. */
  readonly exitsIn = cached((entryRun: EntryRun): Pick<Stop, 'node' | 'route'>[] =>
    [...entryRun.scripts]
      .flatMap((script) => this.routes.exitsOf(script))
      .flatMap((node) => {
        const route = this.routes.to(entryRun, node);
        return route ? { node, route } : [];
      }),
  );
}
