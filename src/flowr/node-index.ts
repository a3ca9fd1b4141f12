/** Finds a script's nodes by place and by id. Each table takes one walk, when it is first asked. */
import { cached } from '../../lattice/index.js';
import type { Expr, NodeId, Script } from './syntax.js';
import { walk } from './walk.js';

const lineStarts = cached(({ text }: Script): readonly number[] => {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  starts.push(text.length + 1);
  return starts;
});

/** The offsets of a line's first character and of its end, if the script has that line. */
export function lineSpan(script: Script, line: number): readonly [start: number, end: number] | undefined {
  const starts = lineStarts(script);
  const [start, next] = [starts[line - 1], starts[line]];
  return start === undefined || next === undefined ? undefined : [start, next - 1];
}

/** `undefined` unless a character stands there. */
export function offsetOf(script: Script, line: number, column: number): number | undefined {
  const span = lineSpan(script, line);
  return span && column >= 1 && span[0] + column <= span[1] ? span[0] + column - 1 : undefined;
}

const byLine = cached((script: Script): readonly (readonly Expr[] | undefined)[] => {
  const lines = new Array<Expr[] | undefined>(lineStarts(script).length).fill(undefined);
  walk(script.body, (node) => (lines[node.line] ??= []).push(node));
  return lines;
});

/** The nodes that start on a line, parents before their children. */
export const nodesOnLine = (script: Script, line: number): readonly Expr[] => byLine(script)[line] ?? [];

/** The innermost of the nodes that start last, at the offset or before it. */
function lastStarted(script: Script, line: number, offset: number): Expr | undefined {
  let last: Expr | undefined;
  for (let at = line; at > 0 && !last; at--) {
    for (const node of nodesOnLine(script, at)) {
      if (node.start > offset) continue;
      if (!last || node.start > last.start || (node.start === last.start && node.end <= last.end)) last = node;
    }
  }
  return last;
}

/** The smallest expression over the offsets from `first`, which is on that line, to `last`. A pipe includes its input. */
export function nodeCovering(script: Script, line: number, first: number, last: number): Expr | undefined {
  let node = lastStarted(script, line, first);
  while (node && node.end <= last) node = node.parent;
  return node;
}

const byId = cached(({ body, firstId, endId }: Script): readonly (Expr | undefined)[] => {
  const nodes = new Array<Expr | undefined>(endId - firstId).fill(undefined);
  const note = (id: NodeId | undefined, node: Expr | undefined): void => {
    if (id !== undefined && id >= firstId) nodes[id - firstId] ??= node;
  };
  walk(body, (node) => {
    note(node.id, node);
    if (node.kind !== 'call') return;
    note(node.pipe?.id, node);
    for (const { id, value } of node.args) note(id, value);
  });
  return nodes;
});

/** The id of a pipe operator gives its stage, and that of an argument its value. */
export const nodeWithId = (script: Script, id: NodeId): Expr | undefined => byId(script)[id - script.firstId];
