/** Decides which parts a slice keeps. */
import type { Expr } from '../../flowr/syntax.js';
import type { AnalysisRun } from '../../program/run.js';
import { InputError } from '../../project/errors.js';
import type { Selection } from '../selector.js';
import { CodeIndex } from './code.js';
import { Devices } from './devices.js';
import { Files } from './files.js';
import { Globals } from './globals.js';
import { Inheritance } from './inheritance.js';
import { Packages } from './packages.js';
import { entryOf, inOrder, type Part, type Rule, withDescendants } from './parts.js';
import { Random } from './random.js';
import { References } from './references.js';
import { Settings } from './settings.js';
import { Structure } from './structure.js';
import { Timeline } from './timeline.js';
import { Variables } from './variables.js';

export interface Plan {
  readonly selection: Selection;
  readonly timeline: Timeline;
  /** The parts that make the result, in order; all of one entry script. */
  readonly results: readonly [Part, ...Part[]];
  /** No call leads to the function in which the result stands. */
  readonly isUncalled: boolean;
  readonly kept: ReadonlySet<Part>;
  readonly globals: Globals;
  readonly inheritance: Inheritance;
  readonly packages: Packages;
  readonly settings: Settings;
  readonly random: Random;
  readonly devices: Devices;
  readonly files: Files;
}

/** A file has what its last writer left, and a helper's result is that of the first script that runs it. */
function partsMaking(timeline: Timeline, { nodes, writes }: Selection): Part[] {
  const writesIt = (part: Part): boolean =>
    writes.length === 0 ||
    part.kind !== 'statement' ||
    timeline.accessesOf(part).some((access) => writes.includes(access));
  const all = inOrder(nodes.flatMap((node) => timeline.running(node))).filter(writesIt);
  const live = all.filter(({ node }) => !node || !timeline.index.isDead(node));
  const parts = live.length > 0 ? live : all;
  const chosen = parts.at(writes.length > 0 ? -1 : 0);
  return parts.filter(({ session }) => chosen && entryOf(session) === entryOf(chosen.session));
}

function closure(starts: Iterable<Part>, rules: readonly Rule[]): Set<Part> {
  const kept = new Set(starts);
  const pending = [...kept];
  const keep = (parts: Iterable<Part> | undefined): void => {
    for (const part of [...(parts ?? [])]) if (kept.size < kept.add(part).size) pending.push(part);
  };
  // A round that adds no part may still have told one rule something that another needs.
  for (let quiet = 0; quiet < 2; quiet = pending.length > 0 ? 0 : quiet + 1) {
    for (let part = pending.pop(); part; part = pending.pop()) for (const rule of rules) keep(rule.needsOf?.(part));
    for (const rule of rules) keep(rule.needsOfAll?.(kept));
  }
  return kept;
}

export function planSlice(run: AnalysisRun, selection: Selection): Plan {
  const timeline = new Timeline(new CodeIndex(run), new Set<Expr>(selection.nodes));
  const making = partsMaking(timeline, selection);
  const [first, ...others] =
    making.length > 0 ? making : selection.nodes.flatMap((node) => timeline.holding(node).slice(0, 1));
  if (!first) {
    const [node] = selection.nodes;
    const place = node ? `${run.displayPath(node.script.path)}:${node.line}` : 'this code';
    throw new InputError(`no script runs ${place}, so there is nothing to slice`);
  }
  const results = [first, ...others] as const;
  const globals = new Globals(timeline);
  const inheritance = new Inheritance(timeline, globals);
  const packages = new Packages(timeline, inheritance, globals);
  const variables = new Variables(timeline, globals, inheritance);
  const settings = new Settings(timeline, globals, packages, variables);
  const devices = new Devices(timeline, new Set(results));
  const random = new Random(timeline, (part) => devices.showsPlot(part));
  const files = new Files(timeline);
  const rules = [
    new Structure(timeline),
    variables,
    new References(timeline),
    random,
    files,
    devices,
    packages,
    settings,
  ];
  const starts = results.flatMap((part) => (part.kind === 'splice' ? [...withDescendants(part)] : part));
  const kept = closure(starts, rules);
  const isUncalled = making.length === 0;
  return {
    selection,
    timeline,
    results,
    isUncalled,
    kept,
    globals,
    inheritance,
    packages,
    settings,
    random,
    devices,
    files,
  };
}
