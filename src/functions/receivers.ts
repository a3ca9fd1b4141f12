/** What the possible callees of one call do with each of its arguments. */
import type { Expr } from '../flowr/syntax.js';
import { isDots } from '../flowr/walk.js';
import { matchArguments } from '../models/signature.js';
import { hasFormal, type FormalSet, type Value } from './flow.js';
import type { Roles, Summary } from './summary.js';

export interface Passed {
  readonly name?: string;
  readonly value?: Expr;
  /** For an argument that R evaluates before the call, as it does in a replacement. */
  readonly evaluated?: Value;
}

/** `forced` and `early` hold of every formal that may receive the argument; the rest of some. */
export interface Reception {
  readonly forced: boolean;
  readonly early: boolean;
  readonly touched: boolean;
  readonly captured: boolean;
  readonly masked: boolean;
  readonly roles: Roles;
}

/** The positions of the formals that may receive each argument. */
export function receiversOf(names: readonly string[], args: readonly Passed[]): Map<Passed, number[]> {
  const { named, dots } = matchArguments(
    names,
    args.filter((arg) => !isDots(arg)),
  );
  const dotsAt = names.indexOf('...');
  const receivers = new Map<Passed, number[]>(dots.map((arg) => [arg, [dotsAt]]));
  for (const [index, name] of names.entries()) {
    const arg = named.get(name);
    if (arg) receivers.set(arg, [index]);
  }
  const spliceAt = args.findIndex(isDots);
  if (spliceAt < 0) return receivers;
  // The dots are taken not to name a formal that an argument before them fills, but they shift those after them.
  const shifted = args.slice(spliceAt).filter((arg) => isDots(arg) || !arg.name);
  const moving = new Set<Passed | undefined>([undefined, ...shifted]);
  const open = [...names.keys()].filter((index) => moving.has(named.get(names[index] ?? '')));
  const positional = open.filter((index) => dotsAt < 0 || index <= dotsAt);
  for (const arg of shifted) receivers.set(arg, isDots(arg) ? open : positional);
  return receivers;
}

export interface Callee {
  readonly summary: Summary;
  readonly receivers: ReadonlyMap<Passed, readonly number[]>;
  /** The steps that a value takes by being passed to it: none for a built-in. */
  readonly steps: number;
}

export function receptionOf(arg: Passed, callees: readonly Callee[]): Reception {
  const places = callees.flatMap((callee) => (callee.receivers.get(arg) ?? []).map((index) => ({ ...callee, index })));
  const received = callees.every(({ receivers }) => receivers.get(arg)?.length);
  const some = (set: (summary: Summary) => FormalSet): boolean =>
    places.some(({ summary, index }) => hasFormal(set(summary), index));
  const roles: Roles = new Map();
  for (const { summary, index, steps, receivers } of places) {
    // Dots that could name any option would otherwise get the roles of all.
    if (isDots(arg) && index !== receivers.get(arg)?.[0] && summary.names[index] !== '...') continue;
    for (const [bit, within] of summary.roles[index] ?? []) {
      roles.set(bit, Math.min(within + steps, roles.get(bit) ?? Infinity));
    }
  }
  return {
    forced: received && !some(({ forced }) => ~forced),
    early: received && !some(({ forced, forcedEarly }) => ~(forced & forcedEarly)),
    touched: some(({ touched }) => touched),
    captured: some(({ captured }) => captured),
    masked: some(({ masked }) => masked),
    roles,
  };
}
