/** Ever smaller versions of a diagram, for a renderer that has limits. */
import { DirectedGraph } from 'graphology';
import { shorten } from '../../lattice/text.js';
import { groupBy } from '../../lattice/multimap.js';
import { plural } from '../../src/project/printable.js';
import { type Diagram, scriptOf } from './diagram.js';
import { collapseScripts, foldPassages, foldRuns, foldSiblings, withoutFilesBetweenScripts } from './fold.js';

export interface Simplified {
  readonly diagram: Diagram;
  /** What was done to it, for the reader. */
  readonly changes: readonly string[];
}

const FOLDING = { apart: new Set<string>(), mixKinds: true };
const MAX_NAME = 60;
const FOLDED = 'like steps and files share a box';

type Fits = (version: Simplified) => boolean;

/** The lowest count from 1 to `most` that is enough, taking it that higher ones are too. */
function leastThatFits(most: number, isEnough: (count: number) => boolean): number | undefined {
  let best: number | undefined;
  for (let [low, high] = [1, most]; low <= high;) {
    const count = Math.floor((low + high) / 2);
    if (isEnough(count)) [best, high] = [count, count - 1];
    else low = count + 1;
  }
  return best;
}

function inPassages({ diagram, changes }: Simplified, script: string, fits: Fits): Simplified | undefined {
  const versionFor = (size: number): Simplified => ({
    diagram: foldPassages(diagram, script, size),
    changes: [...changes, `successive steps of ${shorten(script, MAX_NAME)} share a box`],
  });
  const boxes = diagram.filterNodes((_key, box) => scriptOf(box) === script).length;
  const size = leastThatFits(Math.floor(boxes / 2), (count) => fits(versionFor(count)));
  return size === undefined ? undefined : versionFor(size);
}

/** Those with the most boxes first. */
function scriptsBySize(diagram: Diagram): string[] {
  const scripts = diagram.mapNodes((_key, box) => scriptOf(box) ?? []).flat();
  return [...groupBy(scripts, String)].sort(([, a], [, b]) => b.length - a.length).map(([script]) => script);
}

function withoutLast(diagram: Diagram, count: number): Diagram {
  const rest: Diagram = new DirectedGraph();
  rest.import(diagram);
  for (const key of diagram.nodes().slice(-count)) rest.dropNode(key);
  return rest;
}

/** The most detailed version that fits. The last resort is a diagram without boxes. */
export function simplify(whole: Diagram, fits: Fits): Simplified {
  const plain = { diagram: whole, changes: [] };
  if (fits(plain)) return plain;
  const folded = { diagram: foldSiblings(foldRuns(whole, FOLDING), FOLDING), changes: [FOLDED] };
  if (fits(folded)) return folded;

  const scripts = scriptsBySize(folded.diagram);
  const withCollapsed = (count: number): Simplified => {
    if (count === 0) return folded;
    const chosen = new Set(scripts.slice(0, count));
    const diagram = collapseScripts(folded.diagram, (script) => chosen.has(script));
    const change = `${count} of ${plural(scripts.length, 'script')} drawn as one box`;
    return { diagram: foldSiblings(diagram, FOLDING), changes: [FOLDED, change] };
  };
  const needed = leastThatFits(scripts.length, (count) => fits(withCollapsed(count)));
  if (needed !== undefined) {
    // The last of those scripts may need less than that.
    return inPassages(withCollapsed(needed - 1), scripts[needed - 1] ?? '', fits) ?? withCollapsed(needed);
  }

  const { diagram, changes } = withCollapsed(scripts.length);
  const outline = { diagram: withoutFilesBetweenScripts(diagram), changes: [...changes, 'files are left out'] };
  if (fits(outline)) return outline;
  const { order } = outline.diagram;
  const cut = (count: number): Simplified => ({
    diagram: withoutLast(outline.diagram, count),
    changes: [...outline.changes, `the last ${count} of ${order} scripts are left out`],
  });
  return cut(leastThatFits(order, (count) => fits(cut(count))) ?? order);
}
