/** zeallot's `c(a, b) %<-% value`. */
import { join, listOf, type Shape } from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { isCallTo, nameOrString, rootOfTarget } from '../../flowr/walk.js';
import type { Call } from '../call.js';
import { definePackage, type Model } from '../model.js';
import { itemOf, itemsOf, namesOf } from '../shared/items.js';

const UNPACKED = 'a part of a value that zeallot unpacks';
/** Versions differ in whether a collector has two dots or three. */
const COLLECTOR = /^\.{2,3}/;

const isCollector = (target: Expr | undefined): boolean => target?.kind === 'name' && COLLECTOR.test(target.name);

/** Other values go through `destructure`, which has methods: a lone string gives its characters, a date its parts. */
function isTakenAsItIs(value: Shape): boolean {
  if (value.kind === 'list' || value.kind === 'dataset') return true;
  if (value.kind !== 'vector' || value.classes?.length !== 0) return false;
  return value.element === 'number' || value.element === 'bool' || (value.element === 'string' && value.length[0] > 1);
}

/** Some versions hand out a default's code, not its value. */
const defaultValue = (call: Call, expr: Expr): Shape =>
  expr.kind === 'literal' ? call.evaluate({ expr, scope: call.scope }) : call.unknown(UNPACKED);

function unpack(call: Call, { args }: CallExpr, value: Shape): void {
  const isPlain = isTakenAsItIs(value);
  const items = isPlain ? itemsOf(value) : undefined;
  const anyItem = isPlain ? itemOf(value) : call.unknown(UNPACKED);
  const collector = args.findIndex((arg) => isCollector(arg.value));
  const picksByName = args.some((arg) => arg.name !== undefined && !arg.value);
  for (const [position, { name, value: target }] of args.entries()) {
    const at = name !== undefined && !target ? namesOf(value)?.indexOf(name) : picksByName ? undefined : position;
    const isBehindCollector = collector >= 0 && position > collector;
    const item = (at === undefined || isBehindCollector ? undefined : items?.[at]) ?? anyItem;
    if (name === undefined) assign(call, target, item);
    else call.define(name, target ? join(item, defaultValue(call, target)) : item);
  }
}

function assign(call: Call, target: Expr | undefined, value: Shape): void {
  if (isCallTo(target, 'c')) unpack(call, target, value);
  else assignOne(call, target, value);
}

function assignOne(call: Call, target: Expr | undefined, value: Shape): void {
  const root = target && rootOfTarget(target);
  const name = nameOrString(root)?.replace(COLLECTOR, '');
  if (!name || name === '.') return;
  const collected = (): Shape => join(listOf(), value);
  call.define(name, root !== target ? call.unknown(UNPACKED) : isCollector(target) ? collected() : value);
}

const operator = (signature: string): Model => ({
  signature,
  effects: ['scope', 'invisible'],
  result(call) {
    const value = call.shape('value');
    assign(call, call.arg('x')?.code?.expr, value);
    return value;
  },
});

export default definePackage({
  rows: { '%<-%': operator('x:quoted, value'), '%->%': operator('value, x:quoted') },
});
