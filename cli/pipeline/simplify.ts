/** Ever smaller versions of a diagram, for a renderer that has limits. */
import { groupBy } from '../../src/graphs/multimap.js';
import { plural } from '../../src/project/printable.js';
import { type Diagram, scriptOf } from './diagram.js';
import { collapseScripts, foldRuns, foldSiblings, withoutFilesBetweenScripts } from './fold.js';

export interface Simplified {
  readonly diagram: Diagram;
  /** What was done to it, for the reader. */
  readonly changes: readonly string[];
}

const FOLDING = { apart: new Set<string>(), mixKinds: true };
const FOLDED = 'like steps and files share a box';

/** The version for the lowest count from 1 to `most` that fits, taking it that higher counts give smaller versions. */
function leastThatFits(
  most: number,
  versionFor: (count: number) => Simplified,
  fits: (version: Simplified) => boolean,
): Simplified | undefined {
  let best: Simplified | undefined;
  for (let [low, high] = [1, most]; low <= high;) {
    const count = Math.floor((low + high) / 2);
    const version = versionFor(count);
    if (fits(version)) [best, high] = [version, count - 1];
    else low = count + 1;
  }
  return best;
}

/** Those with the most boxes first. */
function scriptsBySize(diagram: Diagram): string[] {
  const scripts = diagram.mapNodes((_key, box) => scriptOf(box) ?? []).flat();
  return [...groupBy(scripts, String)].sort(([, a], [, b]) => b.length - a.length).map(([script]) => script);
}

function withoutLast(diagram: Diagram, count: number): Diagram {
  const rest = diagram.copy();
  for (const key of diagram.nodes().slice(-count)) rest.dropNode(key);
  return rest;
}

/** The most detailed version that fits. The last resort is a diagram without boxes. */
export function simplify(whole: Diagram, fits: (version: Simplified) => boolean): Simplified {
  const plain = { diagram: whole, changes: [] };
  if (fits(plain)) return plain;
  const folded = { diagram: foldSiblings(foldRuns(whole, FOLDING), FOLDING), changes: [FOLDED] };
  if (fits(folded)) return folded;

  const scripts = scriptsBySize(folded.diagram);
  const withCollapsed = (count: number): Simplified => {
    const chosen = new Set(scripts.slice(0, count));
    const diagram = collapseScripts(folded.diagram, (script) => chosen.has(script));
    const change = `${count} of ${plural(scripts.length, 'script')} drawn as one box`;
    return { diagram: foldSiblings(diagram, FOLDING), changes: [FOLDED, change] };
  };
  const collapsed = leastThatFits(scripts.length, withCollapsed, fits);
  if (collapsed) return collapsed;

  const { diagram, changes } = withCollapsed(scripts.length);
  const outline = { diagram: withoutFilesBetweenScripts(diagram), changes: [...changes, 'files are left out'] };
  if (fits(outline)) return outline;
  const { order } = outline.diagram;
  const cut = (count: number): Simplified => ({
    diagram: withoutLast(outline.diagram, count),
    changes: [...outline.changes, `the last ${count} of ${order} scripts are left out`],
  });
  return leastThatFits(order, cut, fits) ?? cut(order);
}
