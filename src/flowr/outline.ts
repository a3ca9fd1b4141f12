/** Divides a script into its top-level statements, valid and broken. */
import { Kind, Lexer } from './lexer.js';
import { type Extent, indentationAt, isLeadingPipe, Recovery } from './recovery.js';
import { SourceError } from './source-error.js';
import { StatementCheck } from './statement-check.js';
import { TokenList } from './token-list.js';

/** An open bracket is followed to the end of the text. After this many characters, the rest is one broken statement. */
const maxWork = (text: string): number => 4 * text.length + 5_000_000;
/** So many make it a file of something else, and the rest of it one broken statement too. */
const MAX_ERRORS = 1000;
const TOKENS_PER_REPORT = 4096;

export interface Statement {
  /** Offsets into the text. */
  readonly start: number;
  readonly end: number;
  /** Indices into the tokens. A broken statement has none. */
  readonly firstToken: number;
  readonly endToken: number;
  readonly error: SourceError | undefined;
}

export interface Outline {
  readonly text: string;
  readonly tokens: TokenList;
  readonly statements: readonly Statement[];
}

export interface Size {
  /** Comments have none. */
  readonly tokens: number;
  /** About how many syntax nodes these make. */
  readonly nodes: number;
}

/** Is told a text's size so far, last of all its whole size, and refuses it by throwing. */
export type SizeCheck = (size: Size) => void;

/** An operator is a call, with a name as its callee. */
function nodesOf(kind: Kind): number {
  if (kind > Kind.OpenBrackets && kind !== Kind.Invalid) return 0;
  const isAssignment = kind === Kind.LeftAssign || kind === Kind.RightAssign || kind === Kind.Equals;
  const isOperator = (kind > Kind.Jump && kind <= Kind.Member && !isAssignment) || kind >= Kind.OpenBracket;
  return isOperator ? 2 : kind === Kind.Equals ? 0 : 1;
}

function errorOf(check: StatementCheck): SourceError | undefined {
  try {
    check.statement();
    return undefined;
  } catch (error) {
    if (error instanceof SourceError) return error;
    throw error;
  }
}

/** R finds a missing quote or bracket only where it makes later code wrong. */
function causeWithin(text: string, start: number, { end, loneQuote }: Extent, found: SourceError): SourceError {
  if (loneQuote && loneQuote.offset <= found.offset) return loneQuote;
  if (found.offset < end) return found;
  const lexer = new Lexer(text.slice(0, end));
  lexer.seek(start);
  return errorOf(new StatementCheck(lexer, new TokenList(), () => undefined)) ?? found;
}

/** How many of the statements so far belong to the broken one at which the lexer stands. */
function countCutOff(lexer: Lexer, statements: readonly Statement[]): number {
  if (isLeadingPipe(lexer)) return Math.min(1, statements.length);
  if (lexer.kind !== Kind.CloseBrace) return 0;
  // Indented lines before a stray `}` were meant to be in its block.
  const { text } = lexer;
  const indentation = indentationAt(text, lexer.start);
  const head = statements.findLastIndex(({ start }) => indentationAt(text, start) <= indentation);
  return head < 0 || head === statements.length - 1 ? 0 : statements.length - head;
}

export function outlineOf(text: string, checkSize?: SizeCheck): Outline {
  const [lexer, tokens, recovery] = [new Lexer(text), new TokenList(), new Recovery(text)];
  const words = new Lexer(text, true);
  const statements: Statement[] = [];
  const size = { tokens: 0, nodes: 0 };
  const count = ({ kind }: Lexer): void => {
    size.nodes += nodesOf(kind);
    if (++size.tokens % TOKENS_PER_REPORT === 0) checkSize?.(size);
  };
  let errors = 0;
  const check = new StatementCheck(lexer, tokens, count);
  for (lexer.advance(); lexer.kind !== Kind.End;) {
    const { start } = lexer;
    const firstToken = tokens.length;
    const { tokens: tokensBefore, nodes: nodesBefore } = size;
    const found = errorOf(check);
    if (!found) {
      const endToken = tokens.length;
      statements.push({ start, end: tokens.end(endToken - 1), firstToken, endToken, error: undefined });
      continue;
    }
    tokens.length = firstToken;
    [size.tokens, size.nodes] = [tokensBefore, nodesBefore];
    const givesUp = ++errors > MAX_ERRORS || lexer.work + recovery.work > maxWork(text);
    const extent = givesUp ? { end: text.length, next: text.length, loneQuote: undefined } : recovery.extentOf(start);
    const cause = causeWithin(text, start, extent, found);
    const error = givesUp
      ? new SourceError(`${cause.message}; after so many errors, the rest is not analysed`, cause.offset)
      : cause;
    lexer.seek(start);
    const cutOff = statements.splice(statements.length - countCutOff(lexer, statements));
    const earlier = cutOff.find((statement) => statement.error)?.error;
    const { end, next } = extent;
    statements.push({
      start: cutOff[0]?.start ?? start,
      end,
      firstToken,
      endToken: firstToken,
      error: earlier ?? error,
    });
    for (words.seek(start); words.start < end; words.advance()) {
      // Any word may become a definition.
      size.nodes++;
      count(words);
    }
    lexer.seek(next);
  }
  checkSize?.(size);
  return { text, tokens, statements };
}
