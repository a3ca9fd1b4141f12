/** The targets that a process has declared. They are built later, in the order of their needs, from the state then. */
import { join, type Shape } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import type { Context } from '../../state/context.js';
import type { Argument } from '../../state/scope.js';
import { agendaOf } from '../../state/process.js';

/** Ends the name of a static branch whose suffix is not known. It stands for all such branches of its target. */
export const ANY_SUFFIX = '_…';

/** One of the copies that static branching makes of a target. */
export interface Variant {
  readonly suffix: string;
  /** What is put in place of these names in the command. */
  readonly values: ReadonlyMap<string, Shape>;
  /** The targets that are copied with it, by the name that the command has for them. */
  readonly suffixes: ReadonlyMap<string, string>;
  /** Other names may be replaced too. */
  readonly isOpen?: boolean;
}

export const PLAIN: Variant = { suffix: '', values: new Map(), suffixes: new Map() };

/** `undefined` where the plan's default holds. */
export interface TargetSettings {
  readonly format?: Shape;
  readonly iteration?: Shape;
  readonly error?: Shape;
  readonly packages?: Shape;
}

export interface Target {
  /** Without the suffix. */
  readonly name: string;
  /** Where the name is written, or else the command. */
  readonly node: Expr;
  readonly command?: Expr;
  /** Names the targets over which it branches. */
  readonly pattern?: Expr;
  readonly settings: TargetSettings;
  readonly variant: Variant;
  /** The values of the command's `!!x`, which are taken when it is declared. */
  readonly injected: ReadonlyMap<Expr, Shape>;
  /** What `.x` stands for: one target, or the list of all that have these names. */
  readonly pronoun?: { readonly names: readonly string[]; readonly isList: boolean };
  /** Makes the target's value of the command's. */
  readonly finish?: (value: Shape) => Shape;
  /** It renders a document, which may read any other target. */
  readonly isLast?: boolean;
}

export const fullName = ({ name, variant }: Target): string => name + variant.suffix;

/** Evaluates arguments for the targets that they declare. */
export const declareAll = (args: readonly Argument[]): void => args.forEach((arg) => arg.shape);

function joinValues<K>(a: ReadonlyMap<K, Shape>, b: ReadonlyMap<K, Shape>): Map<K, Shape> {
  return new Map([...a, ...[...b].map(([key, shape]): [K, Shape] => [key, join(a.get(key) ?? shape, shape)])]);
}

export class Plan {
  readonly targets = new Map<string, Target>();
  defaults: TargetSettings = {};
  /** Something has been declared since it was last built. */
  isPending = false;
  private collected: Target[] | undefined;

  /** A declaration that is reached again, as in a loop, is one target with the join of its values. */
  add(target: Target): void {
    if (this.collected) return void this.collected.push(target);
    const key = `${target.node.id} ${fullName(target)}`;
    const old = this.targets.get(key) ?? target;
    const values = joinValues(old.variant.values, target.variant.values);
    const variant = values.size === 0 ? target.variant : { ...target.variant, values };
    this.targets.set(key, { ...target, variant, injected: joinValues(old.injected, target.injected) });
    this.isPending = true;
  }

  /** The targets that `body` declares, which are not added. */
  collect(body: () => void): Target[] {
    const outer = this.collected;
    const own: Target[] = (this.collected = []);
    try {
      body();
    } finally {
      this.collected = outer;
    }
    return own;
  }
}

/** The plan is no part of the store, so no summary could replay a call that uses it. */
export function planOf(cx: Context): Plan {
  cx.flow.dependsOnCaller();
  return agendaOf(cx.position.process, Plan);
}
