/** Makes flowR's analyzers read the code as we do, and hand out their dataflow graph with our findings in it. */
import { FlowrAnalyzerBuilder } from '@eagleoutice/flowr/project/flowr-analyzer-builder.js';
import type { DataflowGraph } from '@eagleoutice/flowr/dataflow/graph/graph.js';
import { FlowrAnalyzer, type ReadonlyFlowrAnalysisProvider } from '@eagleoutice/flowr/project/flowr-analyzer.js';
import { TreeSitterExecutor } from '@eagleoutice/flowr/r-bridge/lang-4.x/tree-sitter/tree-sitter-executor.js';
import type { KnownParser } from '@eagleoutice/flowr/r-bridge/parser.js';
import { respelling } from './respelling.js';

type Correct = (analyzer: ReadonlyFlowrAnalysisProvider, graph: DataflowGraph) => Promise<void>;

/* eslint-disable @typescript-eslint/unbound-method -- each is called with its object */
const { dataflow, callGraph } = FlowrAnalyzer.prototype;
const { buildSync } = FlowrAnalyzerBuilder.prototype;
/* eslint-enable @typescript-eslint/unbound-method */

/** flowR's own analysis, without waiting for ours. */
export const plainDataflow = (analyzer: ReadonlyFlowrAnalysisProvider): ReturnType<typeof dataflow> =>
  dataflow.call(analyzer);

/** For every analyzer of this process, since flowR has no hook for either. A later call replaces `correct`. */
export function amendAnalyzers(correct: Correct): void {
  const corrections = new WeakMap<DataflowGraph, Promise<void>>();
  FlowrAnalyzer.prototype.dataflow = async function (this: FlowrAnalyzer, force) {
    const result = await dataflow.call(this, force);
    if (!corrections.has(result.graph)) corrections.set(result.graph, correct(this, result.graph));
    await corrections.get(result.graph);
    return result;
  };
  FlowrAnalyzer.prototype.callGraph = async function (this: FlowrAnalyzer, force) {
    await this.dataflow(force);
    return callGraph.call(this);
  };
  FlowrAnalyzerBuilder.prototype.buildSync = function (this: FlowrAnalyzerBuilder) {
    const { parser } = this as unknown as { parser?: KnownParser };
    if (parser instanceof TreeSitterExecutor) this.setParser(respelling(parser));
    return buildSync.call(this);
  };
}
