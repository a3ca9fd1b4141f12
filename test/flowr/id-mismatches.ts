import { FlowrAnalyzerBuilder } from '@eagleoutice/flowr/project/flowr-analyzer-builder.js';
import { sharedEngine } from '../../src/flowr/engine.js';
import { respelling } from '../../src/flowr/respelling.js';
import type { Script } from '../../src/flowr/syntax.js';
import { walk } from '../../src/flowr/walk.js';

const TYPES = {
  name: ['RSymbol'],
  literal: ['RNumber', 'RString', 'RLogical', 'RSymbol'],
  call: ['RFunctionCall', 'RBinaryOp', 'RUnaryOp', 'RAccess'],
  assign: ['RBinaryOp', 'RFunctionCall'],
  function: ['RFunctionDefinition', 'RFunctionCall'],
  block: ['RExpressionList'],
  if: ['RIfThenElse'],
  for: ['RForLoop'],
  while: ['RWhileLoop'],
  repeat: ['RRepeatLoop'],
  break: ['RBreak'],
  next: ['RNext'],
};

/** Compares our nodes with those that have the same ids in flowR's own numbering. */
export async function idMismatches(script: Script) {
  const analyzer = new FlowrAnalyzerBuilder().setParser(respelling(await sharedEngine())).buildSync();
  const { idMap } = await analyzer.addRequest({ request: 'text', content: script.text }).normalize();
  for (const { parsed } of (await analyzer.parse()).files) if (typeof parsed !== 'string') parsed.delete();
  const mismatches: string[] = [];
  let compared = 0;
  walk(script.body, (node) => {
    if (node.id < 0) return;
    compared++;
    const theirs = idMap.get(node.id - script.firstId);
    const isLeaf = node.kind === 'name' || node.kind === 'literal';
    const sameLine = !isLeaf || theirs?.location?.[0] === node.line;
    const sameEnd = node.kind !== 'name' || theirs?.location?.[3] === node.column + node.end - node.start - 1;
    if (!theirs || !TYPES[node.kind].includes(theirs.type) || !sameLine || !sameEnd) {
      mismatches.push(`${node.kind} at ${node.line}:${node.column} is ${theirs?.type} ${theirs?.lexeme}`);
    }
  });
  if (idMap.size !== script.endId - script.firstId) mismatches.push(`flowR has ${idMap.size()} nodes`);
  return { compared, mismatches };
}
