/** What is done with code once the budget is exhausted. */
import { NULL, optionOf, type Shape, type Unknown } from '../../../lattice/index.js';
import type { Expr, Name } from '../../flowr/syntax.js';
import { walk } from '../../flowr/walk.js';
import { isCallWith } from '../../models/traits.js';
import { arrive, maybe } from '../solver/paths.js';
import { NO_ORIGINS } from '../state/cells.js';
import { type Context, escapeClosure, packagesOf } from '../state/context.js';
import { pin } from '../state/handles.js';
import { Closure, type Junction, type Scope, type Site } from '../state/scope.js';
import { definitionFor, newCell, outerHomes, writeWeakly } from './binding.js';
import { nearestCell } from './lookup.js';
import { forgetEffects } from './unfollowed.js';

function skimName(cx: Context, node: Name, scope: Scope): void {
  const { parent } = node;
  const cell = node.namespace === undefined ? nearestCell(cx, scope, node.name) : undefined;
  if (parent?.kind !== 'call' || parent.callee !== node) {
    cx.recorder.use(node, cell?.origins ?? NO_ORIGINS, false);
    return;
  }
  const targets = optionOf(cell?.shape ?? NULL, 'function')?.targets ?? [];
  for (const target of targets) if (target instanceof Closure) cx.recorder.callsFunction(parent, target.fn);
  if (cell && targets.length > 0) {
    cx.recorder.use(node, cell.origins, false);
    return;
  }
  const { models } = cx;
  const row = node.namespace
    ? models.exported(node.namespace, node.name)
    : models.resolve(node.name, packagesOf(cx).all);
  if (row) cx.recorder.callsRow(parent, row, true);
  else cx.recorder.callsUnknown(parent);
}

/** Binds what the node itself assigns. It may have run any number of times, or never. */
function skimBinding(cx: Context, node: Expr, scope: Scope, lost: Unknown): void {
  const definition =
    node.kind === 'assign'
      ? definitionFor(cx, node)
      : node.kind === 'for'
        ? cx.recorder.definition(node.variable.name, 'loop', node.variable, node)
        : undefined;
  if (!definition) return;
  const { name } = definition;
  const homes = node.kind === 'assign' && node.outer ? outerHomes(cx, scope.home.parent, name) : [scope.home];
  for (const home of homes) writeWeakly(cx, newCell(cx, home.variable(name), lost, definition));
}

/**
 * Goes over code once, without evaluating any of it. Every value in it is `lost`, but its uses still find their
 * definitions and its calls their functions, so that it keeps its steps and edges.
 */
export function skim(cx: Context, roots: readonly Expr[], site: Site, lost: Unknown): Shape {
  const { scope } = site;
  const nodes: Expr[] = [];
  walk(roots, (node) => nodes.push(node) > 0 && node.kind !== 'function');
  cx.budget.spend(nodes.length);
  cx.visits?.skims(cx, nodes, lost);
  forgetEffects(cx, roots, site, lost, false);
  for (const node of nodes) skimBinding(cx, node, scope, lost);
  for (const node of nodes) {
    if (node.kind === 'name') skimName(cx, node, scope);
    if (node.kind === 'function') escapeClosure(cx, new Closure(node, pin(scope)));
    for (const definition of cx.recorder.at(node).definitions ?? [])
      cx.recorder.defined(definition, lost, cx.position.chain);
    if (node.kind === 'literal') cx.evaluate(node, scope);
    else cx.recorder.value(node, lost, cx.position.chain);
  }
  // It may also leave early.
  const { loop, returns } = scope.home;
  const leavesBy = (junction: Junction | undefined, test: (node: Expr) => boolean): void => {
    if (!junction || !nodes.some(test)) return;
    cx.flow.dependsOnTiming();
    maybe(cx, () => (arrive(cx, junction, lost), lost));
  };
  leavesBy(loop?.breaks, ({ kind }) => kind === 'break');
  leavesBy(loop?.nexts, ({ kind }) => kind === 'next');
  leavesBy(returns, (node) => isCallWith(node, 'leaves function'));
  return lost;
}
