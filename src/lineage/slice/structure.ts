/** Keeps the code around a part: its branches and loops with their exits, and the scripts that must run in full. */
import { addTo, cached } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { walk } from '../../flowr/walk.js';
import { isStatement } from '../../interpreter/state/syntax-facts.js';
import { isIntrinsic } from './code.js';
import { startsScript } from './launches.js';
import { type Part, type Rule, withDescendants } from './parts.js';
import { isLoop, type Timeline } from './timeline.js';

/** Whether the part has a `break` or `next` for a loop around it. */
function jumps({ own }: Part): boolean {
  let found = false;
  walk(own, (node) => {
    found ||= node.kind === 'break' || node.kind === 'next';
    return !found && !isLoop(node) && node.kind !== 'function';
  });
  return found;
}

function exitsOf(loop: Part): Part[] {
  const inside = [...loop.children];
  for (const { kind, node, children } of inside)
    if (kind === 'control' && node && !isLoop(node)) inside.push(...children);
  return inside.filter(jumps);
}

/** The scripts around the part that it runs once more. */
export function rerunBy(timeline: Timeline, part: Part): Part[] {
  const paths = timeline.accessesOf(part).flatMap((access) => (startsScript(access) && access.location?.path) || []);
  const scripts: Part[] = [];
  for (let outer = paths.length > 0 ? part.parent : undefined; outer; outer = outer.parent) {
    if (outer.kind === 'script' && paths.includes(outer.script.path)) scripts.push(outer);
  }
  return scripts;
}

/** The statement that runs the embedded script around the part. */
const hostOf = ({ embedded }: Part): Part | undefined => embedded?.parent;

export class Structure implements Rule {
  private readonly stopsOf: (part: Part) => unknown[];

  /** By script, the statements in it that run it once more. */
  private readonly rerunners = new Map<Part, Part[]>();

  constructor(private readonly timeline: Timeline) {
    for (const part of timeline.parts)
      for (const script of rerunBy(timeline, part)) addTo(this.rerunners, script, part);
    this.stopsOf = timeline.callsThat((call, { fn }) => !fn && isIntrinsic(call, 'stop', 'stopifnot'));
  }

  *needsOf(part: Part): Iterable<Part> {
    const { parent, node, kind, children } = part;
    if (parent) yield parent;
    yield* this.rerunners.get(part) ?? [];
    for (const script of rerunBy(this.timeline, part)) yield* withDescendants(script);
    if (kind === 'control' && node && isLoop(node)) yield* exitsOf(part);
    for (const script of kind === 'statement' ? children : []) {
      const { launch } = script;
      if (!launch) continue;
      // An environment that a script fills may be read as a whole.
      if (launch.mode === 'call' || typeof launch.home !== 'string') yield* withDescendants(script);
      else if (!isStatement(launch.site))
        yield* script.children.slice(-1).flatMap((last) => [...withDescendants(last)]);
      // The caller may catch an error.
      for (const inner of withDescendants(script))
        if (this.stopsOf(inner).length > 0 && this.catches(part)) yield inner;
    }
  }

  private readonly catches = cached((part: Part): boolean =>
    this.timeline.codesOf(part).some(({ calls }) => calls.some((call) => isIntrinsic(call, 'try', 'tryCatch'))),
  );

  /** An embedded script is printed once, so each statement that runs it runs all that any of them needs. */
  *needsOfAll(kept: ReadonlySet<Part>): Iterable<Part> {
    const printed = new Map<Expr, (Expr | undefined)[]>();
    for (const { node, embedded } of kept) if (node && embedded) addTo(printed, node, embedded.launch?.site);
    for (const [node, sites] of printed) {
      for (const twin of this.timeline.holding(node)) {
        const host = hostOf(twin);
        if (host && kept.has(host) && sites.includes(twin.embedded?.launch?.site)) yield twin;
      }
    }
  }
}
