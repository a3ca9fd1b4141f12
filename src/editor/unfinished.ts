/** Makes valid R of the statement that is being typed, with a marker in place of the word at the cursor. */
import { isCloser, isOpener, Kind, Lexer } from '../flowr/lexer.js';
import { outlineOf } from '../flowr/outline.js';
import { dialectOf, divide } from '../project/notebooks/dialects.js';
import type { Span } from './places.js';

export const MARKER = 'shapeflow.cursor';

export interface Typed extends Span {
  /** The quote or backtick that it starts with. */
  readonly quote?: string;
  readonly isClosed?: boolean;
}

export interface Finished {
  /** The whole document. */
  readonly text: string;
  /** Of the marker. */
  readonly offset: number;
  /** The word that the marker has replaced, in the text as it was given. */
  readonly typed: Typed;
  /** The start of a string, up to its last `/`, which has stayed before the marker. */
  readonly folder: string;
}

const NAME_BEFORE = /[\p{Alphabetic}\p{Nd}._]*$/u;
const NAME_AFTER = /^[\p{Alphabetic}\p{Nd}._]*/u;
const QUOTE = /^["'`]/;
const CLOSERS = new Map([
  [Kind.OpenParen, ')'],
  [Kind.OpenBrace, '}'],
  [Kind.OpenBracket, ']'],
  [Kind.OpenBrackets, ']]'],
]);
/** Each repair is tried on the text that follows, so their number is bounded. */
const MAX_OPEN_BRACKETS = 12;
/** So much text past the line shows whether a repair fits, unless the statement is longer. */
const LOOKAHEAD = 2000;

/** The R code around the offset: in a notebook, a chunk or a piece of inline code. */
function codeAround(path: string, text: string, offset: number): Span | undefined {
  const dialect = dialectOf(path);
  if (!dialect) return { start: 0, end: text.length };
  const spans = divide(text, dialect).flatMap((part): Span[] => {
    if (!('header' in part)) {
      return [...part.text.matchAll(dialect.insertion)].flatMap(({ indices }) => {
        const code = indices?.groups?.code;
        return code ? { start: part.at + code[0], end: part.at + code[1] } : [];
      });
    }
    const [first, last] = [part.lines[0], part.lines.at(-1)];
    const isR = !dialect.isMarkdown || /^r\b/i.test(part.header.text);
    return isR && first && last ? [{ start: first.at, end: last.at + last.text.length }] : [];
  });
  return spans.find(({ start, end }) => start <= offset && offset <= end);
}

/** `undefined` in a comment. */
function typedIn(line: string, cursor: number): Typed | undefined {
  const lexer = new Lexer(line);
  const tokens: Typed[] = [];
  while (lexer.advance() !== Kind.End) {
    const { start, end, lexeme } = lexer;
    tokens.push({ start, end, quote: QUOTE.exec(lexeme)?.[0], isClosed: lexeme.length > 1 });
  }
  const lone = tokens.find(({ quote, isClosed }) => quote && !isClosed);
  const inside = tokens.find(({ quote, start, end }) => quote && start < cursor && cursor < end);
  // In `f("da, sep = ";")` the quotes pair up wrongly, and the last is left over.
  const open = lone && (lone.start < cursor ? lone : inside);
  if (open) return { start: open.start, end: cursor, quote: open.quote };
  if (inside) return inside;
  const last = tokens.findLast(({ start }) => start < cursor);
  if (line.slice(last?.end ?? 0, cursor).includes('#')) return undefined;
  const [before = '', after = ''] = [
    NAME_BEFORE.exec(line.slice(0, cursor))?.[0],
    NAME_AFTER.exec(line.slice(cursor))?.[0],
  ];
  return /^\d/.test(before) ? undefined : { start: cursor - before.length, end: cursor + after.length };
}

/** What would close the brackets that are open at the end of the text, the innermost first; and where its code ends. */
function openAtEnd(text: string): { closers: string[]; end: number } {
  const lexer = new Lexer(text);
  const open: string[] = [];
  let end = 0;
  for (let kind = lexer.advance(); kind !== Kind.End; kind = lexer.advance()) {
    end = lexer.end;
    if (isOpener(kind)) open.push(CLOSERS.get(kind) ?? '');
    else if (isCloser(kind) && open.pop() === ']]') open.push(']');
  }
  return { closers: open.toReversed(), end };
}

/** Whether the first statement is valid and reaches that far. */
function startsValid(text: string, past: number): boolean {
  const first = (length: number): { end: number; isValid: boolean } => {
    const [{ end, error } = { end: 0, error: undefined }] = outlineOf(text.slice(0, length)).statements;
    return { end, isValid: !error && end >= past };
  };
  const near = first(past + LOOKAHEAD);
  return near.isValid || (near.end > past + LOOKAHEAD / 2 && first(text.length).isValid);
}

/** `code` starts with a broken statement, in which the marker's word ends at `cursor`. */
function mended(code: string, cursor: number): string {
  const lineEnd = code.includes('\n', cursor) ? code.indexOf('\n', cursor) : code.length;
  const later = code.slice(lineEnd);
  const heads = [lineEnd, cursor].map((cut) => {
    const { closers, end } = openAtEnd(code.slice(0, cut));
    return { head: code.slice(0, end), closers };
  });
  for (const { head, closers } of heads) {
    for (let count = 0; count <= Math.min(closers.length, MAX_OPEN_BRACKETS); count++) {
      // The line may have lost a comma, a body, or the start of a block that later lines close.
      for (const ending of ['', ',', ' NULL', ' {']) {
        const candidate = head + closers.slice(0, count).join('') + ending + later;
        if (startsValid(candidate, cursor)) return candidate;
      }
    }
  }
  const { head, closers } = heads[1] as (typeof heads)[number];
  const closed = closers.map(
    (_, at) => head + closers.slice(0, at + 1).join('') + ' NULL' + closers.slice(at + 1).join(''),
  );
  return (
    ([head + closers.join(''), ...closed.slice(0, MAX_OPEN_BRACKETS)].find((one) => startsValid(one, cursor)) ?? head) +
    later
  );
}

/** `undefined` where no R code is typed. Lines keep their numbers. */
export function finished(path: string, text: string, offset: number): Finished | undefined {
  const region = codeAround(path, text, offset);
  if (!region) return undefined;
  const lineStart = Math.max(region.start, offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1);
  const lineEnd = Math.min(region.end, text.includes('\n', offset) ? text.indexOf('\n', offset) : text.length);
  const inLine = typedIn(text.slice(lineStart, lineEnd), offset - lineStart);
  if (!inLine) return undefined;
  const typed = { ...inLine, start: lineStart + inLine.start, end: lineStart + inLine.end };

  const quote = typed.quote === '`' ? '' : (typed.quote ?? '');
  const folder = quote ? text.slice(typed.start + 1, offset).replace(/[^/]*$/, '') : '';
  const before = text.slice(region.start, typed.start) + quote + folder + MARKER + quote;
  const code = before + text.slice(typed.end, region.end);
  const statement = outlineOf(code).statements.find(({ end }) => end >= before.length);
  const valid = statement?.error
    ? code.slice(0, statement.start) + mended(code.slice(statement.start), before.length - statement.start)
    : code;
  return {
    text: text.slice(0, region.start) + valid + text.slice(region.end),
    offset: typed.start + quote.length + folder.length,
    typed,
    folder,
  };
}
