/** A loop's own `break` and `next`, and the tests that lead to them. */
import type { Expr, Jump, Loop } from '../flowr/syntax.js';
import { isLoop, walk } from '../flowr/walk.js';
import { isCallWith } from '../models/traits.js';

/** The nodes from this one's parent up to, but without, `outer`; each with the child through which it was reached. */
export function pathUp(node: Expr, outer: Expr | undefined): { parent: Expr; child: Expr }[] {
  const path: { parent: Expr; child: Expr }[] = [];
  for (let child = node; child.parent && child.parent !== outer; child = child.parent)
    path.push({ parent: child.parent, child });
  return path;
}

export function jumpsOf(loop: Loop): Jump[] {
  const jumps: Jump[] = [];
  const visit = (node: Expr): boolean => {
    if (node.kind === 'break' || node.kind === 'next') jumps.push(node);
    // An inner `for` evaluates its sequence before it has a loop of its own.
    if (node.kind === 'for') walk(node.sequence, visit);
    return !isLoop(node) && node.kind !== 'function';
  };
  walk(loop.kind === 'while' ? [loop.condition, loop.body] : loop.body, visit);
  return jumps;
}

function testAbove(parent: Expr, child: Expr): Expr | undefined {
  const test =
    parent.kind === 'if' ? parent.condition : isCallWith(parent, 'branches') ? parent.args[0]?.value : undefined;
  return test === child ? undefined : test;
}

export function testsOf(loop: Loop, jumps: readonly Jump[]): Expr[] {
  const tests = jumps.flatMap((jump) =>
    pathUp(jump, loop).flatMap(({ parent, child }) => testAbove(parent, child) ?? []),
  );
  return [...new Set(tests)].sort((a, b) => a.start - b.start);
}
