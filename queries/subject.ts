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

export interface AnalyzerSubject extends Subject {
  readonly ids: AnalyzerIds;
}

export function analyzerSubject(run: AnalysisRun, ids: AnalyzerIds): AnalyzerSubject {
  const idOf = (node: Expr): FlowrId =>
    ids.idOf(node) ?? `${run.displayPath(node.script.path)}:${node.line}:${node.column}`;

  function nodeWithoutId(place: string): Expr | undefined {
    let found: Expr | undefined;
    for (const script of run.facts.scripts) {
      walk(script.body, (node) => !(found ??= idOf(node) === place ? node : undefined));
    }
    return found;
  }

  function nodeWithId(text: string): Expr {
    const found = ids.nodeOf(/^\d+$/.test(text) ? Number(text) : text) ?? nodeWithoutId(text);
    if (!found) throw new InputError(`no expression has the id ${text}`);
    return found;
  }

  return {
    run,
    ids,
    idOf,
    resolve: (criterion) =>
      /^\$./.test(criterion) ? nodeWithId(criterion.slice(1)) : resolveCriterion(run, criterion),
  };
}
