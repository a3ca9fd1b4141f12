/** Makes a large diagram small enough to read, by putting several boxes into one. Pure, as it also runs in the report's page. */
import { DirectedGraph } from 'graphology';
import { groupBy } from '../../lattice/multimap.js';
import type { Step } from '../../src/recognizer/pipeline.js';
import { type Box, connect, type Diagram, dropNeedlessBridges, scriptOf, stepsOf } from './diagram.js';

const MIN_SIBLINGS = 3;
const RESHAPING = /^data-(filter|select|mutate|rename|sort|group|aggregate|reshape)$/;

function together(boxes: readonly [Box, ...Box[]]): Box {
  const [first] = boxes;
  if (first.type === 'files') {
    const others = boxes.slice(1).flatMap((box) => (box.type === 'files' ? box.files : []));
    return { type: 'files', files: [...first.files, ...others] };
  }
  return { ...first, steps: [...first.steps, ...boxes.slice(1).flatMap(stepsOf)] };
}

/** Joins the boxes that have the same leader. */
function merge(diagram: Diagram, leaderOf: (key: string) => string, finish = (box: Box): Box => box): Diagram {
  const merged: Diagram = new DirectedGraph();
  for (const [leader, keys] of groupBy(diagram.nodes(), leaderOf)) {
    const [first, ...others] = keys.map((key) => diagram.getNodeAttributes(key));
    if (first) merged.addNode(leader, finish(together([first, ...others])));
  }
  diagram.forEachEdge((_key, arrow, from, to) => connect(merged, leaderOf(from), leaderOf(to), arrow));
  return merged;
}

export interface Folding {
  /** Ids of steps and paths of files that stay on their own. */
  readonly apart: ReadonlySet<string>;
  /** Whether all steps that turn one dataset into another count as alike. */
  readonly mixKinds: boolean;
}

const likenessOf = ({ kind, file, within, dead }: Step, mixKinds: boolean): string =>
  JSON.stringify([mixKinds && RESHAPING.test(kind) ? 'reshaping' : kind, file, within, dead]);

const isApart = (box: Box, { apart }: Folding): boolean =>
  box.type === 'files' ? box.files.some(({ path }) => apart.has(path)) : box.steps.some(({ id }) => apart.has(id));

/** A step that alone reads the step before it, and reads nothing else, joins it if the two are alike. */
export function foldRuns(diagram: Diagram, folding: Folding): Diagram {
  const leaders = new Map<string, string>();
  const likeness = (key: string): string => {
    const box = diagram.getNodeAttributes(key);
    const canFold = box.type === 'steps' && box.steps[0].kind !== 'model-fit' && !isApart(box, folding);
    return canFold ? likenessOf(box.steps[0], folding.mixKinds) : key;
  };
  diagram.forEachNode((key) => {
    const feeders = diagram.mapInEdges(key, (_edge, { loop }, from) => (loop ? [] : [from])).flat();
    const [before, ...alike] = feeders.filter((feeder) => likeness(feeder) === likeness(key));
    if (before === undefined || alike.length > 0 || diagram.outDegree(before) > 1) return;
    // What is added to a plot belongs to it, whatever data it draws on.
    const isLayer = stepsOf(diagram.getNodeAttributes(key))[0]?.kind === 'plot';
    if (isLayer || feeders.length === 1) leaders.set(key, leaders.get(before) ?? before);
  });
  return merge(diagram, (key) => leaders.get(key) ?? key);
}

/** Joins like boxes that read the same boxes and feed the same boxes: twelve models in one table. */
export function foldSiblings(diagram: Diagram, folding: Folding): Diagram {
  const signatureOf = (key: string): string => {
    const box = diagram.getNodeAttributes(key);
    if (box.type === 'script' || isApart(box, folding)) return key;
    const likeness = box.type === 'files' ? box.files[0].status : likenessOf(box.steps[0], false);
    return JSON.stringify([likeness, diagram.inNeighbors(key).sort(), diagram.outNeighbors(key).sort()]);
  };
  const groups = [...groupBy(diagram.nodes(), signatureOf).values()].filter((keys) => keys.length >= MIN_SIBLINGS);
  const leaders = new Map(groups.flatMap((keys) => keys.map((key) => [key, keys[0]])));
  return merge(diagram, (key) => leaders.get(key) ?? key);
}

/** Joins a script's boxes in the order in which they run, `size` at a time. */
export function foldPassages(diagram: Diagram, script: string, size: number): Diagram {
  const keys = diagram.filterNodes((_key, box) => scriptOf(box) === script);
  const leaders = new Map(keys.map((key, index) => [key, keys[index - (index % size)]]));
  return merge(diagram, (key) => leaders.get(key) ?? key);
}

/** Draws each of these scripts as one box. */
export function collapseScripts(diagram: Diagram, isCollapsed: (script: string) => boolean): Diagram {
  const collapsedScript = (box: Box): string | undefined => {
    const script = scriptOf(box);
    return script !== undefined && isCollapsed(script) ? script : undefined;
  };
  const leaderOf = (key: string): string => {
    const script = collapsedScript(diagram.getNodeAttributes(key));
    return script === undefined ? key : `script ${script}`;
  };
  return merge(diagram, leaderOf, (box) => {
    const script = collapsedScript(box);
    return script === undefined || box.type === 'files' ? box : { type: 'script', script, steps: box.steps };
  });
}

/** Leaves out the files that only collapsed scripts touch. An arrow from writer to reader takes their place. */
export function withoutFilesBetweenScripts(diagram: Diagram): Diagram {
  const rest: Diagram = new DirectedGraph();
  rest.import(diagram);
  diagram.forEachNode((key, box) => {
    if (box.type !== 'files' || !diagram.everyNeighbor(key, (_other, { type }) => type === 'script')) return;
    const arrow = { label: box.files.map(({ path }) => path).join(', '), bridged: true };
    for (const writer of diagram.inNeighbors(key)) {
      for (const reader of diagram.outNeighbors(key)) connect(rest, writer, reader, arrow);
    }
    rest.dropNode(key);
  });
  dropNeedlessBridges(rest);
  return rest;
}
