// Writes the parts of generated programs.

export const each = (count, item, separator = '\n') => Array.from({ length: count }, (_, i) => item(i)).join(separator);

export const listed = (count, item) => each(count, item, ', ');

/** A program of one script. */
export const script = (...lines) => ({ 'main.R': lines.join('\n') });

/** A file of one row, with the columns `c0`, `c1` and so on. */
export const csv = (width, separator = ',') =>
  `${each(width, (i) => `c${i}`, separator)}\n${each(width, () => '1', separator)}`;

/** A condition that the analysis cannot decide. */
export const COIN = 'runif(1) > 0.5';

/** The scripts `s0.R`, `s1.R` and so on. */
export const numbered = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`s${i}.R`, text(i)]));
