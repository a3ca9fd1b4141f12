/** Cutting text without splitting a surrogate pair, half of which is no character and is refused by JSON readers. */

/** Whether the offset lies between the two halves of one character. */
export const splitsCharacter = (text: string, offset: number): boolean => (text.codePointAt(offset - 1) ?? 0) > 0xffff;

/** `text.slice(start, end)` for offsets that are not negative, less a character that either of them would split. */
export const wholeSlice = (text: string, start: number, end = text.length): string =>
  text.slice(splitsCharacter(text, start) ? start + 1 : start, splitsCharacter(text, end) ? end - 1 : end);

/** At most `length` characters, of which the last is `…` if there were more. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  if (!/[\ud800-\udfff]/.test(text.slice(0, length + 1))) return `${text.slice(0, length - 1)}…`;
  const characters = Array.from(text.slice(0, 2 * length + 2));
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}
