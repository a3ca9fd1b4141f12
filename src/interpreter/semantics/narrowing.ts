/** What a test such as `is.null(x)` teaches about its argument on each branch. */
import {
  findField,
  isClosed,
  listWith,
  mapOptions,
  NULL,
  optionsOf,
  setField,
  type Shape,
  unknown,
  UNREACHABLE,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../flowr/walk.js';
import type { TypeTest } from '../../models/model.js';
import type { Context, RowCall } from '../state/context.js';
import type { Cell, Scope } from '../state/scope.js';

/** The one cell that the name surely reads. */
function cellRead(cx: Context, start: Scope, name: string): Cell | undefined {
  for (let scope: Scope | undefined = start; scope && !scope.mask?.data; scope = scope.parent) {
    const cell = cx.flow.read(scope, name);
    if (cell) return cell.promise || (cell.partial && scope !== cx.position.process.global) ? undefined : cell;
  }
  return undefined;
}

function passing(shape: Shape, test: TypeTest, call: RowCall, outcome: boolean): Shape {
  if (shape.kind !== 'unknown') {
    return mapOptions(shape, (option) => (test.holds(option, call) === !outcome ? UNREACHABLE : option));
  }
  return (outcome ? (typeof test.implies === 'function' ? test.implies(call) : test.implies) : undefined) ?? shape;
}

/** For `is.null(options$tol)`: narrows the member, and knows it to be there where NULL is ruled out. */
function withMember(holder: Shape, name: string, keep: (member: Shape) => Shape): Shape {
  return mapOptions(holder, (option) => {
    if (option.kind !== 'list' || !isClosed(option.fields)) return option;
    const field = findField(option.fields, name);
    const prefixed = option.fields.entries.some((other) => other !== field && other.name.startsWith(name));
    if (!field || prefixed || (field.optional && keep(NULL).kind !== 'unreachable')) return option;
    const member = keep(field.shape);
    return member.kind === 'unreachable' ? member : listWith(setField(option.fields, name, member), option.length);
  });
}

function narrowValue(cx: Context, expr: Expr, scope: Scope, keep: (value: Shape) => Shape): void {
  if (isCallTo(expr, '$', '[[')) {
    const [holder, index] = expr.args.map(({ value }) => value);
    const name = index?.kind === 'literal' ? nameOrString(index) : undefined;
    if (holder && name !== undefined) narrowValue(cx, holder, scope, (value) => withMember(value, name, keep));
    return;
  }
  const cell = expr.kind === 'name' && !expr.namespace ? cellRead(cx, scope, expr.name) : undefined;
  if (!cell || cell.shape.kind === 'unreachable') return;
  const shape = keep(cell.shape);
  if (shape.kind === 'unknown' || optionsOf(shape).length > 0) cx.flow.narrow({ ...cell, shape });
}

function narrowMissing(cx: Context, call: RowCall, outcome: boolean): void {
  const name = nameOrString(call.args[0]?.code?.expr);
  const cell = name === undefined ? undefined : cx.flow.read(call.scope.home, name);
  if (cell?.missing === 'maybe') cx.flow.narrow({ ...cell, missing: outcome });
}

/** Where `exists("x")` holds though the source has not bound `x`, it was inherited. */
function narrowExists(cx: Context, call: RowCall, outcome: boolean): void {
  const name = call.string('x');
  if (name === undefined || !outcome || call.args.length > 1 || call.lookup(name)) return;
  const shape = unknown(`\`${name}\` may be inherited from another script`);
  const variable = cx.position.process.global.variable(name);
  cx.flow.write(variable, cx.flow.cell(variable, shape));
}

export function narrow(cx: Context, call: RowCall, outcome: boolean): void {
  const { test, intrinsic } = call.row.model;
  if (intrinsic === 'missing') narrowMissing(cx, call, outcome);
  if (intrinsic === 'exists') narrowExists(cx, call, outcome);
  const code = test && call.first?.code;
  if (code) narrowValue(cx, code.expr, code.scope, (value) => passing(value, test, call, outcome));
}
