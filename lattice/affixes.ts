import type { Domain } from './domain.js';
import { wholeSlice } from './text.js';

/** How every string of a vector starts and ends: what is left of `paste0("fit_", i)`. The two may overlap. */
export interface Affixes {
  readonly prefix: string;
  readonly suffix: string;
}

function shared(a: Affixes, b: Affixes): Affixes | undefined {
  let head = 0;
  while (head < a.prefix.length && a.prefix[head] === b.prefix[head]) head++;
  let tail = 0;
  while (tail < a.suffix.length && a.suffix.at(-1 - tail) === b.suffix.at(-1 - tail)) tail++;
  if (head === 0 && tail === 0) return undefined;
  if (head === a.prefix.length && tail === a.suffix.length) return a;
  const [prefix, suffix] = [wholeSlice(a.prefix, 0, head), wholeSlice(a.suffix, a.suffix.length - tail)];
  return prefix || suffix ? { prefix, suffix } : undefined;
}

const join = (a: Affixes | undefined, b: Affixes | undefined): Affixes | undefined => a && b && shared(a, b);

export const affixes: Domain<Affixes | undefined> = {
  leq: (a, b) => !b || ((a?.prefix ?? '').startsWith(b.prefix) && (a?.suffix ?? '').endsWith(b.suffix)),
  join,
  widen: join,
  meet(a, b) {
    if (!a || !b) return a ?? b;
    const prefix = a.prefix.startsWith(b.prefix) ? a.prefix : b.prefix.startsWith(a.prefix) ? b.prefix : null;
    const suffix = a.suffix.endsWith(b.suffix) ? a.suffix : b.suffix.endsWith(a.suffix) ? b.suffix : null;
    return prefix === null || suffix === null ? null : { prefix, suffix };
  },
};

export function commonAffixes(texts: readonly string[]): Affixes | undefined {
  let result: Affixes | undefined = { prefix: texts[0] ?? '', suffix: texts[0] ?? '' };
  for (let i = 0; result && i < texts.length; i++)
    result = shared(result, { prefix: texts[i] as string, suffix: texts[i] as string });
  return result;
}

export const fitsAffixes = (text: string, claim: Affixes | undefined): boolean =>
  !claim || (text.startsWith(claim.prefix) && text.endsWith(claim.suffix));
