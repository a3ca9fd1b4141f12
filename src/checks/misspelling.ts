/** A stricter test than that for a hint: here the likeness is the whole evidence of a fault. */
import { distance } from 'fastest-levenshtein';

const MIN_LENGTH = { slip: 5, wrongLetter: 8 } as const;

const wordsOf = (name: string): string[] => name.toLowerCase().split(/[._]/);
const sorted = (parts: readonly string[]): string => parts.toSorted().join(' ');

/** Other separators or case, words or letters that changed places, or one letter more, less or wrong. */
export function isMisspelling(written: string, meant: string): boolean {
  if (written === meant || written.length < MIN_LENGTH.slip - 1) return false;
  const [a, b] = [wordsOf(written), wordsOf(meant)];
  const [left, right] = [a.join(''), b.join('')];
  if (left === right || sorted(a) === sorted(b)) return true;
  const isApart = written[0] !== meant[0] || left.replace(/\D/g, '') !== right.replace(/\D/g, '');
  if (isApart || Math.min(written.length, meant.length) < MIN_LENGTH.slip) return false;
  const edits = distance(left, right);
  if (edits === 1) return left.length !== right.length || left.length >= MIN_LENGTH.wrongLetter;
  return edits === 2 && sorted(left.split('')) === sorted(right.split(''));
}
