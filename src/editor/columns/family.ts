/** All uses of one column: those that would have to change together if it got another name. */
import { UndirectedGraph } from 'graphology';
import { bfsFromNode } from 'graphology-traversal';
import type { Expr } from '../../flowr/syntax.js';
import { isCallWith } from '../../models/traits.js';
import { libraryCalls } from '../../checks/library-calls.js';
import type { AnalysisRun } from '../../program/run.js';
import { holds } from '../members.js';
import { wordsNamed } from '../words.js';
import { isDefinition, readsAt, shapeOf, sourcesOf, type Value } from './flow.js';
import { type ColumnUse, columnUse } from './uses.js';

export interface Family {
  readonly uses: readonly ColumnUse[];
  /** The values in which the column begins. */
  readonly roots: readonly Value[];
}

/** Arguments that meet in a library call are matched by their names: in a join, a stack, a prediction. */
function meetings(run: AnalysisRun, name: string): Expr[][] {
  const { facts } = run;
  return libraryCalls(facts).flatMap(({ node }) => {
    if (node.args.length < 2 || isCallWith(node, 'collects')) return [];
    const holders = node.args.flatMap(({ value }) => (value && holds(shapeOf(facts, value), name) ? value : []));
    return holders.length > 1 ? [holders] : [];
  });
}

/** Two reads of one file, and two uses of one data set, have the same column. */
function originsBehind({ facts }: AnalysisRun, root: Value): string[] {
  if (!isDefinition(root) && root.kind === 'name') return [`data ${root.name}`];
  return readsAt(facts, root).flatMap(({ location }) => (location ? `file ${location.path}` : []));
}

export function familyOf(run: AnalysisRun, start: ColumnUse): Family {
  const { name } = start.word;
  const uses = wordsNamed(run, name).flatMap((word) => columnUse(run, word) ?? []);
  const graph = new UndirectedGraph();
  const keys = new Map<unknown, string>();
  const keyOf = (item: unknown): string =>
    keys.get(item) ?? (keys.set(item, graph.addNode(keys.size)).get(item) as string);
  const link = (first: unknown, others: readonly unknown[]): void => {
    for (const other of others) graph.mergeEdge(keyOf(first), keyOf(other));
  };

  const groups = meetings(run, name);
  for (const [first, ...others] of groups) link(first, others);
  for (const use of uses) link(use, use.of);
  const values = new Set<Value>([...uses.flatMap(({ of }) => of), ...groups.flat()]);
  const roots: Value[] = [];
  for (const value of values) {
    const sources = sourcesOf(run.facts, value, name);
    if (sources.length === 0) roots.push(value);
    link(value, sources.length > 0 ? sources : originsBehind(run, value));
    for (const source of sources) values.add(source);
  }

  const reached = new Set<string | undefined>();
  bfsFromNode(graph, keyOf(start), (key) => void reached.add(key));
  const isReached = (item: unknown): boolean => reached.has(keys.get(item));
  return { uses: uses.filter(isReached), roots: roots.filter(isReached) };
}
