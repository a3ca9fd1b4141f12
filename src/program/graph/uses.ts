/** The part of the graph that says which statement gives a definition its value, and which can read it. */
import type { Expr } from '../../flowr/syntax.js';
import type { Definition, Facts } from '../../interpreter/facts.js';
import type { AnalysisRun } from '../run.js';
import type { ProgramGraph, Provenance } from './graph.js';
import { statementAround, walkStatements } from './statements.js';

export function addUses(graph: ProgramGraph, facts: Facts): void {
  const bound = new Set<Definition>(facts.definitions);
  walkStatements(facts.scripts, (use, statement) => {
    for (const origin of facts.originsOf(use)) {
      bound.add(origin);
      const edge = { kind: 'use', use, provenance: facts.borrowedUses.has(use) ? 'flowr' : 'interpreter' } as const;
      graph.connect(graph.vertex('definition', origin), graph.vertex('statement', statement), edge);
    }
  });
  for (const definition of bound) {
    const givers = definition.role === 'parameter' ? [...definition.sources] : [definition.binder];
    for (const statement of new Set(givers.map(statementAround))) {
      graph.connect(graph.vertex('statement', statement), graph.vertex('definition', definition), { kind: 'binding' });
    }
  }
}

export interface Use {
  readonly definition: Definition;
  readonly use: Expr;
  readonly provenance: Provenance;
}

/** Each use with each definition that it can read. The `x` of `x$a <- v` is both a use and a definition. */
export function usesOf({ graph, facts }: Pick<AnalysisRun, 'graph' | 'facts'>): Use[] {
  graph.part(addUses, facts);
  const uses: Use[] = [];
  graph.forEachEdge('use', ({ use, provenance }, from) => {
    if (from.kind === 'definition') uses.push({ definition: from.subject, use, provenance });
  });
  return uses;
}
