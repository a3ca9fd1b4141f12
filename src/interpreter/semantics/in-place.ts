/** `:=` and the `set*` family: an update of the variable that is named, and of all that share its table. */
import { NULL, optionOf, sameItems, type Shape } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo, walk } from '../../flowr/walk.js';
import { isCallWith } from '../../models/traits.js';
import { type Context, stamped } from '../state/context.js';
import { type Argument, type Site, valueArgument } from '../state/scope.js';
import { changeAliases, forgetColumns } from '../state/tables.js';
import { replaced } from './assignment.js';
import { bindIn, outerHomes } from './binding.js';
import { findValue, nearestCell, peek } from './lookup.js';
import { forgetColumnsInReach, LOOKED_UP } from './unknown-calls.js';
import type { Trace } from '../trace.js';

/** The variable in `dt`, `tables$a` or `tables[[i]]`. */
function variableOf(expr: Expr | undefined): Expr | undefined {
  return isCallTo(expr, '$', '[[', '@') ? variableOf(expr.args[0]?.value) : expr;
}

/** In `dt[, a := 1][, b := 2]` and its piped forms, the name at the start. */
function headOfChain(expr: Expr | undefined): Expr | undefined {
  let node = expr;
  while (node?.kind === 'call' && (node.pipe || node.form === 'index' || node.form === 'call'))
    node = node.pipe?.input ?? node.args[0]?.value;
  return node;
}

/** The names whose value the expression may give as it is, or hold in a list. */
function namesHandedOn(root: Expr): string[] {
  const names: string[] = [];
  walk(root, (node) => {
    const { parent } = node;
    if (parent?.kind === 'if' && parent.condition === node) return false;
    if (node.kind === 'name') names.push(node.name);
    return node.kind === 'if' || node.kind === 'block' || isCallWith(node, 'gives an argument', 'collects');
  });
  return names;
}

/** A value that is not known has lost its identity, so the code must tell which tables it may be. */
function changeLostAliases(cx: Context, { shape, code }: Argument, { scope }: Site): void {
  if (shape.kind !== 'unknown') return;
  // What `get(name)` gives may be any variable's table.
  if (shape.reason === LOOKED_UP.reason) forgetColumnsInReach(cx, scope, true);
  const root = variableOf(code?.expr);
  if (!code || root?.kind !== 'name') return;
  const sources = (nearestCell(cx, code.scope, root.name)?.origins ?? []).flatMap((origin) => [...origin.sources]);
  for (const name of sources.flatMap(namesHandedOn)) forgetColumns(cx, peek(cx, code.scope, name) ?? NULL);
}

/** `after` is the trace of the changed table. */
export function changeInPlace(
  cx: Context,
  target: Argument,
  change: (table: Shape) => Shape,
  site: Site,
  after?: Trace,
): Shape {
  const { node } = site;
  cx.flow.dependsOnTiming();
  changeLostAliases(cx, target, site);
  const changed = stamped(cx, changeAliases(cx, target.shape, change, after), node);
  if (!target.code || changed.kind === 'unreachable') return changed;
  const { expr, scope } = target.code;
  const direct = variableOf(expr);
  const root = direct?.kind === 'name' ? direct : headOfChain(expr);
  if (root?.kind !== 'name' || root.name === '.') return changed;
  const { shape: holder, origins } = findValue(cx, scope, root.name);
  // A call in the chain may have made a copy.
  const [own, held] = [changed, holder].map((shape) => optionOf(shape, 'dataset')?.identities);
  if (root !== direct && !(own && held && sameItems(own, held))) return changed;
  if (scope.mask?.data && origins.length === 0) return changed;

  const definition = cx.recorder.definition(root.name, 'update', root, node);
  definition.sources.add(node);
  const whole =
    root === direct && root !== expr
      ? replaced(cx, expr, holder, valueArgument(changed, undefined, undefined, after), scope)
      : changed;
  const trace = whole === changed ? after : cx.flow.tracer?.take();
  bindIn(cx, outerHomes(cx, scope.home, root.name), root.name, whole, definition, trace);
  return root === expr ? findValue(cx, scope, root.name).shape : changed;
}
