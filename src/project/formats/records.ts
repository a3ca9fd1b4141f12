/** Splits delimited text into fields, as far as it is regular enough for R's readers to agree on it. */
import { csvParse } from '../libraries.js';
import type { TextSample } from './text.js';

export interface Dialect {
  /** Empty for any run of white space. */
  readonly separator: string;
  /** Each character can quote a field. */
  readonly quotes: string;
  readonly comment: string;
  /** Lines to pass over first. */
  readonly skip: number;
}

export interface Records {
  /** Empty lines are left out. */
  readonly rows: readonly (readonly string[])[];
  /** These are all the records of the file. */
  readonly whole: boolean;
  /** Splitting stopped at a quote that readers treat differently. */
  readonly irregular: boolean;
  /** The first record as written, in which quotes still show. */
  readonly firstLine: string;
}

/** Of a file that is not seen whole, only so many records decide anything. */
const HEAD_RECORDS = 120;

export function skipLines(text: string, count: number): string {
  let start = 0;
  for (let line = 0; line < count && start < text.length; line++) start = text.indexOf('\n', start) + 1 || text.length;
  return text.slice(start);
}

/** The fields of one line; `undefined` for a quote that is unclosed, escaped or inside a field. */
function splitAtSpaces(line: string, { quotes, comment }: Dialect): string[] | undefined {
  const fields: string[] = [];
  for (const [token] of line.matchAll(/"[^"]*"(?![^ \t])|'[^']*'(?![^ \t])|[^ \t]+/g)) {
    const first = token.charAt(0);
    if (first === '"' || first === "'") {
      if (!quotes.includes(first) || token.length < 2 || !token.endsWith(first) || token.includes('\\'))
        return undefined;
      fields.push(token.slice(1, -1));
      continue;
    }
    if (Array.from(quotes).some((quote) => token.includes(quote))) return undefined;
    const end = comment ? token.indexOf(comment) : -1;
    if (end !== 0) fields.push(end < 0 ? token : token.slice(0, end));
    if (end >= 0) break;
  }
  return fields;
}

function spaceSeparated(text: string, dialect: Dialect, limit: number): Records {
  const rows: string[][] = [];
  for (const line of text.split('\n')) {
    const fields = splitAtSpaces(line, dialect);
    if (!fields || rows.length === limit) return { rows, whole: false, irregular: !fields, firstLine: '' };
    if (fields.length > 0) rows.push(fields);
  }
  return { rows, whole: true, irregular: false, firstLine: '' };
}

function delimited(text: string, { separator, quotes, comment }: Dialect, limit: number): Records {
  const [quote, ...otherQuotes] = quotes.includes('"')
    ? ['"', ...Array.from(quotes.replaceAll('"', ''))]
    : Array.from(quotes);
  const rows: string[][] = [];
  const { parse, CsvError } = csvParse();
  let firstLine = '';
  let whole = true;
  const options = { delimiter: separator, record_delimiter: '\n', quote: quote ?? false, escape: quote ?? null };
  const keep = (entry: unknown): null => {
    const { record, raw } = entry as { record: string[]; raw: string };
    // The parser knows one quote character; a second one matters where it stands outside the first.
    whole &&= !otherQuotes.some((other) => raw.includes(other) && raw.replace(/"[^"]*"/g, '').includes(other));
    if (whole && rows.push(record) === 1) firstLine = raw;
    return null;
  };
  try {
    const lenient = { relax_column_count: true, skip_empty_lines: true, raw: true };
    parse(text, { ...options, ...lenient, comment, to: Number.isFinite(limit) ? limit : -1, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    whole = false;
  }
  return { rows, whole, irregular: !whole, firstLine };
}

/** Most files quote nothing, or only whole fields without separators or quotes in them, and need no parser. */
function simplyDelimited(text: string, { separator, quotes, comment }: Dialect, limit: number): Records | undefined {
  const lines = text.split('\n').filter((line) => line !== '');
  const special = [...Array.from(quotes), ...(comment ? [comment] : [])];
  const rows: string[][] = [];
  for (const line of lines.slice(0, limit)) {
    const cells = line.split(separator);
    if (special.some((mark) => line.includes(mark))) {
      for (const [i, cell] of cells.entries()) {
        const quoted = quotes.includes('"') && cell.length > 1 && cell.startsWith('"') && cell.endsWith('"');
        const inner = quoted ? cell.slice(1, -1) : cell;
        if (special.some((mark) => inner.includes(mark))) return undefined;
        cells[i] = inner;
      }
    }
    rows.push(cells);
  }
  return { rows, whole: lines.length <= limit, irregular: false, firstLine: lines[0] ?? '' };
}

/** `headOnly` saves the work of splitting every line. */
export function splitRecords(sample: TextSample, dialect: Dialect, headOnly = false): Records {
  const all = sample.whole && !headOnly;
  const [text, limit] = [skipLines(sample.text, dialect.skip), all ? Infinity : HEAD_RECORDS];
  const records =
    dialect.separator === ''
      ? spaceSeparated(text, dialect, limit)
      : (simplyDelimited(text, dialect, limit) ?? delimited(text, dialect, limit));
  return { ...records, whole: records.whole && all };
}
