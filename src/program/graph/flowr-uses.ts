/** flowR's edges for the names that the interpreter never evaluated. Import this module on demand. */
import { flowrEdgesOf } from '../../flowr/dataflow.js';
import type { Expr, NodeId } from '../../flowr/syntax.js';
import { walk } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import type { ProgramGraph } from './graph.js';
import { statementAround } from './statements.js';
import { addUses } from './uses.js';

function wasEvaluated(facts: Facts, name: Expr): boolean {
  const { parent } = name;
  const isCallee = parent?.kind === 'call' && parent.callee === name;
  return (isCallee ? facts.calleesOf(parent) : facts.shapeIfReached(name)) !== undefined;
}

export async function addFlowrUses(graph: ProgramGraph, facts: Facts): Promise<void> {
  graph.part(addUses, facts);
  for (const script of facts.scripts) {
    const nodes = new Map<NodeId, Expr>();
    walk(script.body, (node) => nodes.set(node.id, node));
    for (const pair of (await flowrEdgesOf(script))?.reads ?? []) {
      const [reader, target] = pair.map((id) => nodes.get(id));
      // flowR lets a call, rather than the name in it, read the function's definition.
      const use = reader?.kind === 'call' ? reader.callee : reader;
      if (use?.kind !== 'name' || !target || facts.originsOf(use).length > 0 || wasEvaluated(facts, use)) continue;
      const statement = graph.vertex('statement', statementAround(use));
      for (const definition of facts.definitionsAt(target)) {
        graph.connect(graph.vertex('definition', definition), statement, { kind: 'use', use, provenance: 'flowr' });
      }
    }
  }
}
