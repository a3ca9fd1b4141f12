/** What may keep a slice from running, or from giving the result that the project gives. */
import type { Expr } from '../../flowr/syntax.js';
import type { FileAccess } from '../../interpreter/facts.js';
import { factsOf } from '../../models/facts.js';
import { mayBeMadeIn } from '../../program/graph/files.js';
import { isWithheld } from '../../project/privacy/shown-code.js';
import { pathOf } from '../../recognizer/files.js';
import { hasEffect, isIntrinsic } from './code.js';
import type { Part } from './parts.js';
import type { Plan } from './plan.js';
import { rerunBy } from './structure.js';

export interface Notice {
  readonly node: Expr;
  readonly message: string;
}

function aboutFile({ timeline }: Plan, access: FileAccess): string | undefined {
  const { run } = timeline.index;
  const { location, path, writers } = access;
  const shown = pathOf(run, access) ?? 'a file';
  if (access.dead || access.access === 'write') {
    return !access.dead && location?.status === 'outside' && !access.mayBeMade
      ? `${shown} lies outside the project`
      : undefined;
  }
  if (location?.guess && path) return `R will not find ${path.text}; the project has it as ${shown}`;
  if (location?.status === 'url') return `${shown} is read from the network`;
  if (location?.status === 'found' || writers.size > 0) return undefined;
  if (access.access !== 'read')
    return `${location ? shown : 'this script'} could not be read, so the slice may lack what it needs`;
  if (location && run.madeByDrivers.has(location.path))
    return `${shown} is made by a Makefile or a shell script, which must run first`;
  return location && !mayBeMadeIn(run)(access) ? `${shown} is not in the project` : undefined;
}

function* aboutPart(plan: Plan, part: Part): Iterable<Notice> {
  const { timeline } = plan;
  const { index } = timeline;
  const { node, children } = part;
  if (!node || part.kind === 'splice') return;
  if (node.kind === 'broken')
    yield { node, message: `this statement is no valid R, and is left out: ${node.error.message}` };
  for (const access of timeline.accessesOf(part)) {
    const isInlined = children.some(({ launch }) => launch?.site === access.node && launch.mode !== 'call');
    const message = isInlined ? undefined : aboutFile(plan, access);
    if (message) yield { node, message };
  }
  for (const { script } of rerunBy(timeline, part)) {
    yield { node, message: `${index.run.displayPath(script.path)} runs in full: it runs itself from here` };
  }
  for (const { launch, script } of children) {
    if (launch?.mode !== 'call') continue;
    const why = isWithheld(script)
      ? 'Git ignores it, so its code is not shown'
      : 'its code cannot take the place of this call';
    yield { node, message: `${index.run.displayPath(script.path)} runs in full: ${why}` };
  }
  for (const call of timeline.codesOf(part).flatMap(({ calls }) => calls)) {
    if (hasEffect(call, 'command-line'))
      yield { node, message: 'this reads the command line; give the slice the same arguments' };
    if (hasEffect(call, 'asks-user')) yield { node, message: 'this asks the user, so it needs an interactive session' };
    if (isIntrinsic(call, 'chunk reference', 'knit_child')) yield { node, message: 'this runs only under knitr' };
  }
}

/** By the kept part before which each belongs. */
export function* noticesOf(plan: Plan): Iterable<readonly [Part, Notice]> {
  const { timeline, kept, results, inheritance, packages, random, selection, globals } = plan;
  const { index } = timeline;
  for (const part of kept) for (const notice of aboutPart(plan, part)) yield [part, notice];
  for (const { use, reader } of inheritance.unbound) {
    const attached = [...kept].flatMap((part) => packages.attachedBy(part));
    const mayBeSupplied =
      attached.some((name) => name === undefined || !factsOf(name)) || globals.unseen.has(reader.session);
    if (!mayBeSupplied) yield [reader, { node: use, message: `no script defines \`${use.name}\`` }];
  }
  const [draw] = random.unseeded.toSorted((a, b) => a.id - b.id);
  const drawer = draw && timeline.running(draw).find((part) => kept.has(part));
  if (drawer)
    yield [drawer, { node: draw, message: 'this draws random numbers without a seed, so each run may differ' }];
  const [result] = results;
  const [node] = selection.nodes;
  if (!node) return;
  if (plan.isUncalled) yield [result, { node, message: 'no script calls this function, so the slice only defines it' }];
  else if (index.isDead(node)) yield [result, { node, message: 'no run reaches this code as the project stands' }];
  const declares = timeline
    .ownCode(result)
    .calls.some((call) => isIntrinsic(call, 'tar_target', 'tar_plan', 'drake_plan', 'reactive', 'shinyApp'));
  if (declares) {
    yield [result, { node, message: 'this code is only declared here; its plan or app must run it' }];
  }
}
