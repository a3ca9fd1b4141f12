/** Whether each token may follow the one before, as R sees it, and if not, why. */
import { wholeSlice } from '../../lattice/index.js';
import { isBinary, isCloser, isOperand, Kind, type Lexer } from './lexer.js';
import { unquoted } from './quoted.js';
import { nestingError, neverClosed, type SourceError, syntaxError } from './source-error.js';
import type { TokenList } from './token-list.js';

/** flowR's tree-sitter grammar keeps about a thousand, and takes any more for a syntax error. */
const MAX_OPEN_BRACKETS = 1000;
const MAX_SHOWN = 40;

/** A line's end ends an expression at the top and in braces. In a list or a condition, `=` is no operator. */
type Context = 'top' | 'braces' | 'parentheses' | 'list';

const endsAtLine = (context: Context): boolean => context === 'top' || context === 'braces';
const isWord = (kind: Kind): boolean => kind === Kind.Name || kind === Kind.String;
const isReserved = (kind: Kind): boolean =>
  (kind >= Kind.Logical && kind <= Kind.Jump) || (kind >= Kind.Function && kind <= Kind.Repeat);

export class StatementCheck {
  /** The indices of the brackets that are open. */
  private readonly open: number[] = [];

  /** `onToken` is called for each token that is added. */
  constructor(
    private readonly lexer: Lexer,
    private readonly tokens: TokenList,
    private readonly onToken: (lexer: Lexer) => void,
  ) {}

  /** Adds the tokens of the statement at which the lexer stands, and goes past it. Throws a `SourceError`. */
  statement(): void {
    this.open.length = 0;
    if (this.at(Kind.Else)) throw this.error('`else` must be on the line where its `if` ends');
    this.expression('top');
    if (this.lexer.startsLine || this.at(Kind.End)) return;
    if (!this.at(Kind.Semicolon)) throw this.unexpected();
    this.lexer.advance();
  }

  private at(kind: Kind): boolean {
    return this.lexer.kind === kind;
  }

  private take(): void {
    const { lexer } = this;
    this.tokens.push(lexer.kind, lexer.start, lexer.end);
    this.onToken(lexer);
    lexer.advance();
  }

  private takes(kind: Kind): boolean {
    if (!this.at(kind)) return false;
    this.take();
    return true;
  }

  private textOf(index: number): string {
    return this.lexer.text.slice(this.tokens.start(index), this.tokens.end(index));
  }

  private error(cause: string): SourceError {
    return syntaxError(cause, this.lexer.start);
  }

  private unfinished(): SourceError {
    const last = this.tokens.length - 1;
    return syntaxError(`the statement is unfinished after \`${this.textOf(last)}\``, this.tokens.start(last));
  }

  /** `wanted`: what could have stood here, if that helps. */
  private unexpected(wanted?: string): SourceError {
    const { kind, fault, lexeme } = this.lexer;
    const opener = this.open.at(-1);
    if (kind === Kind.Invalid && fault) return fault;
    if (kind === Kind.End) {
      return opener === undefined ? this.unfinished() : neverClosed(this.textOf(opener), this.tokens.start(opener));
    }
    // A string may hold a secret.
    const found = kind === Kind.String ? 'string' : `\`${wholeSlice(lexeme.split('\n', 1)[0] ?? '', 0, MAX_SHOWN)}\``;
    const hint = wanted ?? this.hintFor(kind, opener);
    return this.error(`unexpected ${found}${hint ? `; ${hint}` : ''}`);
  }

  private hintFor(kind: Kind, opener: number | undefined): string | undefined {
    const last = this.tokens.length - 1;
    const followsValue = last >= 0 && (isOperand(this.tokens.kind(last)) || isCloser(this.tokens.kind(last)));
    if (isCloser(kind) && opener === undefined) return 'no bracket is open';
    if (!followsValue) return undefined;
    if (isCloser(kind) && opener !== undefined) return `a \`${this.textOf(opener)}\` is still open`;
    if (kind === Kind.Else) return 'it belongs to no `if`';
    if (kind === Kind.Equals && opener !== undefined) return 'write `==` to compare; an argument is named by one word';
    const startsValue = isOperand(kind) || kind === Kind.Function || kind === Kind.If || kind === Kind.OpenBrace;
    return startsValue ? 'is a comma or operator missing?' : undefined;
  }

  private expect(kind: Kind, what: string): void {
    if (!this.at(kind)) throw this.unexpected(`${what} must stand here`);
  }

  private enter(): void {
    if (this.open.length === MAX_OPEN_BRACKETS)
      throw nestingError(`${MAX_OPEN_BRACKETS} open brackets`, this.lexer.start);
    this.open.push(this.tokens.length);
    this.take();
  }

  private leave(closer: Kind): void {
    if (!this.at(closer)) throw this.unexpected();
    this.open.pop();
    this.take();
  }

  /** Precedence is left to nesting.ts, so this is a flat run of prefixes, operands and operators. */
  private expression(context: Context): void {
    const { lexer } = this;
    let openIfs = 0;
    /** No `else` reaches over a `?`. */
    let ifsBeforeHelp = 0;
    let compared = false;
    let mayAssign = context !== 'list';
    for (;;) {
      const first = lexer.kind;
      // While R waits for an `else`, it heeds line ends even in parentheses.
      const lineMatters = endsAtLine(context) || openIfs > 0;
      if (first === Kind.Sign) {
        this.take();
        continue;
      }
      if (this.loosePrefix(lineMatters)) {
        if (first === Kind.If) openIfs++;
        if (first !== Kind.Not && first !== Kind.Tilde) mayAssign = true;
        compared = false;
        continue;
      }
      this.operand(lineMatters);
      const { kind } = lexer;
      const continuesIf = kind === Kind.Else && openIfs > ifsBeforeHelp && !(lexer.startsLine && context === 'top');
      if (continuesIf) openIfs--;
      else if (!isBinary(kind) || (kind === Kind.Equals && !mayAssign)) return;
      else if (lexer.startsLine && endsAtLine(context)) return;
      else if (lexer.startsLine && lineMatters) throw this.unexpected('after `if`, it must end the line before');
      if (kind === Kind.Comparison && compared) throw this.error('comparisons cannot be chained; join them with `&`');
      if (kind >= Kind.Comparison) compared = kind === Kind.Comparison;
      if (kind === Kind.Help) [ifsBeforeHelp, mayAssign] = [openIfs, context !== 'list'];
      this.take();
    }
  }

  /** Takes an operator, or the head of a function, branch or loop, that binds less tightly than a comparison. */
  private loosePrefix(lineMatters: boolean): boolean {
    const { kind, start, end } = this.lexer;
    if (kind === Kind.Not || kind === Kind.Tilde || kind === Kind.Help || kind === Kind.Repeat) {
      this.take();
      return true;
    }
    if (kind !== Kind.Function && kind !== Kind.If && kind !== Kind.While && kind !== Kind.For) return false;
    this.take();
    const isBackslash = end === start + 1;
    if (isBackslash && this.lexer.startsLine && lineMatters) throw this.unfinished();
    this.expect(Kind.OpenParen, '`(`');
    this.enter();
    if (kind === Kind.For) {
      this.expect(Kind.Name, 'a name');
      this.take();
      this.expect(Kind.In, '`in`');
      this.take();
    }
    if (kind === Kind.Function) this.parameters();
    else this.expression('list');
    this.leave(Kind.CloseParen);
    return true;
  }

  private parameters(): void {
    if (this.at(Kind.CloseParen)) return;
    const names = new Set<string>();
    do {
      this.expect(Kind.Name, "a parameter's name");
      const name = unquoted(this.lexer.lexeme);
      if (names.has(name)) throw this.error(`the parameter \`${name}\` is repeated`);
      names.add(name);
      this.take();
      if (this.takes(Kind.Equals)) this.expression('list');
    } while (this.takes(Kind.Comma));
  }

  private operand(lineMatters: boolean): void {
    const { lexer } = this;
    const first = lexer.kind;
    if (first === Kind.OpenBrace) this.braces();
    else if (first === Kind.OpenParen) {
      this.enter();
      this.expression('parentheses');
      this.leave(Kind.CloseParen);
    } else if (!isOperand(first)) throw this.unexpected();
    else {
      this.take();
      if (isWord(first) && !(lineMatters && lexer.startsLine)) {
        if (this.at(Kind.Namespace)) this.member(lineMatters);
        else if (first === Kind.String && this.at(Kind.OpenParen)) this.checkNotEmpty();
      }
    }
    while (!(lineMatters && lexer.startsLine)) {
      const { kind } = lexer;
      if (kind === Kind.Member) this.member(false);
      else if (kind === Kind.OpenParen || kind === Kind.OpenBracket || kind === Kind.OpenBrackets) this.arguments(kind);
      else return;
    }
  }

  /** For a word that was just taken, and is used as a name. */
  private checkNotEmpty(): void {
    const last = this.tokens.length - 1;
    const start = this.tokens.start(last);
    if (this.tokens.kind(last) === Kind.String && unquoted(this.textOf(last)) === '') {
      throw syntaxError('a name cannot be empty', start);
    }
  }

  private member(mustShareLine: boolean): void {
    this.take();
    const { kind, startsLine } = this.lexer;
    if (mustShareLine && startsLine) throw this.unfinished();
    if (!isWord(kind)) {
      const needsQuotes = isReserved(kind) || kind === Kind.Number;
      throw this.unexpected(needsQuotes ? 'as a name it needs backticks' : 'a name must stand here');
    }
    this.take();
  }

  private braces(): void {
    const { lexer, tokens } = this;
    this.enter();
    for (;;) {
      while (this.at(Kind.Semicolon)) lexer.advance();
      if (this.at(Kind.CloseBrace)) break;
      this.expression('braces');
      if (!lexer.startsLine && !this.at(Kind.Semicolon)) break;
      tokens.push(Kind.Semicolon, lexer.start, lexer.start);
    }
    this.leave(Kind.CloseBrace);
  }

  private argument(closer: Kind): void {
    const { tokens } = this;
    const { kind } = this.lexer;
    const first = tokens.length;
    if (kind !== Kind.Comma && kind !== closer) this.expression('list');
    if (this.at(Kind.Equals) && tokens.length === first + 1 && (isWord(kind) || kind === Kind.Null)) {
      this.checkNotEmpty();
      this.take();
      if (!this.at(Kind.Comma) && !this.at(closer)) this.expression('list');
    }
  }

  private arguments(opener: Kind): void {
    const { lexer } = this;
    const closer = opener === Kind.OpenParen ? Kind.CloseParen : Kind.CloseBracket;
    this.enter();
    do this.argument(closer);
    while (this.takes(Kind.Comma));
    if (opener === Kind.OpenBrackets && this.at(closer)) {
      const { start } = lexer;
      if (lexer.advance() !== closer) throw this.unexpected('a second `]` must stand here');
      [lexer.kind, lexer.start] = [Kind.CloseBrackets, start];
      this.leave(Kind.CloseBrackets);
    } else this.leave(closer);
  }
}
