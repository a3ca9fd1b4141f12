/** Columns and wrapped lines for a terminal. Texts are measured before they are painted. */

type Paint = (text: string) => string;

/** A text that is already printable, and its colour. */
export type Span = readonly [text: string, paint?: Paint];

export const GAP = '  ';

/** The width of a column, in which a text past the limit stands out instead of widening it. */
export const widthOf = (texts: readonly string[], limit = Infinity): number =>
  texts.reduce((width, text) => (text.length > limit ? width : Math.max(width, text.length)), 0);

function painted(spans: readonly Span[]): string {
  return spans.map(([text, paint = String]) => (text === '' ? '' : paint(text))).join('');
}

/**
 * The spans on one line, or broken at spaces onto lines that start at `indent`. A word is never split, so that a path
 * can be copied; one that is too long for that place starts further left, and one too long for any line stays where it is.
 */
export function wrapped(spans: readonly Span[], width: number, indent = 0): string[] {
  let line: [string, Paint?][] = [];
  const lines = [line];
  let [column, gap] = [0, ''];
  for (const [text, paint] of spans) {
    for (const [part] of text.matchAll(/ +|[^ ]+/g)) {
      if (part.startsWith(' ')) {
        gap += part;
        continue;
      }
      const start = Math.min(indent, width - part.length);
      const fitsBelow = start >= Math.min(indent, GAP.length);
      if (fitsBelow && column > start && gap !== '' && column + gap.length + part.length > width) {
        lines.push((line = []));
        [column, gap] = [0, ' '.repeat(start)];
      }
      const last = line.at(-1);
      if (last && last[1] === paint) last[0] += gap + part;
      else line.push([gap], [part, paint]);
      column += gap.length + part.length;
      gap = '';
    }
  }
  return lines.map(painted);
}
