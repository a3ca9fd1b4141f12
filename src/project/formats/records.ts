/** Splits delimited text into fields, up to the first quote whose meaning is in doubt. */
import type { Options } from 'csv-parse/sync';
import { cached, groupBy } from '../../../lattice/index.js';
import { csvParse } from '../libraries.js';
import type { TextSample } from './text.js';

export interface Dialect {
  /** Empty for any run of spaces and tabs, and a space with `mergesSpaces` for a run of spaces. */
  readonly separator: string;
  readonly mergesSpaces?: boolean;
  /** Each character can quote a field. */
  readonly quotes: string;
  readonly comment: string;
  /** A quote inside a field that does not start with one is an ordinary character. */
  readonly literalQuotes?: boolean;
  /** Spaces may stand around a quoted field. */
  readonly paddedQuotes?: boolean;
  /** A backslash, and not a second quote, escapes a quote. */
  readonly backslashes?: boolean;
}

export interface Row {
  /** None for an empty line. */
  readonly cells: readonly string[];
  /** As written, with its quotes. */
  readonly raw: string;
}

export interface Records {
  readonly rows: readonly Row[];
  /** These are all the records of the file. */
  readonly whole: boolean;
  /** Splitting stopped at a quote. */
  readonly irregular: boolean;
  /** The spaces around unquoted fields are lost, which is the price of padded quotes. */
  readonly trimmed: boolean;
}

/** Of a file that is not seen whole, only so many records decide anything. */
const HEAD_RECORDS = 200;
/** The parser's time goes by records more than by bytes. */
const MAX_LINES = 100_000;

const LINE = /[^\r\n]*(\r\n?|\n)/y;

/** The text after so many lines, or after so many matches of a sticky pattern. */
export function skipLines<T extends TextSample>(sample: T, count: number, line = LINE): T {
  line.lastIndex = 0;
  for (let skipped = 0; skipped < count; skipped++) if (!line.test(sample.text)) return { ...sample, text: '' };
  return { ...sample, text: sample.text.slice(line.lastIndex) };
}

const asQuoted = (cell: string, quote: string, escape = quote): string =>
  quote + cell.replaceAll(quote, escape + quote) + quote;

/** The quoted fields and the cells, by their text. A quote that ends a word, as in `5"`, opens nothing. */
const occurrences = cached(({ cells, raw }: Row) => ({
  quoted: groupBy([...raw.matchAll(/(?<![\p{L}\d])(?:"[^"]*")+/gu)], ([field]) => field),
  all: groupBy(cells, (cell) => cell),
}));

/** Whether a cell with this text stands in double quotes; `undefined` if the row has it both ways. */
export function isQuoted(row: Row, cell: string): boolean | undefined {
  const { quoted, all } = occurrences(row);
  const times = quoted.get(asQuoted(cell, '"'))?.length ?? 0;
  return times === 0 ? false : times >= (all.get(cell)?.length ?? 0) || undefined;
}

function hasPaddedQuotes(text: string, separator: string, quote: string): boolean {
  const isEdge = (character = '\n'): boolean => '\r\n'.includes(character) || character === separator;
  for (const { 0: spaces, index } of text.matchAll(/ +/g)) {
    const [before, after] = [text[index - 1], text[index + spaces.length]];
    if ((after === quote && isEdge(before)) || (before === quote && isEdge(after))) return true;
  }
  return false;
}

/** A record's raw text starts with the comment lines before it, and has one character of its line's end. */
const EMPTY_LINE = /(^|[\r\n])[\r\n]$/;

/** The parser trims these too, and no reader of R does. */
const OTHER_SPACE = /[^\S \t\r\n]/;

/** Between white space, either quote may enclose a field, and the parser knows only one. */
const withDoubleQuotes = (text: string): string =>
  text.replace(/"[^"\r\n]*"|(?<![^ \t\r\n])'([^'"\r\n]*)'(?![^ \t\r\n])/g, (all, inner?: string) =>
    inner === undefined ? all : `"${inner}"`,
  );

/** What a record has outside its quotes and comments. */
function bareText(raw: string, quote: string, comment: string): string {
  const lines = raw
    .split(quote)
    .filter((_, i) => i % 2 === 0)
    .join('')
    .split('\n');
  return lines.map((line) => (comment ? line.split(comment, 1)[0] : line)).join('');
}

export function splitRecords(sample: TextSample, dialect: Dialect, limit?: number): Records {
  const { separator, comment, quotes } = dialect;
  const { whole } = sample;
  const text =
    separator === '' && quotes.includes('"') && quotes.includes("'") ? withDoubleQuotes(sample.text) : sample.text;
  // A second quote character matters where it stands outside the first.
  const [quote, ...otherQuotes] = Array.from(quotes).filter((mark) => text.includes(mark));
  const merges = separator === '' || (separator === ' ' && dialect.mergesSpaces === true);
  const escape = dialect.backslashes ? '\\' : quote;
  const trimmed = Boolean(dialect.paddedQuotes && !merges && quote && hasPaddedQuotes(text, separator, quote));
  const isDoubtful = (cells: readonly string[], raw: string): boolean =>
    quote !== undefined &&
    ((trimmed && OTHER_SPACE.test(raw)) ||
      (separator === '' && raw.includes(quote) && raw.includes('\\')) ||
      cells.some((cell) => cell.startsWith(quote) && !raw.includes(asQuoted(cell, quote, escape))) ||
      otherQuotes.some((other) => raw.includes(other) && bareText(raw, quote, comment).includes(other)));

  const { parse, CsvError } = csvParse();
  const rows: Row[] = [];
  let irregular = false;
  const most = limit ?? (whole && skipLines(sample, MAX_LINES).text === '' ? Infinity : HEAD_RECORDS);
  const hasEmptyQuotes = merges && quote !== undefined && text.includes(quote + quote);
  const keep = (entry: unknown): null => {
    const { record, raw } = entry as { record: (string | null)[]; raw: string };
    const isEmptyLine = record.length === 1 && record[0] === '' && EMPTY_LINE.test(raw);
    const cells = record.filter((cell): cell is string => cell !== (merges && !hasEmptyQuotes ? '' : null));
    irregular ||= isDoubtful(cells, raw);
    if (!irregular) rows.push({ cells: isEmptyLine ? [] : cells, raw });
    return null;
  };
  const options: Options = {
    delimiter: separator === '' ? [' ', '\t'] : separator,
    record_delimiter: text.includes('\r') ? ['\r\n', '\n', '\r'] : '\n',
    quote: quote ?? false,
    escape: separator === '' ? null : (escape ?? null),
    comment,
    trim: trimmed,
    relax_quotes: dialect.literalQuotes,
    relax_column_count: true,
    raw: true,
    to: Number.isFinite(most) ? most : -1,
    on_record: keep,
    // Slow, and needed only to tell a quoted empty field from a run of separators.
    cast: hasEmptyQuotes ? (cell, { quoting }) => (cell === '' && !quoting ? null : cell) : undefined,
  };
  // The parser makes an error for each record of another length than the first, and its stack is most of the cost.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    parse(text, options);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // A sample may end inside a quoted field.
    irregular ||= whole || error.code !== 'CSV_QUOTE_NOT_CLOSED' || rows.length < 2;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  return { rows, whole: whole && !irregular && rows.length < most, irregular, trimmed };
}
