/** The functions that have a trait, for readers that see only a call's name. */
import type { CallExpr, Expr, Name } from '../flowr/syntax.js';
import { calleeName } from '../flowr/walk.js';
import { BUILT_IN_MODELS } from './index.js';
import { type LibraryFunction } from './model.js';
import { words } from './shared/text.js';
import type { Trait } from './trait.js';

const byTrait = new Map<Trait, ReadonlySet<string>>();

export function namesWith(trait: Trait): ReadonlySet<string> {
  let names = byTrait.get(trait);
  if (!names) {
    const lists = BUILT_IN_MODELS.flatMap(({ traits }) => traits?.[trait] ?? []);
    byTrait.set(trait, (names = new Set(lists.flatMap(words))));
  }
  return names;
}

export const hasTrait = (name: string | undefined, ...traits: Trait[]): boolean =>
  name !== undefined && traits.some((trait) => namesWith(trait).has(name));

/** Unlike `hasTrait`, it tells apart the functions that several packages have under one name. */
export const rowHasTrait = (row: LibraryFunction, trait: Trait): boolean =>
  hasTrait(row.name, trait) &&
  BUILT_IN_MODELS.some(({ name, traits }) => name === row.package && words(traits?.[trait] ?? '').includes(row.name));

export const isCallWith = (node: Expr | undefined, ...traits: Trait[]): node is CallExpr & { readonly callee: Name } =>
  hasTrait(calleeName(node), ...traits);

const GROUPS: readonly (readonly [Trait, ...string[]])[] = [
  ['Arith', 'Ops'],
  ['Compare', 'Ops'],
  ['Logic', 'Ops'],
  ['Math'],
  ['Summary'],
];

/** The groups of generics that a function is in, the narrowest first. S3 knows only the last. */
export const groupsOf = (name: string): readonly string[] => GROUPS.find(([trait]) => namesWith(trait).has(name)) ?? [];
