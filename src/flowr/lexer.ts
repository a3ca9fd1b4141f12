/**
 * R's words and symbols. The tree-sitter grammar spells them otherwise than R does: it refuses `d$return` and `0x1.8p1`,
 * accepts `"C:\data"` and `_a`, and takes the start of `elsewhere` for a keyword.
 */
import { faultInQuoted, quotedEnd, rawCloser } from './quoted.js';
import { neverClosed, type SourceError, syntaxError } from './source-error.js';

export enum Kind {
  // Operands, up to `Jump`.
  Name,
  String,
  Number,
  Logical,
  Null,
  Na,
  Placeholder,
  Jump,
  // Binary operators, up to `Help`. Those after `Comparison` bind less tightly than it does.
  Arithmetic,
  Sign,
  Special,
  Pipe,
  Comparison,
  Logic,
  Tilde,
  RightAssign,
  LeftAssign,
  Equals,
  Help,
  Not,
  Member,
  Namespace,
  Function,
  If,
  Else,
  For,
  In,
  While,
  Repeat,
  OpenParen,
  OpenBrace,
  OpenBracket,
  OpenBrackets,
  CloseParen,
  CloseBrace,
  CloseBracket,
  /** Two `]` that belong together. Only the grammar can tell, so the lexer never gives this. */
  CloseBrackets,
  Comma,
  Semicolon,
  /** No token of R: see `Lexer.fault`. */
  Invalid,
  End,
}

export const isOperand = (kind: Kind): boolean => kind <= Kind.Jump;
export const isBinary = (kind: Kind): boolean => kind >= Kind.Arithmetic && kind <= Kind.Help;
export const isOpener = (kind: Kind): boolean => kind >= Kind.OpenParen && kind <= Kind.OpenBrackets;
export const isCloser = (kind: Kind): boolean => kind >= Kind.CloseParen && kind <= Kind.CloseBrackets;

type Spellings = readonly (readonly [spellings: string, kind: Kind])[];

/** By first character, the longest first. */
function tableOf(spellings: Spellings): (readonly { readonly text: string; readonly kind: Kind }[])[] {
  const all = spellings.flatMap(([texts, kind]) => texts.split(' ').map((text) => ({ text, kind })));
  all.sort((a, b) => b.text.length - a.text.length);
  return Array.from({ length: 128 }, (_, code) => all.filter(({ text }) => text.charCodeAt(0) === code));
}

const KEYWORDS = tableOf([
  ['TRUE FALSE', Kind.Logical],
  ['NULL', Kind.Null],
  ['NA NA_integer_ NA_real_ NA_character_ NA_complex_', Kind.Na],
  ['Inf NaN', Kind.Number],
  ['break next', Kind.Jump],
  ['function', Kind.Function],
  ['if', Kind.If],
  ['else', Kind.Else],
  ['for', Kind.For],
  ['in', Kind.In],
  ['while', Kind.While],
  ['repeat', Kind.Repeat],
]);

const SYMBOLS = tableOf([
  ['* / ^ ** :', Kind.Arithmetic],
  ['+ -', Kind.Sign],
  ['|>', Kind.Pipe],
  ['< <= > >= == !=', Kind.Comparison],
  ['& && | ||', Kind.Logic],
  ['~', Kind.Tilde],
  ['-> ->>', Kind.RightAssign],
  ['<- <<- :=', Kind.LeftAssign],
  ['=', Kind.Equals],
  ['?', Kind.Help],
  ['!', Kind.Not],
  ['$ @', Kind.Member],
  [':: :::', Kind.Namespace],
  ['\\', Kind.Function],
  ['(', Kind.OpenParen],
  ['{', Kind.OpenBrace],
  ['[', Kind.OpenBracket],
  ['[[', Kind.OpenBrackets],
  [')', Kind.CloseParen],
  ['}', Kind.CloseBrace],
  [']', Kind.CloseBracket],
  [',', Kind.Comma],
  [';', Kind.Semicolon],
]);

const [TAB, NEWLINE, FORM_FEED, SPACE, HASH, PERCENT, DOT, UNDERSCORE, BACKTICK] = Array.from('\t\n\f #%._`', (char) =>
  char.charCodeAt(0),
);
const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;
const isQuote = (code: number): boolean => code === 34 || code === 39;

const WIDE_SPACE = /[\u1680\u2000-\u2006\u2008-\u200a\u205f\u3000]/;
const REST_OF_NAME = /[\p{Alphabetic}\p{Nd}._]*/uy;
const NUMBER = /0[xX][\da-fA-F.]*(?:[pP][+-]?\d*)?[Li]?|\d*\.?\d*(?:[eE][+-]?\d*)?[Li]?/y;
const WHOLE_NUMBER = /^(?:0[xX](?=[^pPLi])[\da-fA-F]*\.?[\da-fA-F]*(?:[pP][+-]?\d+)?|[\d.]+(?:[eE][+-]?\d+)?)[Li]?$/;
const SPECIAL = /%[^%\n]*%/y;
/** What follows a string that was meant to end where it does. */
const AFTER_STRING = /[ \t]*(?:[,)\]};#\n]|->|%[^%\s]*%\s|\|>|$)/y;

/** What word processors and web pages put into code that is copied from them. */
const PASTED_CHARACTERS = [
  [/[\u00a0\u2007\u202f]/, 'a no-break space; R needs a plain one'],
  [/[\u2018\u2019\u201c-\u201e]/, 'a typographic quotation mark; R needs a straight one'],
  [/[\u2013\u2014\u2212]/, 'a typographic dash; R needs `-`'],
] as const;

function strayCharacter(char: string): string {
  const pasted = PASTED_CHARACTERS.find(([pattern]) => pattern.test(char));
  const code = `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  const shown = /[\p{C}\p{M}\p{Z}]/u.test(char) ? code : `\`${char}\` (${code})`;
  return pasted?.[1] ?? `the character ${shown} can only stand in a string or a comment`;
}

function endOfMatch(sticky: RegExp, text: string, start: number): number {
  sticky.lastIndex = start;
  return sticky.test(text) ? sticky.lastIndex : -1;
}

/** Stands on one token of a text, and passes over comments. */
export class Lexer {
  kind = Kind.End;
  start = 0;
  end = 0;
  /** A line ends between the token before and this one. */
  startsLine = false;
  /** Why an invalid token is so. */
  fault: SourceError | undefined;
  /** How many characters it has gone over, again after each `seek`. */
  work = 0;

  /** With `doubtsQuotes`, a quote is invalid on its own if its string runs over lines and ends in the midst of a word. */
  constructor(
    readonly text: string,
    private readonly doubtsQuotes = false,
  ) {}

  get lexeme(): string {
    return this.text.slice(this.start, this.end);
  }

  seek(offset: number): Kind {
    this.end = offset;
    return this.advance();
  }

  advance(): Kind {
    const { text, end: from } = this;
    let at = from;
    this.startsLine = false;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === TAB || code === FORM_FEED) continue;
      if (code === NEWLINE) this.startsLine = true;
      else if (code === HASH) {
        const lineEnd = text.indexOf('\n', at);
        at = (lineEnd < 0 ? text.length : lineEnd) - 1;
      } else if (code < 128 || !WIDE_SPACE.test(text.charAt(at))) break;
    }
    this.start = this.end = at;
    this.kind = at < text.length ? this.token(at, text.charCodeAt(at)) : Kind.End;
    this.work += this.end - from;
    return this.kind;
  }

  private token(start: number, code: number): Kind {
    const { text } = this;
    if (isLetter(code)) {
      const isRaw = (code | 32) === 114 && isQuote(text.charCodeAt(start + 1));
      return isRaw ? this.rawString(start) : this.word(start, code);
    }
    if (code >= 128) return this.wideCharacter(start);
    for (const symbol of SYMBOLS[code] ?? []) {
      if (symbol.text.length > 1 && !text.startsWith(symbol.text, start)) continue;
      this.end = start + symbol.text.length;
      return symbol.kind;
    }
    if (isDigit(code) || (code === DOT && isDigit(text.charCodeAt(start + 1)))) return this.number(start);
    if (code === DOT) return this.word(start, code);
    if (isQuote(code)) return this.quoted(start, quotedEnd(text, start), Kind.String);
    if (code === BACKTICK) return this.quoted(start, quotedEnd(text, start), Kind.Name);
    if (code === PERCENT) {
      this.end = endOfMatch(SPECIAL, text, start);
      return this.end < 0 ? this.invalid(start + 1, 'this `%` has no second one on its line') : Kind.Special;
    }
    if (code !== UNDERSCORE) return this.invalid(start + 1, strayCharacter(text.charAt(start)));
    this.end = endOfMatch(REST_OF_NAME, text, start);
    if (this.end === start + 1) return Kind.Placeholder;
    return this.invalid(this.end, 'a name cannot start with `_`, unless it is in backticks');
  }

  private invalid(end: number, cause: string | SourceError): Kind {
    this.end = end;
    this.fault = typeof cause === 'string' ? syntaxError(cause, this.start) : cause;
    return Kind.Invalid;
  }

  private word(start: number, first: number): Kind {
    const { text } = this;
    let end = start + 1;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (isLetter(code) || isDigit(code) || code === DOT || code === UNDERSCORE) continue;
      if (code >= 128) end = endOfMatch(REST_OF_NAME, text, end);
      break;
    }
    this.end = end;
    for (const keyword of KEYWORDS[first] ?? []) {
      if (keyword.text.length === end - start && text.startsWith(keyword.text, start)) return keyword.kind;
    }
    return Kind.Name;
  }

  private wideCharacter(start: number): Kind {
    this.end = endOfMatch(REST_OF_NAME, this.text, start);
    if (this.end > start) return Kind.Name;
    const char = String.fromCodePoint(this.text.codePointAt(start) ?? 0);
    return this.invalid(start + char.length, strayCharacter(char));
  }

  private number(start: number): Kind {
    this.end = endOfMatch(NUMBER, this.text, start);
    if (this.end === start + 1 || WHOLE_NUMBER.test(this.lexeme)) return Kind.Number;
    return this.invalid(this.end, 'a malformed number; a name that starts with a digit needs backticks');
  }

  private rawString(start: number): Kind {
    const closer = rawCloser(this.text, start + 1);
    if (closer === undefined) return this.invalid(start + 1, 'a raw string has the form `r"(...)"`');
    const at = this.text.indexOf(closer, start + 1 + closer.length);
    return this.quoted(start, at < 0 ? -1 : at + closer.length, Kind.String);
  }

  private quoted(start: number, end: number, kind: Kind): Kind {
    const { text } = this;
    const lexeme = end < 0 ? '' : text.slice(start, end);
    if (end < 0 || (this.doubtsQuotes && lexeme.includes('\n') && endOfMatch(AFTER_STRING, text, end) < 0)) {
      this.work += (end < 0 ? text.length : end) - start;
      const opener = text.slice(start, start + (isLetter(text.charCodeAt(start)) ? 2 : 1));
      return this.invalid(start + opener.length, neverClosed(opener, start));
    }
    this.end = end;
    const fault = faultInQuoted(lexeme, start);
    return fault ? this.invalid(end, fault) : kind;
  }
}
