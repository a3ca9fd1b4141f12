/** The order of the scripts, and of their statements. */
import { addTo } from '../../lattice/index.js';
import { linePlaceOf } from '../program/places.js';
import type { AnalysisRun } from '../program/run.js';
import type { Expr, Script } from '../flowr/syntax.js';
import { topLevelAround } from '../flowr/walk.js';
import { startsOf } from '../program/graph/files.js';
import type { ScriptRun } from './pipeline.js';

export function runOrder(run: AnalysisRun): ScriptRun[] {
  return [...startsOf(run)].map(([script, call]) => ({
    file: run.displayPath(script.path),
    ...(call && { startedBy: linePlaceOf(run, call) }),
  }));
}

/** All top-level statements, with those of a sourced script after the one that first sources it. */
export function statementsInOrder(run: AnalysisRun): Expr[] {
  const started = new Map<Expr | undefined, Script[]>();
  for (const [script, call] of startsOf(run)) addTo(started, call && topLevelAround(call), script);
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
