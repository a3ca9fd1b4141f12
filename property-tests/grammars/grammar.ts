/**
 * How the R that the fuzzer writes is described. In a template, `<kind>` is a hole, `¦` parts rows and `↵` breaks a
 * line. A variable's first letter says what it is meant to hold, so that most programs run to their end; an `x` holds
 * anything. The first row of each kind is what it shrinks to.
 */

/** The templates of each kind. A program is a sequence of the kind `line`. */
export type Rules = Readonly<Record<string, readonly string[]>>;

export interface Grammar {
  /** What R must have installed. */
  readonly packages: readonly string[];
  /** The statements that every program starts with. */
  readonly opening?: readonly string[];
  /** A template for each variable. Those that a program mentions are defined before its lines. */
  readonly prelude: Readonly<Record<string, string>>;
  /** Variables that are copied at the end, to see what branches, loops and changes by reference have left in them. */
  readonly watched?: readonly string[];
  /** For lineage, slices and `diff`: expressions that are saved at the end, by the variable that they need. */
  readonly results?: Readonly<Record<string, readonly string[]>>;
  /** A template for each file that is shipped beside the program. */
  readonly files?: Readonly<Record<string, string>>;
  readonly rules: Rules;
  /** Lines draw their depth of nesting from these. */
  readonly depths: readonly number[];
}

export const lines = (text: string): string[] =>
  text
    .split(/\n| ¦ /)
    .map((line) => line.trim().replaceAll(' ↵ ', '\n'))
    .filter(Boolean);

/** The rules with further templates. */
export const extended = (rules: Rules, more: Rules): Rules => ({
  ...rules,
  ...Object.fromEntries(Object.entries(more).map(([kind, rows]) => [kind, [...(rules[kind] ?? []), ...rows]])),
});
