/** An analysis as the queries see it: with its own node ids, or with those of a user's flowR analyzer. */
import { type AnalysisRun, InputError, resolveCriterion } from '../src/program/index.js';
import type { AnalyzerIds, FlowrId } from '../src/flowr/analyzer-ids.js';
import type { Expr } from '../src/flowr/syntax.js';
import { walk } from '../src/flowr/walk.js';
import type { Subject } from './query.js';

export const ownSubject = (run: AnalysisRun): Subject => ({
  run,
  idOf: (node) => node.id,
  resolve: (criterion) => resolveCriterion(run, criterion),
});

export function analyzerSubject(run: AnalysisRun, ids: AnalyzerIds): Subject {
  const idOf = (node: Expr): FlowrId =>
    ids.idOf(node) ?? `${run.displayPath(node.script.path)}:${node.line}:${node.column}`;

  function nodeWithId(text: string): Expr {
    const wanted = ids.unwrapped(/^\d+$/.test(text) ? Number(text) : text);
    let found: Expr | undefined;
    for (const script of run.facts.scripts) {
      walk(script.body, (node) => !(found ??= idOf(node) === wanted ? node : undefined));
    }
    if (!found) throw new InputError(`no expression has the id ${text}`);
    return found;
  }

  return {
    run,
    idOf,
    resolve: (criterion) =>
      /^\$./.test(criterion) ? nodeWithId(criterion.slice(1)) : resolveCriterion(run, criterion),
  };
}
