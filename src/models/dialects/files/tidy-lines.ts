/** How readr and vroom find a table's lines and fields. */
import {
  type Dialect,
  isQuoted,
  type Records,
  type Row,
  skipLines,
  splitRecords,
} from '../../../project/formats/index.js';
import { trimBlanks } from './cells.js';
import { hasOnlyReturns, type TextInput } from './text-source.js';

const LINE_WITH_QUOTES = /[^"\r\n]*(?:"[^"]*"[^"\r\n]*)*(\r\n?|\n)/y;
const BLANK_LINE = /^[ \t]*(\r\n?|\n)/;

type Skipping = Pick<Dialect, 'quotes' | 'comment'> & { readonly skip: number };

/** The text after the skipped lines, and after the blank lines and comments that follow them. */
export function fromFirstLine(input: TextInput, { skip, quotes, comment }: Skipping): TextInput | undefined {
  // A comment ends only at a line feed.
  if (comment !== '' && input.text.includes(comment) && hasOnlyReturns(input)) return undefined;
  let rest = skipLines(input, skip, quotes === '"' ? LINE_WITH_QUOTES : undefined);
  const skipped = input.text.slice(0, input.text.length - rest.text.length);
  // Quotes do not count in a comment.
  if (quotes !== '' && skipped.includes(quotes) && (quotes !== '"' || comment !== '')) return undefined;
  while (BLANK_LINE.test(rest.text) || (comment !== '' && rest.text.startsWith(comment))) rest = skipLines(rest, 1);
  return rest;
}

/** Lines of spaces and tabs are no rows, even where those separate the fields. */
export function tidyRecords(input: TextInput, dialect: Dialect): Records {
  const records = splitRecords(input, { ...dialect, literalQuotes: true });
  const isBlank = ({ cells, raw }: Row): boolean => cells.length === 0 || /^[ \t\r\n]*$/.test(raw);
  const rows = records.rows.filter((row) => !isBlank(row));
  const onlyReturns = hasOnlyReturns(input);
  // Whether these count as rows depends on the version, or on the kind of line end.
  const isDoubtful = ({ cells, raw }: Row): boolean =>
    (cells.length === 1 && cells[0]?.trim() === '' && raw.trim() !== '') ||
    (raw.trim() === '' && (onlyReturns || !/[\r\n]$/.test(raw)));
  return { ...records, rows, whole: records.whole && !records.rows.some(isDoubtful) };
}

/** The names before their repair. Trimming comes first, so it can lay bare a pair of quotes. */
export function tidyHeader(row: Row, { trim, quotes }: { trim: boolean; quotes: string }): string[] | undefined {
  if (quotes !== '' && row.raw.split(quotes).length % 2 === 0) return undefined;
  const names = row.cells.map((cell) => {
    const name = trim ? trimBlanks(cell) : cell;
    if (quotes === '' || !name.startsWith(quotes) || isQuoted(row, cell)) return name;
    return /^"[^"]*"$/.test(name) ? trimBlanks(name.slice(1, -1)) : undefined;
  });
  return names.every((name) => name !== undefined) ? names : undefined;
}

const DELIMITERS = [',', '\t', ' ', '|', ':', ';'];

/** The delimiter for which most lines have its least number of fields, and of several that with the most fields. */
function bestDelimiter(lines: readonly string[]): string | undefined {
  let best = { delimiter: undefined as string | undefined, lines: 0, fields: 0 };
  for (const delimiter of DELIMITERS) {
    // As in `strsplit`, an empty last field does not count.
    const counts = lines.map((line) => line.split(delimiter).length - Number(line === '' || line.endsWith(delimiter)));
    const fields = Math.min(...counts);
    const agreeing = counts.filter((count) => count === fields).length;
    if ((fields > 1 && agreeing > best.lines) || (agreeing === best.lines && fields > best.fields)) {
      best = { delimiter, lines: agreeing, fields };
    }
  }
  return best.delimiter;
}

/** vroom looks at 20 lines of a plain file and at 5 of a connection, perhaps without the last. */
export function guessDelimiter({ text, generated }: TextInput): string | undefined {
  if (generated) {
    // Whatever the cells are, a delimiter has to split the header.
    const [only, other] = DELIMITERS.filter((delimiter) => text.includes(delimiter));
    return generated.header && other === undefined ? only : undefined;
  }
  const lines = text
    .replace(/"[^"]*"/g, '')
    .replace(/\n$/, '')
    .split(text.includes('\n') ? '\n' : '\r', 21);
  const samples = [lines.slice(0, 5), lines.slice(0, 20)].flatMap((sample) =>
    sample.length > 1 ? [sample, sample.slice(0, -1)] : [sample],
  );
  const guesses = new Set(samples.map(bestDelimiter));
  return guesses.size === 1 ? [...guesses][0] : undefined;
}
