/** The shapes of nodes that have no value of their own in any run: dead code, quoted code, targets and callees. */
import {
  columnOf,
  constant,
  fieldShape,
  hasField,
  isKind,
  joinAll,
  NULL,
  optionsOf,
  partOf,
  type Shape,
  stringOf,
  unknown,
  UNREACHABLE,
} from '../../lattice/index.js';
import type { Assignment, CallExpr, Expr, Name } from '../flowr/syntax.js';
import { isCallee, isCallTo, nameOrString, rootOfTarget } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { matchArguments } from '../models/signature.js';
import type { AnalysisRun } from './run.js';

const QUOTED = unknown('code that is quoted, not evaluated');
const REPLACED = unknown('the part that an assignment replaces');

/** The nearest evaluated node around one that is not, and its child on the way there. `undefined` in dead code. */
export function liveCodeAround(facts: Facts, node: Expr): { outer: Expr; child: Expr } | undefined {
  if (facts.shapeIfReached(node)) return undefined;
  let child = node;
  while (child.parent && !facts.shapeIfReached(child.parent)) child = child.parent;
  return child.parent && facts.shapeOf(child.parent) ? { outer: child.parent, child } : undefined;
}

/** `undefined` unless every value of that shape has the member. */
function sureMember(holder: Shape, name: string): Shape | undefined {
  if (holder.kind === 'unknown') return undefined;
  const members = optionsOf(holder).map((option) => {
    if (!('fields' in option) || hasField(option.fields, name) !== true) return undefined;
    return option.kind === 'dataset' ? columnOf(option, name) : fieldShape(option.fields, name);
  });
  return members.length > 0 && members.every((member) => member !== undefined)
    ? partOf(holder)(joinAll(members))
    : undefined;
}

function memberName(facts: Facts, access: CallExpr): string | undefined {
  const index = access.args.length === 2 && isCallTo(access, '$', '[[') ? access.args[1]?.value : undefined;
  return index && (access.form === 'member' ? nameOrString(index) : stringOf(facts.shapeOf(index) ?? NULL));
}

/** What `x$a$b` holds after `x$a$b <- value`. */
function shapeOfTarget(facts: Facts, { target, value }: Assignment): Shape {
  const root = rootOfTarget(target);
  const accesses: CallExpr[] = [];
  for (let node: Expr | undefined = target; node?.kind === 'call'; node = node.args[0]?.value) accesses.unshift(node);
  const written = accesses.reduce<Shape | undefined>(
    (holder, access) => {
      const name = memberName(facts, access);
      return holder && name !== undefined ? sureMember(holder, name) : undefined;
    },
    root && facts.definitionsAt(root).at(-1)?.shape,
  );
  if (written) return written;
  const last = accesses.at(-1);
  const object = last && isCallTo(last, '$', '[[') ? last.args[0]?.value : undefined;
  const [holder, given] = [object && facts.shapeOf(object), facts.shapeOf(value)];
  // A table recycles what it is given, a vector converts it, and an object may have a method.
  const takesAsIs = holder && (isKind(holder, 'list') || (given?.kind === 'null' && isKind(holder, 'dataset')));
  return takesAsIs && given && last?.args.length === 2 ? given : REPLACED;
}

/** The column that a name picks in a quoted argument of a call on a table, as in `select(cars, speed)`. */
function selectedColumn(facts: Facts, call: CallExpr, argument: Expr, { name, parent }: Name): Shape | undefined {
  const callees = facts.calleesOf(call);
  const [row, other] = callees?.rows ?? [];
  if (!row || other || callees?.functions.size !== 0 || isCallTo(parent, ':=', '!!', '!!!')) return undefined;
  const { formals, names } = row.signature;
  const { named } = matchArguments(names, call.args);
  const formal = [...named].find(([, { value }]) => value === argument)?.[0] ?? '...';
  if (formals.find((one) => one.name === formal)?.evaluation !== 'quoted') return undefined;
  const data = named.get((formals.find(({ roles }) => roles.includes('data')) ?? formals[0])?.name ?? '')?.value;
  const table = data && facts.shapeOf(data);
  return table && isKind(table, 'dataset') ? sureMember(table, name) : undefined;
}

/** For a node to which no run has given a value. Only code that does not run is `unreachable`. */
export function shapeOfUnevaluated({ facts, workspace }: AnalysisRun, node: Expr): Shape {
  const live = liveCodeAround(facts, node);
  if (!live) return UNREACHABLE;
  const { outer, child } = live;
  if (node.kind === 'literal' && node.value !== undefined) {
    return workspace.privateValues.literal(node, constant(node.value));
  }
  if (outer.kind === 'assign' && outer.target === node) {
    return facts.shapeOf(outer)?.kind === 'unreachable' ? UNREACHABLE : shapeOfTarget(facts, outer);
  }
  if (isCallee(node) && (node.parent === outer || outer.kind === 'assign')) return { kind: 'function' };
  const column =
    outer.kind === 'call' && node.kind === 'name' && !isCallee(node) && selectedColumn(facts, outer, child, node);
  return column || QUOTED;
}
