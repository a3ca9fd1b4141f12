/** What a statement needs, by every kind of edge. */
import type { Expr } from '../../flowr/syntax.js';
import type { AnalysisRun } from '../run.js';
import { subjectsOf } from './graph.js';
import { addHiddenState } from './hidden-state.js';
import { statementAround } from './statements.js';
import { addUses } from './uses.js';

/** The node's statement, and all that it needs through variables, calls, files and hidden state. */
export function statementsBehind({ graph, facts }: Pick<AnalysisRun, 'graph' | 'facts'>, node: Expr): Expr[] {
  graph.part(addUses, facts);
  graph.part(addHiddenState, facts);
  // A file leads on to all its writers, where a `handover` has just those whose output is read.
  return subjectsOf(graph.behind(graph.vertex('statement', statementAround(node)), ['file', 'piece']), 'statement');
}
