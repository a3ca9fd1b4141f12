/**
 * A persistent trie by slot. A write copies five short arrays, and a merge visits only the parts in which two tries
 * differ, so neither depends on the number of entries.
 */

export type Trie<T> = readonly (Trie<T> | T | undefined)[];

interface Slotted {
  readonly slot: number;
}

export const EMPTY_STORE: Trie<never> = [];

const BITS = 5;
const TOP_SHIFT = 20;
const indexAt = (slot: number, shift: number): number => (shift === TOP_SHIFT ? slot >>> shift : (slot >>> shift) & 31);

// The interpreter's hottest function, so its levels are written out.
export function entryAt<T>(trie: Trie<T>, { slot }: Slotted): T | undefined {
  const first = trie[slot >>> TOP_SHIFT] as Trie<T> | undefined;
  const second = first?.[(slot >>> 15) & 31] as Trie<T> | undefined;
  const third = second?.[(slot >>> 10) & 31] as Trie<T> | undefined;
  const fourth = third?.[(slot >>> 5) & 31] as Trie<T> | undefined;
  return fourth?.[slot & 31] as T | undefined;
}

function update<T>(node: Trie<T>, slot: number, entry: T | undefined, shift: number): Trie<T> | undefined {
  const index = indexAt(slot, shift);
  const child =
    shift === 0 ? entry : update((node[index] as Trie<T> | undefined) ?? EMPTY_STORE, slot, entry, shift - BITS);
  if (child === node[index]) return node.length > 0 ? node : undefined;
  const copy = node.slice();
  copy[index] = child;
  return child || copy.some(Boolean) ? copy : undefined;
}

/** `undefined` removes the entry. */
export const withEntry = <T>(trie: Trie<T>, { slot }: Slotted, entry: T | undefined): Trie<T> =>
  update(trie, slot, entry, TOP_SHIFT) ?? EMPTY_STORE;

export type Combine<T> = (a: T | undefined, b: T | undefined) => T | undefined;

function merge<T>(a: Trie<T>, b: Trie<T>, combine: Combine<T>, shift: number): Trie<T> {
  let result: Trie<T>[number][] | undefined;
  for (let i = 0; i < a.length || i < b.length; i++) {
    if (a[i] === b[i]) continue;
    const merged =
      shift === 0
        ? combine(a[i] as T | undefined, b[i] as T | undefined)
        : merge((a[i] ?? EMPTY_STORE) as Trie<T>, (b[i] ?? EMPTY_STORE) as Trie<T>, combine, shift - BITS);
    if (merged !== (a[i] ?? EMPTY_STORE)) (result ??= a.slice())[i] = merged;
  }
  return result ?? a;
}

/** Calls `combine` for each slot whose entries differ. */
export const mergeTries = <T>(a: Trie<T>, b: Trie<T>, combine: Combine<T>): Trie<T> =>
  a === b ? a : merge(a, b, combine, TOP_SHIFT);
