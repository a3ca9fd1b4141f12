/** The suggestions that an editor can carry out. */
import type { Hint } from './rule.js';

export const replacing = (word: string, text: string): Hint => ({ text, fix: { kind: 'replace', word } });

export const didYouMean = (word: string | undefined): Hint | undefined =>
  word ? replacing(word, `did you mean \`${word}\`?`) : undefined;

export const attaching = (name: string): Hint => ({
  text: `add \`library(${name})\``,
  fix: { kind: 'attach', package: name },
});
