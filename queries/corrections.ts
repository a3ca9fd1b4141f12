/** What an analysis adds to flowR's dataflow graph. */
import { toPublic, unknown } from '../lattice/index.js';
import { amendAnalyzers } from '../src/flowr/analyzers.js';
import { correctGraph } from '../src/flowr/corrections.js';
import { InputError, shapeOfNode } from '../src/program/index.js';
import type { AnalyzerSubjects } from './analyzer.js';

const NO_NODE = unknown('a vertex that stands for no code of the analysis');

export function correctAnalyzers(subjects: AnalyzerSubjects): void {
  amendAnalyzers(async (analyzer, graph) => {
    const subject = await subjects.of(analyzer).catch((error: unknown) => {
      // flowR takes some inputs that we refuse. Our own queries say why.
      if (!(error instanceof InputError)) throw error;
    });
    if (!subject) return;
    const { run, ids } = subject;
    const { facts } = run;
    correctGraph(analyzer, graph, ids, {
      scripts: facts.scripts,
      runs: (node) => shapeOfNode(run, node).kind !== 'unreachable',
      originsOf: (use) => facts.originsOf(use),
      calleesOf: (site) => facts.calleesOf(site)?.functions ?? [],
      shapeOf: (node) => toPublic(node ? shapeOfNode(run, node) : NO_NODE),
    });
  });
}
