/** The formals of a library function, and R's rules for matching arguments to formals. */

/**
 * When the function evaluates an argument.
 * - `forced` (the default): on every call; the interpreter evaluates it beforehand.
 * - `lazy`: on some calls, in the caller's scope; the model reads `shape` if it needs it.
 * - `masked`: among the columns of the first argument (or of the one with the role `data`); the model may do that
 *   itself with `call.evaluate`, else the interpreter does.
 * - `quoted`: never as ordinary code: `library(dplyr)`, `aes(x)`, a tidyselect expression.
 */
export type Evaluation = 'forced' | 'lazy' | 'masked' | 'quoted';

const EVALUATIONS: readonly string[] = ['forced', 'lazy', 'masked', 'quoted'] satisfies Evaluation[];

/** Up to `injectable`, the bits of `inspect-fn-props`. `data` and `not-data` are the recognizer's use evidence. */
const ROLES = [
  'value',
  'alias',
  'shape',
  'flag',
  'resource',
  'written',
  'callee',
  'presence',
  'bounds',
  'atomic',
  'handle',
  'injectable',
  'data',
  'not-data',
] as const;

export type Role = (typeof ROLES)[number];

/** The values for which the row's result holds: see domains.ts. */
const DOMAINS = [
  /** A fit or another object with a class, a function or a formula. */
  'object',
  'table',
  'list',
  /** No list or table. */
  'cells',
  'text',
  /** Numbers without a class: with any dimensions; without any, or NULL; just one. */
  'array',
  'numbers',
  'number',
  /** No fraction. */
  'whole',
  'not-null',
] as const;

export type Domain = (typeof DOMAINS)[number];

export interface Formal {
  readonly name: string;
  readonly evaluation: Evaluation;
  /** The row spells the evaluation out. */
  readonly explicit: boolean;
  /** `value`, where the row names no role for a forced or lazy formal. */
  readonly roles: readonly Role[];
  readonly domain?: Domain;
}

export interface Signature {
  readonly formals: readonly Formal[];
  readonly names: readonly string[];
}

const isRole = (word: string): word is Role => (ROLES as readonly string[]).includes(word);
const isDomain = (word: string): word is Domain => (DOMAINS as readonly string[]).includes(word);

/** Reads `'.data:data, ...:masked, .by:quoted, na.rm:flag'`; several words are joined by `+`. */
export function parseSignature(text: string): Signature {
  const parts = text.split(',').map((part) => part.trim());
  const formals = parts.filter(Boolean).map((part): Formal => {
    const [name = '', annotation] = part.split(':');
    const words = annotation?.split('+') ?? [];
    const stray = words.find((word) => !isRole(word) && !isDomain(word) && !EVALUATIONS.includes(word));
    if (stray !== undefined) {
      throw new Error(
        `\`${stray}\` in \`${part}\` is no role; use one of ${[...EVALUATIONS, ...ROLES, ...DOMAINS].join(', ')}`,
      );
    }
    const evaluation = (words.find((word) => EVALUATIONS.includes(word)) ?? 'forced') as Evaluation;
    const roles = words.filter(isRole);
    const computes = evaluation !== 'quoted' && roles.every((role) => role === 'data' || role === 'not-data');
    const [explicit, domain] = [words.includes(evaluation), words.find(isDomain)];
    return { name, evaluation, explicit, roles: computes ? ['value', ...roles] : roles, domain };
  });
  return { formals, names: formals.map((formal) => formal.name) };
}

/** In a row's signature, all of R's formals that it does not name. The order is then R's too. */
export const OTHER_FORMALS = '*';

/**
 * A signature with `*` replaced by the `recorded` formals. Words after `*` go to each that the row does not name. A name
 * that is not recorded belongs to a method or another version, and comes last.
 */
export function spelledOut(text: string, recorded: string): string {
  const byName = (list: string): Map<string, string> =>
    new Map(list.split(',').flatMap((part) => (part.trim() ? [[part.trim().replace(/:.*/, ''), part.trim()]] : [])));
  const [own, real] = [byName(text), byName(recorded)];
  const words = own.get(OTHER_FORMALS)?.slice(OTHER_FORMALS.length);
  own.delete(OTHER_FORMALS);
  for (const [name, part] of real) if (words && !own.has(name)) real.set(name, part === name ? name + words : part);
  for (const [name, part] of own) if (part !== name || !real.has(name)) real.set(name, part);
  return [...real.values()].join();
}

export interface Matching<A> {
  /** The argument of each formal but `...`, by the formal's name. */
  readonly named: ReadonlyMap<string, A>;
  /** What `...` takes, in order. */
  readonly dots: readonly A[];
  /** What no formal takes: an error in R. */
  readonly unused: readonly A[];
}

/** Exact names first, then unique prefixes of the formals before `...`, then position. */
export function matchArguments<A extends { readonly name?: string }>(
  formals: readonly string[],
  args: readonly A[],
): Matching<A> {
  const named = new Map<string, A>();
  const dotsAt = formals.indexOf('...');
  const leading = dotsAt < 0 ? formals : formals.slice(0, dotsAt);
  const take = (formal: string | undefined, arg: A): boolean => formal !== undefined && Boolean(named.set(formal, arg));

  let left = args;
  if (args.some((arg) => arg.name)) {
    const free = (formal: string): boolean => formal !== '...' && !named.has(formal);
    left = left.filter(
      (arg) =>
        !take(
          formals.find((formal) => formal === arg.name && free(formal)),
          arg,
        ),
    );
    left = left.filter((arg) => {
      const { name } = arg;
      const candidates = name ? leading.filter((formal) => formal.startsWith(name) && free(formal)) : [];
      return !take(candidates.length === 1 ? candidates[0] : undefined, arg);
    });
  }
  let position = 0;
  left = left.filter((arg) => {
    if (arg.name) return true;
    while (position < leading.length && named.has(leading[position] as string)) position++;
    return !take(leading[position], arg);
  });
  return dotsAt < 0 ? { named, dots: [], unused: left } : { named, dots: left, unused: [] };
}
