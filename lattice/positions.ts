/** Finding a name in a list that never changes. A long list that is searched often gets an index. */
import { cached } from './cached.js';
import type { Field, Fields, Names } from './shape.js';

/** Up to this length, a search is as quick as looking for an index. */
export const SHORT_LIST = 64;
/** An index costs about this many searches, and most lists are searched less often before they are replaced. */
const SEARCHES_PER_INDEX = 32;

function indexed<T>(nameOf: (item: T) => string, search: (items: readonly T[], name: string) => number): typeof search {
  const usageOf = cached<readonly T[], { searches: number; index?: Map<string, number> }>(() => ({ searches: 0 }));
  return (items, name) => {
    if (items.length <= SHORT_LIST) return search(items, name);
    const usage = usageOf(items);
    if (usage.searches++ < SEARCHES_PER_INDEX) return search(items, name);
    if (!usage.index) {
      usage.index = new Map();
      for (let at = items.length - 1; at >= 0; at--) usage.index.set(nameOf(items[at] as T), at);
    }
    return usage.index.get(name) ?? -1;
  };
}

/** `names.indexOf(name)`, for use in a loop. */
export const positionOfName = indexed<string>(
  (name) => name,
  (names, name) => names.indexOf(name),
);

export const isAmong = (names: Names | undefined, name: string): boolean =>
  names !== undefined && positionOfName(names, name) >= 0;

const positionOfEntry = indexed<Field>(
  ({ name }) => name,
  (entries, name) => entries.findIndex((entry) => entry.name === name),
);

/** Where the first member of that name is listed, or -1. */
export const positionOfField = (fields: Fields, name: string): number =>
  name === '' ? -1 : positionOfEntry(fields.entries, name);
