import type { FlowrId } from '../../src/flowr/analyzer-ids.js';
import { isWithin } from '../../src/flowr/walk.js';
import { inventoryLoops, type LoopReport } from '../../src/loops/index.js';
import type { BaseRequest, Question } from '../query.js';

export type LoopAnswer = LoopReport & { readonly id: FlowrId };

export function execute({ subject, selected, reject }: Question<BaseRequest>): LoopAnswer[] {
  const all = inventoryLoops(subject.run);
  const chosen = selected?.map(({ criterion, node }) => {
    const innermost = all.findLast((loop) => isWithin(node, loop.node));
    if (!innermost) reject(criterion, 'this is not in a loop');
    return innermost;
  });
  return all
    .filter((loop) => chosen?.includes(loop) ?? true)
    .map(({ node, report }) => ({ id: subject.idOf(node), ...report }));
}
