/** Names that are one slip of the hand away from another. */
import { addTo, cached } from '../../../lattice/index.js';
import type { Script } from '../../flowr/syntax.js';
import type { Facts, Miss } from '../../interpreter/facts.js';
import { factsOf } from '../../models/facts.js';

const SHORTEST_TELLING = 4;
const LONGEST_INDEXED = 60;

const withoutEachLetter = (name: string): string[] =>
  name.length > LONGEST_INDEXED ? [] : Array.from(name, (_, at) => name.slice(0, at) + name.slice(at + 1));

const isSwap = (a: string, b: string): boolean =>
  Array.from(a).some((_, at) => at > 0 && b === a.slice(0, at - 1) + a.charAt(at) + a.charAt(at - 1) + a.slice(at + 1));

const isDoubled = (longer: string, shorter: string): boolean =>
  withoutEachLetter(longer).some((rest, at) => rest === shorter && longer[at] === longer[at - 1]);

/** A wrong case, a doubled or undoubled letter, or two that changed places: hardly ever another name on purpose. */
export const isPlainSlip = (name: string, meant: string): boolean =>
  name !== meant &&
  (name.toLowerCase() === meant.toLowerCase() ||
    isSwap(name, meant) ||
    isDoubled(name, meant) ||
    isDoubled(meant, name));

/** Finds near names without looking at each. */
export class Vocabulary {
  private readonly byKey = new Map<string, string[]>();

  constructor(readonly names: readonly string[]) {
    for (const name of names) for (const key of Vocabulary.keysOf(name)) addTo(this.byKey, key, name);
  }

  private static keysOf(name: string): Set<string> {
    return new Set([name.toLowerCase(), ...withoutEachLetter(name.toLowerCase())]);
  }

  /** The plain slips come first. `m2` is no slip for `m1`, nor `years` for `year`. */
  near(name: string): string[] {
    const stem = (text: string): string => text.replace(/\d+|(?<!s)s$/g, '');
    const found = new Set([...Vocabulary.keysOf(name)].flatMap((key) => this.byKey.get(key) ?? []));
    const others = [...found].filter((other) => other !== name);
    const plain = others.filter((other) => isPlainSlip(name, other) && (name.length > 2 || isDoubled(name, other)));
    const isLong = name.length > SHORTEST_TELLING;
    return [...plain, ...others.filter((other) => isLong && !plain.includes(other) && stem(other) !== stem(name))];
  }
}

const vocabularies = new Map<string, Vocabulary>();

export function exportsOf(packageName: string): Vocabulary {
  const facts = factsOf(packageName);
  if (!facts) return new Vocabulary([]);
  const known =
    vocabularies.get(packageName) ??
    new Vocabulary([...Object.keys(facts.functions), ...facts.datasets, ...facts.values]);
  vocabularies.set(packageName, known);
  return known;
}

export const ownNames = cached((facts: Facts) => {
  const namesOf = (definitions: Facts['definitions']): Vocabulary =>
    new Vocabulary([...new Set(definitions.map(({ name }) => name))]);
  return {
    variable: namesOf(facts.definitions),
    function: namesOf(facts.definitions.filter(({ shape }) => shape.kind === 'function')),
  };
});

const wordCounts = cached(({ text }: Script) => {
  const counts = new Map<string, number>();
  for (const [word] of text.matchAll(/[\p{L}\p{N}._]+/gu)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
});

const isSpelledOnce = (script: Script, name: string): boolean => wordCounts(script).get(name) === 1;

/** Another word of the script, where a name that it spells only once is that word with a letter doubled. */
export function undoubled(script: Script, name: string): string | undefined {
  if (name.length < SHORTEST_TELLING || !isSpelledOnce(script, name)) return undefined;
  return withoutEachLetter(name).find(
    (rest, at) => name[at] === name[at - 1] && /\p{L}/u.test(name.charAt(at)) && wordCounts(script).has(rest),
  );
}

/** The name that is meant, where that alone is reason enough for a warning: one of the two is spelled only once. */
export function evidentSlip(
  facts: Facts,
  { kind, name, node, packages }: Pick<Miss, 'kind' | 'name' | 'node' | 'packages'>,
): string | undefined {
  const isFunction = kind === 'function';
  const isOnce = isSpelledOnce(node.script, name);
  const own = ownNames(facts)[isFunction ? 'function' : 'variable'].near(name);
  const meant = own.find((other) => isPlainSlip(name, other) && (isOnce || isSpelledOnce(node.script, other)));
  if (meant !== undefined || !isOnce) return meant;
  if (!isFunction)
    return packages
      .flatMap((one) => exportsOf(one).near(name))
      .find((other) => other.length > SHORTEST_TELLING && isDoubled(name, other));
  // Packages have `glmm` beside `glm`, and `Lag` beside `lag`.
  return packages
    .flatMap((one) => exportsOf(one).near(name))
    .find((other) => isPlainSlip(name, other) && other.toLowerCase() !== name.toLowerCase());
}
