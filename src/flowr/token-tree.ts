/** The concrete tree of a valid statement, in the form that tree-sitter gives it, for flowR's normalizer to read. */
import { Kind } from './lexer.js';
import type { LineCounter } from './lines.js';
import { nestingOf } from './nesting.js';
import type { Outline, Statement } from './outline.js';
import { checkPipes } from './pipe-check.js';
import { nestingError, SourceError } from './source-error.js';
import { Token } from './token.js';

/** Tree levels, not counting chains such as `a + b + c`; a nested call takes three. */
const MAX_NESTING = 1500;
const MAX_CHAIN = 20_000;
const PIECE_DEPTH = 40;
/** In characters. */
const LONG_LIST = 4000;

const LISTS = new Set(['call', 'subset', 'subset2']);

/** The types that the normalizer tells apart. */
const LEAF_TYPES: Readonly<Partial<Record<Kind, string>>> = {
  [Kind.Name]: 'identifier',
  [Kind.String]: 'string',
  [Kind.Number]: 'float',
  [Kind.Logical]: 'true',
  [Kind.Null]: 'null',
  [Kind.Na]: 'na',
  [Kind.Placeholder]: 'identifier',
  [Kind.Jump]: 'break',
  [Kind.Special]: 'special',
  [Kind.Else]: 'else',
  [Kind.In]: 'in',
  [Kind.CloseParen]: ')',
};

/** Nothing asks where a comma stands. */
const COMMA = new Token('comma', ',', 0, 1, 1, 1, 1);

/** An inner node whose children are being gathered. */
interface Level {
  readonly type: string;
  /** The index of its last token. */
  readonly last: number;
  readonly nesting: number;
  readonly children: Token[];
}

export class TreeBuilder {
  constructor(
    private readonly outline: Outline,
    private readonly lines: LineCounter,
  ) {}

  /** The statement's tree, or what is wrong with it after all. */
  tree(statement: Statement): Token | SourceError {
    try {
      return this.build(statement);
    } catch (error) {
      if (error instanceof SourceError) return error;
      throw error;
    }
  }

  private build(statement: Statement): Token {
    const { firstToken, endToken } = statement;
    const nodes = nestingOf(this.outline, statement);
    const { tokens } = this.outline;
    const path: Level[] = [];
    let level: Level = { type: 'program', last: Infinity, nesting: 0, children: [] };
    let hasPipes = false;
    for (let index = firstToken; index < endToken; index++) {
      const kind = tokens.kind(index);
      if (kind === Kind.Semicolon) continue;
      hasPipes ||= kind === Kind.Pipe || kind === Kind.Placeholder;
      for (let node = nodes[index - firstToken]; node; node = node.inner) {
        const nesting = level.nesting + stepInto(level);
        if (nesting >= MAX_NESTING) throw nestingError(`${MAX_NESTING} levels`, tokens.start(index));
        if (path.length >= MAX_CHAIN) throw nestingError(`${MAX_CHAIN} operators in a row`, tokens.start(index));
        path.push(level);
        level = { type: node.type, last: node.last, nesting, children: [] };
      }
      level.children.push(kind === Kind.Comma ? COMMA : this.leaf(kind, tokens.start(index), tokens.end(index)));
      while (level.last === index) {
        const token = this.close(level);
        const isCut = path.length % PIECE_DEPTH === 0 && level.type !== 'namespace_operator';
        level = path.pop() as Level;
        level.children.push(isCut ? this.standIn(token) : token);
      }
    }
    const root = level.children[0] as Token;
    if (hasPipes) checkPipes(root);
    return root;
  }

  private leaf(kind: Kind, start: number, end: number): Token {
    const { lines } = this;
    const { text } = this.outline;
    const column = lines.moveTo(start);
    const { line } = lines;
    lines.moveTo(end);
    const type = kind === Kind.Jump && text[start] === 'n' ? 'next' : (LEAF_TYPES[kind] ?? 'symbol');
    return new Token(type, text, start, end, line, column, lines.line);
  }

  private over(type: string, children: readonly Token[]): Token {
    const { start, line, column } = children[0] as Token;
    const { end, endLine } = children[children.length - 1] as Token;
    const token = new Token(type, this.outline.text, start, end, line, column, endLine);
    token.children = children;
    return token;
  }

  private standIn(piece: Token): Token {
    const { start, end, line, column, endLine } = piece;
    const token = new Token('true', '', start, end, line, column, endLine);
    token.piece = piece;
    return token;
  }

  private close({ type, children }: Level): Token {
    const first = children[0] as Token;
    if (LISTS.has(type)) return this.over(type, [first, this.list('argument', children, children.length - 1)]);
    if (type === 'function_definition') {
      return this.over(type, [first, this.list('parameter', children, children.length - 2), children.at(-1) as Token]);
    }
    const token = this.over(type, children);
    if (type === 'braced_expression' && token.end - token.start > LONG_LIST) {
      token.items = children.slice(1, -1);
      token.children = [first, children.at(-1) as Token];
    }
    return token;
  }

  /** Groups what stands between the commas, from the bracket at `parts[1]` to the one at `parts[last]`. */
  private list(itemType: 'argument' | 'parameter', parts: readonly Token[], last: number): Token {
    const [opener, closer] = [parts[1] as Token, parts[last] as Token];
    const isLong = itemType === 'argument' && closer.start - opener.start > LONG_LIST && last > 2;
    const children = [opener];
    const items: (Token | undefined)[] = [];
    for (let from = 2, at = 2; at <= last; at++) {
      const part = parts[at] as Token;
      if (at < last && part !== COMMA) continue;
      const item = at > from ? this.over(itemType, parts.slice(from, at)) : undefined;
      if (isLong) items.push(item);
      else if (item) children.push(item);
      if (!isLong || at === last) children.push(part);
      from = at + 1;
    }
    const token = this.over(itemType === 'argument' ? 'arguments' : 'parameters', children);
    if (isLong) token.items = items;
    return token;
  }
}

function stepInto({ type, children }: Level): number {
  if (children.length === 0) return type === 'binary_operator' ? 0 : 1;
  return LISTS.has(type) ? 3 : 1;
}
