/**
 * A plain copy of tree-sitter's tree, for flowR's normalizer to read. The original answers each question through
 * WebAssembly, holds comments where the normalizer takes them for code, and may be deeper than the normalizer's stack.
 */
import type Parser from 'web-tree-sitter';
import { wholeSlice } from '../../lattice/index.js';

/** Tree levels, not counting chains such as `a + b + c`; a nested call takes three. */
const MAX_NESTING = 1500;
const MAX_CHAIN = 20_000;
const PIECE_DEPTH = 120;
/** Statements are handed on in batches of about this many tokens, so that tokens and flowR's nodes die young. */
const BATCH_TOKENS = 500;

const LEAVES = new Set(['string', 'identifier', 'float', 'integer', 'complex', 'na', 'dots']);
/** Leaves whose end follows from their start, which spares a question. */
const WIDTHS = new Map([
  ...'( ) { } [ ] [[ ]] = <- $ + - * / =='.split(' ').map((type) => [type, type.length] as const),
  ['comma', 1],
]);
const SEQUENCES = new Set(['braced_expression', 'parenthesized_expression']);
const COMPOUND =
  /^(?:binary_operator|unary_operator|call|subset2?|extract_operator|function_definition|\w+_statement)$/;

export class SourceError extends Error {
  constructor(
    message: string,
    readonly line: number,
    readonly column: number,
    /** `limit`: valid R that is too large to analyse. */
    readonly reason: 'syntax' | 'limit' = 'syntax',
  ) {
    super(message);
  }
}

const NO_CHILDREN: Token[] = [];

/** A span, and the part of tree-sitter's `SyntaxNode` that the normalizer uses. */
export class Token {
  children = NO_CHILDREN;
  endLine: number;
  endColumn: number;
  /** Set on a stand-in: the subtree that is normalized apart. */
  piece: Token | undefined = undefined;

  constructor(
    readonly id: number,
    readonly type: string,
    private readonly source: string,
    readonly start: number,
    readonly end: number,
    readonly line: number,
    readonly column: number,
  ) {
    this.endLine = line;
    this.endColumn = column;
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get startPosition(): Parser.Point {
    return { row: this.line - 1, column: this.column - 1 };
  }

  get endPosition(): Parser.Point {
    return { row: this.endLine - 1, column: this.endColumn - 1 };
  }
}

/** Counts lines, for offsets that never decrease. */
class LineCounter {
  line = 1;
  private lineStart = 0;
  private nextBreak: number;

  constructor(private readonly text: string) {
    this.nextBreak = text.indexOf('\n');
  }

  /** Gives the offset's column. */
  moveTo(offset: number): number {
    while (this.nextBreak >= 0 && this.nextBreak < offset) {
      this.line++;
      this.lineStart = this.nextBreak + 1;
      this.nextBreak = this.text.indexOf('\n', this.lineStart);
    }
    return offset - this.lineStart + 1;
  }
}

const errorAt = (message: string, { row, column }: Parser.Point, reason?: 'limit'): SourceError =>
  new SourceError(message, row + 1, column + 1, reason);

const OPENERS = ['(', '{', '[', '[[', '"', "'"];

/** What word processors and web pages put into code that is copied from them. */
const PASTED_CHARACTERS = [
  [/[\u00a0\u202f]/, 'a no-break space; R needs a plain one'],
  [/[\u2018\u2019\u201c\u201d]/, 'a typographic quotation mark; R needs a straight one'],
  [/[\u2013\u2014\u2212]/, 'a typographic dash; R needs `-`'],
] as const;

const neverClosed = ({ type, startPosition }: Parser.SyntaxNode): SourceError =>
  errorAt(`syntax error: this \`${type}\` is never closed`, startPosition);

const excerptOf = (text: string): string => wholeSlice(text.split('\n', 1)[0] ?? '', 0, 40);

function firstError(root: Parser.SyntaxNode): SourceError {
  let node = root;
  for (let inner: Parser.SyntaxNode | undefined = root; inner;) {
    node = inner;
    inner = node.children.find((child) => child.hasError || child.isMissing);
  }
  const unclosed = node.isMissing && node.endIndex >= root.text.trimEnd().length ? node.parent?.firstChild : undefined;
  if (unclosed && OPENERS.includes(unclosed.type)) return neverClosed(unclosed);
  if (node.isMissing) return errorAt(`syntax error: \`${node.type}\` is missing`, node.startPosition);
  const opener = node.children.findLast((child) => OPENERS.includes(child.type));
  if (opener && node.endIndex >= root.text.trimEnd().length) return neverClosed(opener);
  const pasted = PASTED_CHARACTERS.find(([pattern]) => pattern.test(node.text.slice(0, 1)));
  if (pasted) return errorAt(`syntax error: ${pasted[1]}`, node.startPosition);
  const text = excerptOf(node.text.trim());
  return errorAt(text ? `syntax error near \`${text}\`` : 'syntax error: unexpected end of input', node.startPosition);
}

const unexpected = ({ text, startPosition }: Token): SourceError =>
  errorAt(`syntax error: unexpected \`${excerptOf(text)}\`; is a comma or operator missing?`, startPosition);

/** This and the next checks find mistakes that tree-sitter's grammar lets through. */
function checkSeparated(previous: Token | undefined, statement: Token, text: string): void {
  if (previous && !/[;\n]/.test(text.slice(previous.end, statement.start))) throw unexpected(statement);
}

function checkBlock({ type, children }: Token, text: string): void {
  for (let i = 2; i < children.length - 1; i++) {
    const statement = children[i] as Token;
    if (type === 'parenthesized_expression') throw unexpected(statement);
    checkSeparated(children[i - 1], statement, text);
  }
}

function checkTopLevelElse(statement: Token): void {
  const [then, otherwise] = statement.type === 'if_statement' ? statement.children.slice(4, 6) : [];
  const stray = statement.type === 'identifier' && statement.text === 'else' ? statement : undefined;
  const late = stray ?? (then && otherwise && otherwise.line > then.endLine ? otherwise : undefined);
  if (late) throw errorAt('syntax error: `else` must be on the line where its `if` ends', late.startPosition);
}

const isComparison = (token: Token | undefined): boolean =>
  token?.type === 'binary_operator' && /^(?:[<>]=?|[=!]=)$/.test(token.children[1]?.type ?? '');

function checkComparison(token: Token): void {
  const operator = token.children[1];
  if (operator && isComparison(token.children[0]) && isComparison(token)) {
    throw errorAt('syntax error: comparisons cannot be chained; join them with `&`', operator.startPosition);
  }
}

interface Level {
  readonly token: Token;
  readonly nesting: number;
  /** Levels since the last cut. */
  readonly depth: number;
}

export interface Batch {
  readonly statements: Token[];
  /** Every token of the statements, by id. */
  readonly tokens: Token[];
}

class Copier {
  batch: Batch = { statements: [], tokens: [] };
  private readonly lines: LineCounter;
  private readonly path: Level[] = [];

  constructor(
    private readonly cursor: Parser.TreeCursor,
    private readonly text: string,
  ) {
    this.lines = new LineCounter(text);
  }

  private add(type: string, start: number, end: number): Token {
    const { tokens } = this.batch;
    const column = this.lines.moveTo(start);
    const token = new Token(tokens.length, type, this.text, start, end, this.lines.line, column);
    tokens.push(token);
    return token;
  }

  private attach(token: Token): Level {
    const { path } = this;
    const above = path[path.length - 1];
    if (!above) return { token, nesting: 1, depth: 1 };
    const parent = above.token;
    const chained = parent.children.length === 0 && parent.type === 'binary_operator';
    const nesting = above.nesting + (chained ? 0 : 1);
    if (nesting > MAX_NESTING || path.length >= MAX_CHAIN) {
      const limit = nesting > MAX_NESTING ? `${MAX_NESTING} levels` : `${MAX_CHAIN} operators in a row`;
      throw errorAt(`this expression is nested too deeply (the limit is ${limit})`, token.startPosition, 'limit');
    }
    const { type, start } = token;
    const cut =
      above.depth >= PIECE_DEPTH && (COMPOUND.test(type) || (SEQUENCES.has(type) && SEQUENCES.has(parent.type)));
    const child = cut ? this.add('float', start, start) : token;
    if (cut) child.piece = token;
    if (parent.children === NO_CHILDREN) parent.children = [child];
    else parent.children.push(child);
    return { token, nesting, depth: cut ? 0 : above.depth + 1 };
  }

  private close(token: Token): void {
    token.endColumn = this.lines.moveTo(token.end);
    token.endLine = this.lines.line;
    if (token.type === 'binary_operator') checkComparison(token);
    else if (token.children.length > 3 && SEQUENCES.has(token.type)) checkBlock(token, this.text);
  }

  /** Copies the top-level node under the cursor, unless it is a comment, and leaves the cursor on it. */
  statement(): Token | undefined {
    const { cursor, path } = this;
    for (;;) {
      const type = cursor.nodeType;
      let token: Token | undefined;
      if (type !== 'comment') {
        const width = WIDTHS.get(type);
        const start = cursor.startIndex;
        token = this.add(type, start, width === undefined ? cursor.endIndex : start + width);
        const level = this.attach(token);
        if (width === undefined && !LEAVES.has(type) && cursor.gotoFirstChild()) {
          path.push(level);
          continue;
        }
        this.close(token);
      }
      while (path.length > 0 && !cursor.gotoNextSibling()) {
        token = (path.pop() as Level).token;
        this.close(token);
        cursor.gotoParent();
      }
      if (path.length === 0) return token;
    }
  }
}

/** Hands the top-level statements to `read`, in order. Throws a `SourceError` for invalid R. */
export function copyTree(tree: Parser.Tree, text: string, read?: (batch: Batch) => void): void {
  if (tree.rootNode.hasError) throw firstError(tree.rootNode);
  const cursor = tree.walk();
  const copier = new Copier(cursor, text);
  try {
    let previous: Token | undefined;
    for (let more = cursor.gotoFirstChild(); more; more = cursor.gotoNextSibling()) {
      const statement = copier.statement();
      if (!statement) continue;
      checkSeparated(previous, statement, text);
      checkTopLevelElse(statement);
      copier.batch.statements.push((previous = statement));
      if (copier.batch.tokens.length < BATCH_TOKENS) continue;
      read?.(copier.batch);
      copier.batch = { statements: [], tokens: [] };
    }
    read?.(copier.batch);
  } finally {
    cursor.delete();
  }
}
