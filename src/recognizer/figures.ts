/** Figures that several calls make together, which share no variable: only R's current device ties them. */
import type { Expr } from '../flowr/syntax.js';
import type { Facts } from '../interpreter/facts.js';
import { rowOf } from './callees.js';
import type { Draft, StepsAt } from './draft.js';
import type { Places } from './places.js';

export interface Figures {
  /** From a plot to what is added to it, or saves it. */
  readonly links: readonly { readonly from: Draft; readonly to: Draft }[];
  /** By the call that opens a device, the last step of each plot that goes to its file. */
  readonly drawnTo: ReadonlyMap<Expr, ReadonlySet<Draft>>;
}

interface Device {
  lastPlot?: Draft;
  pages?: Set<Draft>;
}

/** Follows the code as it is written, each script and function body on its own. */
export function findFigures(
  facts: Facts,
  places: Places,
  stepsAt: StepsAt,
  plotsReadBy: (step: Draft) => readonly Draft[],
): Figures {
  const links: { from: Draft; to: Draft }[] = [];
  const drawnTo = new Map<Expr, Set<Draft>>();
  const devices = new Map<unknown, Device>();
  for (const node of places.nodes) {
    const part =
      node.kind === 'call' && node.form !== 'member' && node.form !== 'index'
        ? rowOf(facts, node)?.model.step?.figure
        : undefined;
    const step = stepsAt.get(node)?.at(-1);
    if (!part && !step) continue;
    const scope = places.get(node)?.function ?? node.script;
    const device = devices.get(scope) ?? {};
    devices.set(scope, device);
    if (part === 'opens') drawnTo.set(node, (device.pages = new Set()));
    if (part === 'closes') device.pages = undefined;

    if (!step) continue;
    if (step.kind === 'plot') {
      const { lastPlot } = device;
      if (lastPlot && (part === 'adds' || (part === 'saves' && !step.subject))) {
        links.push({ from: lastPlot, to: step });
        device.pages?.delete(lastPlot);
      }
      if (part === 'saves') continue;
      device.lastPlot = step;
    }
    // An assigned plot is drawn only when a later statement prints it.
    if (!device.pages || step.output !== undefined || step.storedIn !== undefined) continue;
    const drawn = step.kind === 'plot' ? [step] : plotsReadBy(step);
    for (const plot of drawn) device.pages.add(plot);
  }
  return { links, drawnTo };
}
