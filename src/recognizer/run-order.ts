/** The order of the scripts, and of their statements. */
import { addTo, groupBy } from '../../lattice/index.js';
import type { AnalysisRun } from '../program/run.js';
import type { Expr, Script } from '../flowr/syntax.js';
import { isDataAccess } from './files.js';
import type { ScriptRun } from './pipeline.js';

/** The scripts as they first start, each with the call that sources or runs it unless it is an entry point. */
function startsOf({ facts, entries }: AnalysisRun): Map<Script, Expr | undefined> {
  const calls = groupBy(
    facts.files.filter((access) => !isDataAccess(access)),
    ({ location }) => location?.path,
  );
  const entryPoints = new Set(entries);
  const starts = new Map<Script, Expr | undefined>();
  for (const script of facts.scripts.filter(({ computed }) => !computed)) {
    const call = calls.get(script.path)?.find(({ node }) => starts.has(node.script))?.node;
    starts.set(script, entryPoints.has(script) ? undefined : call);
  }
  return starts;
}

export function runOrder(run: AnalysisRun): ScriptRun[] {
  return [...startsOf(run)].map(([script, call]) => ({
    file: run.displayPath(script.path),
    ...(call && { startedBy: { file: run.displayPath(call.script.path), line: call.line } }),
  }));
}

function statementAround(node: Expr): Expr {
  let statement = node;
  while (statement.parent) statement = statement.parent;
  return statement;
}

/** All top-level statements, with those of a sourced script after the one that first sources it. */
export function statementsInOrder(run: AnalysisRun): Expr[] {
  const started = new Map<Expr | undefined, Script[]>();
  for (const [script, call] of startsOf(run)) addTo(started, call && statementAround(call), script);
  const bodiesAfter = (statement?: Expr): Expr[] =>
    (started.get(statement) ?? []).flatMap(({ body }) => body).reverse();
  const statements: Expr[] = [];
  const pending = bodiesAfter();
  for (let statement = pending.pop(); statement; statement = pending.pop()) {
    statements.push(statement);
    for (const next of bodiesAfter(statement)) pending.push(next);
  }
  return statements;
}
