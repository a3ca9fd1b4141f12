/**
 * How the tokens of a valid statement nest. The ranks and types are those of flowR's tree-sitter grammar, on whose tree
 * flowR's ids depend; test/flowr/node-ids.test.ts compares the two for every pair of operators.
 */
import { isCloser, isOpener, isOperand, Kind } from './lexer.js';
import type { Outline, Statement } from './outline.js';

export interface InnerNode {
  readonly type: string;
  /** The index of its last token. */
  readonly last: number;
  /** Its first child, if that is an inner node. */
  readonly inner: InnerNode | undefined;
}

/** For each token of the statement, the outermost inner node that starts with it. */
export type Nesting = readonly (InnerNode | undefined)[];

const ranksOf = (ranks: Readonly<Record<string, number>>): ReadonlyMap<string, number> =>
  new Map(Object.entries(ranks).flatMap(([texts, rank]) => texts.split(' ').map((text) => [text, rank])));

/** A higher rank binds more tightly. `%%` stands for all of its kind. */
const INFIX = ranksOf({
  '?': 1,
  '<- <<- :=': 4,
  '=': 5,
  '-> ->>': 6,
  '~': 7,
  '| ||': 8,
  '& &&': 9,
  '< <= > >= == !=': 11,
  '+ -': 12,
  '* /': 13,
  '%% |>': 14,
  ':': 15,
  '^ **': 17,
});
const PREFIX = ranksOf({ '?': 1, 'function \\ for while repeat': 2, if: 3, '~': 7, '!': 10, '+ -': 16 });
const FROM_THE_RIGHT = new Set(['<-', '=', '^'].map((text) => INFIX.get(text)));
/** No operator ends a bracket. */
const BRACKET = 0;

type Types = Readonly<Partial<Record<Kind, string>>>;

const KEYWORD_TYPES: Types = {
  [Kind.Function]: 'function_definition',
  [Kind.If]: 'if_statement',
  [Kind.For]: 'for_statement',
  [Kind.While]: 'while_statement',
  [Kind.Repeat]: 'repeat_statement',
};
const LIST_TYPES: Types = { [Kind.OpenParen]: 'call', [Kind.OpenBracket]: 'subset', [Kind.OpenBrackets]: 'subset2' };
const GROUP_TYPES: Types = { [Kind.OpenParen]: 'parenthesized_expression', [Kind.OpenBrace]: 'braced_expression' };
/** The parentheses after a keyword, which are no node. */
const HEADER = 'header';

/** A node whose last token is still to come. */
interface Unfinished {
  readonly type: string;
  readonly rank: number;
  readonly first: number;
  /** An `if` before its `else`, or a list, in which `=` names an item. */
  takes: Kind.Else | Kind.Equals | undefined;
}

const NONE = -1;

/** Operator precedence with a stack of its own, since chains of `else if` and pipes nest thousands deep. */
class Nester {
  readonly nodes: (InnerNode | undefined)[] = [];
  private readonly unfinished: Unfinished[] = [];
  /** Where the operand starts that the last token has ended. */
  private operand = NONE;

  constructor(
    private readonly outline: Outline,
    private readonly firstToken: number,
  ) {}

  private get top(): Unfinished | undefined {
    return this.unfinished[this.unfinished.length - 1];
  }

  private add(type: string, first: number, last: number): void {
    const at = first - this.firstToken;
    this.nodes[at] = { type, last, inner: this.nodes[at] };
    this.operand = first;
  }

  private begin(type: string, rank: number, first: number, takes?: Unfinished['takes']): void {
    this.unfinished.push({ type, rank, first, takes });
    this.operand = NONE;
  }

  private finishTop(last: number): void {
    const { type, first } = this.unfinished.pop() as Unfinished;
    if (type === HEADER) this.operand = NONE;
    else this.add(type, first, last);
  }

  /** Ends the nodes of a higher rank before this token. */
  finishAbove(rank: number, index: number): void {
    while ((this.top?.rank ?? BRACKET) > rank) this.finishTop(index - 1);
  }

  private open(kind: Kind, index: number): void {
    const before = index > this.firstToken ? this.outline.tokens.kind(index - 1) : Kind.End;
    if (this.operand !== NONE) this.begin(LIST_TYPES[kind] as string, BRACKET, this.operand, Kind.Equals);
    else if (before !== Kind.Repeat && KEYWORD_TYPES[before]) this.begin(HEADER, BRACKET, index, Kind.Equals);
    else this.begin(GROUP_TYPES[kind] as string, BRACKET, index);
  }

  private operator(kind: Kind, index: number): void {
    const { text, tokens } = this.outline;
    const written = kind === Kind.Special ? '%%' : text.slice(tokens.start(index), tokens.end(index));
    if (this.operand === NONE) {
      const takes = kind === Kind.If ? Kind.Else : undefined;
      this.begin(KEYWORD_TYPES[kind] ?? 'unary_operator', PREFIX.get(written) as number, index, takes);
      return;
    }
    const rank = INFIX.get(written) as number;
    this.finishAbove(FROM_THE_RIGHT.has(rank) ? rank : rank - 1, index);
    this.begin('binary_operator', rank, this.operand);
  }

  /** Gives the index of the next token. */
  take(index: number): number {
    const kind = this.outline.tokens.kind(index);
    this.nodes.push(undefined);
    if (isOperand(kind)) this.operand = index;
    else if (isOpener(kind)) this.open(kind, index);
    else if (isCloser(kind)) {
      this.finishAbove(BRACKET, index);
      this.finishTop(index);
    } else if (kind === Kind.Member || kind === Kind.Namespace) {
      this.add(kind === Kind.Member ? 'extract_operator' : 'namespace_operator', this.operand, ++index);
      this.nodes.push(undefined);
    } else if (kind === Kind.Else) {
      while (this.top?.takes !== kind) this.finishTop(index - 1);
      this.top.takes = undefined;
      this.operand = NONE;
    } else if (kind === Kind.Comma || kind === Kind.Semicolon || kind === Kind.In || kind === this.top?.takes) {
      this.finishAbove(BRACKET, index);
      this.operand = NONE;
    } else this.operator(kind, index);
    return index + 1;
  }
}

export function nestingOf(outline: Outline, { firstToken, endToken }: Statement): Nesting {
  const nester = new Nester(outline, firstToken);
  for (let index = firstToken; index < endToken;) index = nester.take(index);
  nester.finishAbove(BRACKET, endToken);
  return nester.nodes;
}
