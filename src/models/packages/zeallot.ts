/** `c(a, b) %<-% value`, as zeallot 0.2 does it. */
import {
  constant,
  dispatchClasses,
  join,
  joinAll,
  list,
  listOf,
  mayBeKind,
  NULL,
  optionsOf,
  type Shape,
  unknown,
  withoutNull,
} from '../../../lattice/index.js';
import type { Argument, CallExpr, Expr } from '../../flowr/syntax.js';
import { calleeName, nameOrString } from '../../flowr/walk.js';
import type { Call } from '../call.js';
import { definePackage, type Model } from '../model.js';
import { itemOf, itemsOf, namesOf } from '../shared/items.js';

const UNPACKED = 'a part of a value that zeallot unpacks';
/** Three dots are the spelling of zeallot 0.1. */
const COLLECTOR = /^\.{2,3}/;

const variableOf = ({ name, value }: Argument): string | undefined => name ?? nameOrString(value);
const isCollector = (arg: Argument): boolean => COLLECTOR.test(variableOf(arg) ?? '');

/** The value as `destructure` gives it: by a method of the source, or as it is where that is like `as.list`. */
function destructured(call: Call, value: Shape): Shape {
  const classes =
    value.kind === 'unknown' || value.kind === 'union' || value.kind === 'unreachable'
      ? []
      : dispatchClasses(value).classes;
  const method = classes.map((name) => call.lookup(`destructure.${name}`)).find((one) => one?.kind === 'function');
  const parts = method ? call.invoke(method, [{ shape: value }]) : value;
  const isPlain = (one: Shape): boolean =>
    one.kind === 'list' ||
    one.kind === 'dataset' ||
    one.kind === 'null' ||
    (one.kind === 'vector' && one.classes?.length === 0);
  return parts.kind !== 'unknown' && optionsOf(parts).every(isPlain) ? parts : call.unknown(UNPACKED);
}

/** One item stays as it is. Of several, `c()` spreads the first, which only a lone value survives. */
function collected(items: readonly Shape[], isNamed: boolean): Shape {
  const [first = NULL] = items;
  if (items.length < 2) return first;
  if (first.kind === 'list' || first.kind === 'dataset') return listOf();
  if (first.kind !== 'vector' || first.classes?.length !== 0) return unknown(UNPACKED);
  const isLone = first.length[0] === 1 && first.length[1] === 1 && first.names?.length === 0;
  return isLone && !isNamed ? list(items.map((shape) => ({ name: '', shape }))) : listOf();
}

/** What each target gets by its position; NULL past the end. */
function shares(call: Call, targets: readonly Argument[], parts: Shape): Shape[] {
  const items = itemsOf(parts);
  if (!items) {
    const item = parts.kind === 'unknown' ? parts : itemOf(parts);
    return targets.map((target) =>
      isCollector(target) ? joinAll([item, listOf(), NULL]) : target.name ? join(item, NULL) : item,
    );
  }
  let next = 0;
  return targets.map((target, position) => {
    const count = isCollector(target) ? Math.max(items.length - next - (targets.length - position - 1), 0) : 1;
    const taken = items.slice(next, (next += count));
    const share = collected(taken, namesOf(parts)?.length !== 0);
    return variableOf(target)?.startsWith('...') ? join(share, listOf()) : share;
  });
}

/** It hands out a default's code, which only for a constant is its value. */
const defaultValue = (call: Call, expr: Expr): Shape =>
  expr.kind === 'literal' ? call.evaluate({ expr, scope: call.scope }) : call.unknown(UNPACKED);

function unpack(call: Call, { args }: CallExpr, value: Shape): void {
  const given = shares(call, args, destructured(call, value));
  for (const [position, { name, value: target }] of args.entries()) {
    const share = given[position] ?? call.unknown(UNPACKED);
    if (name === undefined) assign(call, target, share);
    else if (!target) define(call, name, call.delegate('base::[[', [{ shape: value }, { shape: constant(name) }]));
    else define(call, name, mayBeKind(share, 'null') ? join(withoutNull(share), defaultValue(call, target)) : share);
  }
}

function define(call: Call, written: string | undefined, value: Shape): void {
  const name = written?.replace(COLLECTOR, '');
  if (name && name !== '.') call.define(name, value.kind === 'unreachable' ? call.unknown(UNPACKED) : value);
}

function assign(call: Call, target: Expr | undefined, value: Shape): void {
  if (target?.kind !== 'call') define(call, nameOrString(target), value);
  else if (calleeName(target) === 'c') unpack(call, target, value);
  else {
    const args = [...call.argumentsOf(target, call.scope), { name: 'value', shape: value }];
    assign(call, target.args[0]?.value, call.delegate(`base::${calleeName(target) ?? ''}<-`, args));
  }
}

const operator = (signature: string): Model => ({
  signature,
  effects: ['scope', 'invisible'],
  wholeUnions: true,
  sharesArgument: true,
  result(call) {
    const value = call.shape('value');
    assign(call, call.arg('x')?.code?.expr, value);
    return value;
  },
});

export default definePackage({ rows: { '%<-%': operator('x:quoted, value'), '%->%': operator('value, x:quoted') } });
