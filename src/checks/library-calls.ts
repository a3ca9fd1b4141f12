/** The live calls that surely run one library function, with their arguments matched. */
import { cached, groupBy, type Shape } from '../../lattice/index.js';
import type { Argument, CallExpr, Expr } from '../flowr/syntax.js';
import type { Facts } from '../interpreter/facts.js';
import type { LibraryFunction } from '../models/model.js';
import { matchArguments, type Matching } from '../models/signature.js';
import type { Trait } from '../models/trait.js';
import { namesWith } from '../models/traits.js';
import { allLiveCalls } from './live-code.js';

export interface LibraryCall {
  readonly node: CallExpr;
  readonly row: LibraryFunction;
}

export function rowOf(facts: Facts, node: Expr): LibraryFunction | undefined {
  const callees = facts.calleesOf(node);
  return callees?.rows.size === 1 && !callees.unknown ? [...callees.rows][0] : undefined;
}

/** Operators and accesses too. */
export const libraryCalls = cached((facts: Facts): readonly LibraryCall[] =>
  allLiveCalls(facts).flatMap((node) => {
    const row = rowOf(facts, node);
    return row ? { node, row } : [];
  }),
);

const byName = cached((facts: Facts) => groupBy(libraryCalls(facts), ({ row }) => row.name));

export const callsTo = (facts: Facts, ...names: string[]): LibraryCall[] =>
  names.flatMap((name) => byName(facts).get(name) ?? []);

export const callsWith = (facts: Facts, trait: Trait): LibraryCall[] => callsTo(facts, ...namesWith(trait));

const MANY_ARGUMENTS = 16;
const matchingsOf = cached((_call: CallExpr) => new Map<string, Matching<Argument>>());

/** For a question that is asked of each argument in turn. */
export function matchedIn(call: CallExpr, formals: readonly string[]): Matching<Argument> {
  if (call.args.length < MANY_ARGUMENTS) return matchArguments(formals, call.args);
  const [known, key] = [matchingsOf(call), formals.join()];
  const matching = known.get(key) ?? matchArguments(formals, call.args);
  known.set(key, matching);
  return matching;
}

export const argumentOf = ({ node, row }: LibraryCall, formal = row.signature.names[0] ?? ''): Expr | undefined =>
  matchedIn(node, row.signature.names).named.get(formal)?.value;

export const dotsOf = ({ node, row }: LibraryCall): readonly Argument[] => matchedIn(node, row.signature.names).dots;

/** The node's shape, if it is surely of that kind. */
export function shapeAs<K extends Shape['kind']>(
  facts: Facts,
  node: Expr | undefined,
  kind: K,
): (Shape & { kind: K }) | undefined {
  const shape = node && facts.shapeOf(node);
  return shape?.kind === kind ? (shape as Shape & { kind: K }) : undefined;
}

/** The node that takes this one's value, past any parentheses. */
export function userOf(node: Expr): Expr | undefined {
  let outer = node.parent;
  while (outer?.kind === 'block' && outer.bracket === '(') outer = outer.parent;
  return outer;
}

/** The calls that the node is an argument of, the innermost first. */
export function callsAround(node: Expr): CallExpr[] {
  const calls: CallExpr[] = [];
  for (let outer = userOf(node); outer?.kind === 'call'; outer = userOf(outer)) calls.push(outer);
  return calls;
}
