/** Where a broken statement ends. R stops at the first error, so this is a reading of the author's layout. */
import { isBinary, isCloser, isOpener, Kind, Lexer } from './lexer.js';
import type { SourceError } from './source-error.js';

/** What a line can begin with when it begins a statement. */
const STARTERS = new Set([Kind.Function, Kind.If, Kind.For, Kind.While, Kind.Repeat, Kind.Name, Kind.String]);
const HEADS = new Set([Kind.Function, Kind.If, Kind.For, Kind.While]);
const UNFINISHED = new Set([Kind.Comma, Kind.Else, Kind.Repeat, Kind.Not]);
/** These are taken for a statement of their own even after an unfinished line, or an open parenthesis. */
const PLAIN_START = /[\p{L}.`][^\s(),]*[ \t]*<-|(?:for|while|library|source)[ \t]*\(/uy;
const QUOTE = /^r?["'`]$/i;

export function indentationAt(text: string, offset: number): number {
  const lineStart = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  let at = lineStart;
  while (text[at] === ' ' || text[at] === '\t') at++;
  return at - lineStart;
}

/** A pipe that was put at the start of a line, where R does not look for it. */
export const isLeadingPipe = ({ kind, start, end }: Lexer): boolean =>
  kind === Kind.Pipe || (kind === Kind.Special && end - start > '%%'.length);

export interface Extent {
  readonly end: number;
  /** Where the next statement is looked for. */
  readonly next: number;
  /** The first quote that seems to lack its partner. */
  readonly loneQuote: SourceError | undefined;
}

/** The brackets that are open. A closing one that fits none is passed over, and a brace closes all that it holds. */
class Brackets {
  private readonly open: { readonly kind: Kind; readonly ofHead: boolean }[] = [];
  private braces = 0;

  get areClosed(): boolean {
    return this.open.length === 0;
  }

  get inBraces(): boolean {
    return this.braces > 0;
  }

  add(kind: Kind, ofHead: boolean): void {
    this.open.push({ kind, ofHead });
    if (kind === Kind.OpenBrackets) this.open.push({ kind, ofHead });
    if (kind === Kind.OpenBrace) this.braces++;
  }

  /** Gives whether that ended the head of a function, branch or loop. */
  close(kind: Kind): boolean {
    const { open } = this;
    if (kind !== Kind.CloseBrace) return open.at(-1)?.kind !== Kind.OpenBrace && open.pop()?.ofHead === true;
    if (this.braces === 0) open.pop();
    else {
      open.length = open.findLastIndex((bracket) => bracket.kind === Kind.OpenBrace);
      this.braces--;
    }
    return false;
  }
}

export class Recovery {
  private readonly lexer: Lexer;
  private searched = 0;

  constructor(private readonly text: string) {
    this.lexer = new Lexer(text, true);
  }

  get work(): number {
    return this.lexer.work + this.searched;
  }

  /**
   * The statement ends with the first finished line on which its brackets are closed. If they never are, it ends before
   * the first line that is indented no further and can begin a statement.
   */
  extentOf(start: number): Extent {
    const { lexer, text } = this;
    const indentation = indentationAt(text, start);
    this.searched += start - text.lastIndexOf('\n', start);
    const brackets = new Brackets();
    let byLayout: Extent | undefined;
    let loneQuote: SourceError | undefined;
    let [end, previous, unfinished] = [start, Kind.End, false];
    for (let kind = lexer.seek(start); kind !== Kind.End; kind = lexer.advance()) {
      if (lexer.startsLine && end > start) {
        const begins = STARTERS.has(kind) && indentationAt(text, lexer.start) <= indentation;
        PLAIN_START.lastIndex = lexer.start;
        const plainlyBegins = begins && PLAIN_START.test(text);
        const continues = kind === Kind.Else || isLeadingPipe(lexer) || (unfinished && !plainlyBegins);
        const here = { end, next: end, loneQuote };
        if ((brackets.areClosed && !continues) || (plainlyBegins && !brackets.inBraces))
          return brackets.areClosed ? here : (byLayout ?? here);
        if (begins && !continues) byLayout ??= here;
      }
      if (kind === Kind.Semicolon && brackets.areClosed) {
        return { end: end > start ? end : lexer.end, next: lexer.end, loneQuote };
      }
      if (kind === Kind.Invalid && QUOTE.test(lexer.lexeme)) loneQuote ??= lexer.fault;
      if (isOpener(kind)) brackets.add(kind, kind === Kind.OpenParen && HEADS.has(previous));
      unfinished = isCloser(kind) ? brackets.close(kind) : isBinary(kind) || UNFINISHED.has(kind);
      [end, previous] = [lexer.end, kind];
    }
    return (brackets.areClosed ? undefined : byLayout) ?? { end, next: end, loneQuote };
  }
}
