/** R's repairs of names. */

const RESERVED = new Set(
  `if else repeat while function for next break in TRUE FALSE NULL Inf NaN
   NA NA_integer_ NA_real_ NA_character_ NA_complex_`.split(/\s+/),
);

/** `make.names` for one name, in a UTF-8 locale. */
export function makeName(name: string): string {
  const started = /^(\p{Alphabetic}|\.(?!\d))/u.test(name) ? name : `X${name}`;
  const valid = started.replace(/[^\p{Alphabetic}\p{Nd}._]/gu, '.');
  return RESERVED.has(valid) ? `${valid}.` : valid;
}

/** `make.unique`: later repeats get the first free counter. */
export function makeUnique(names: readonly string[], separator = '.'): string[] {
  const taken = new Set(names);
  const counters = new Map<string, number>();
  return names.map((name) => {
    let counter = counters.get(name);
    if (counter === undefined) {
      counters.set(name, 1);
      return name;
    }
    while (taken.has(`${name}${separator}${counter}`)) counter++;
    counters.set(name, counter + 1);
    taken.add(`${name}${separator}${counter}`);
    return `${name}${separator}${counter}`;
  });
}

/** `make.names(unique = TRUE)`: names that were valid already keep their spelling. */
export function makeUniqueNames(names: readonly string[]): string[] {
  const repaired = names.map((name, at) => ({ at, name: makeName(name), changed: makeName(name) !== name }));
  const order = repaired.toSorted((a, b) => Number(a.changed) - Number(b.changed));
  const result = [...names];
  const unique = makeUnique(order.map(({ name }) => name));
  for (const [i, { at }] of order.entries()) result[at] = unique[i] as string;
  return result;
}

/** `V1`, `V2`, ... */
export const numberedNames = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => `${prefix}${i + 1}`);
