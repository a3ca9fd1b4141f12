/** How sure it is that R evaluates a piece of code, and in the way that the interpreter has. */
export interface Grade {
  /**
   * - `sure`: whenever the script gets to the statement.
   * - `likely`: as ordinary code, but perhaps not at all.
   * - `open`: a function may quote it, or evaluate it among names of its own.
   * - `never`: it is not evaluated, or its errors are caught.
   */
  readonly level: (typeof LEVELS)[number];
  /** On what it depends, as a clause: `this branch is taken`. */
  readonly provided?: string;
}

const LEVELS = ['never', 'open', 'likely', 'sure'] as const;

export const SURE: Grade = { level: 'sure' };
export const NEVER: Grade = { level: 'never' };
export const likely = (provided: string): Grade => ({ level: 'likely', provided });
export const open = (provided: string): Grade => ({ level: 'open', provided });

export const IF_TAKEN = likely('this branch is taken');

export const rankOf = ({ level }: Grade): number => LEVELS.indexOf(level);

export const weakest = (all: readonly Grade[]): Grade => all.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a), SURE);

export const strongest = (all: readonly Grade[]): Grade => all.reduce((a, b) => (rankOf(b) > rankOf(a) ? b : a), NEVER);

/** An error only if nothing is in doubt. Each doubt is a clause that goes after `if`. */
export function graded(
  message: string,
  ...doubts: readonly (string | undefined)[]
): { message: string; severity: 'error' | 'warning' } {
  const doubt = doubts.filter(Boolean).join(', and ');
  return doubt
    ? { message: `${message}; R fails here if ${doubt}`, severity: 'warning' }
    : { message, severity: 'error' };
}
