/** The node for a broken statement: its words, sorted by what they might do once it is mended. */
import { isBinary, isCloser, isOpener, isOperand, Kind, Lexer } from './lexer.js';
import type { LineCounter } from './lines.js';
import { unquoted } from './quoted.js';
import type { NodeMaker, Span } from './nodes.js';
import type { SourceError } from './source-error.js';
import type { Broken, Name, NodeId } from './syntax.js';

/** In a function's body these change only its own variables. */
const LOCAL_EFFECTS = new Set(['rm', 'load', 'eval']);

interface Word {
  readonly kind: Kind;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly startsLine: boolean;
}

/** The top level, or an open bracket. */
interface Level {
  readonly role: 'block' | 'call' | 'index' | 'parameters' | 'group';
  readonly inFunction: boolean;
  /** The variables at the roots of the operands since the last operator: `d` in `names(d)[1]`. */
  roots: Word[];
  /** The roots of a call's first argument, once that has ended. */
  firstRoots?: Word[];
  /** The arrow that the roots follow. */
  arrow?: Word;
}

function wordsIn(text: string, start: number, end: number): Word[] {
  const lexer = new Lexer(text.slice(0, end), true);
  const words: Word[] = [];
  for (let kind = lexer.seek(start); kind !== Kind.End; kind = lexer.advance()) {
    const startsLine = lexer.startsLine || words.length === 0;
    words.push({ kind, text: unquoted(lexer.lexeme), start: lexer.start, end: lexer.end, startsLine });
  }
  return words;
}

class Roles {
  readonly targets = new Map<string, Word>();
  readonly callees = new Map<string, Word>();
  readonly operands = new Map<string, Word>();
  outer = false;
  private readonly enclosing: Level[] = [];
  private level: Level = { role: 'block', inFunction: false, roots: [] };
  private parameters: Word[] = [];
  private afterParameters = false;

  constructor(private readonly words: readonly Word[]) {
    for (const [index, word] of words.entries()) this.read(word, index);
    this.endOperand();
    // The body may be the lines that follow, if its author indents nothing.
    if (this.level.inFunction && words.at(-1)?.kind === Kind.OpenBrace) {
      for (const word of this.parameters) this.note(this.targets, word);
    }
  }

  private kindAt(index: number): Kind {
    return this.words[index]?.kind ?? Kind.End;
  }

  private note(role: Map<string, Word>, word: Word): void {
    const key = role === this.operands ? `${word.kind} ${word.text}` : word.text;
    if (!role.has(key)) role.set(key, word);
  }

  private assign(roots: readonly Word[], arrow?: Word): void {
    const outer = arrow?.text === '<<-' || arrow?.text === '->>';
    this.outer ||= outer;
    if (outer || !this.level.inFunction) for (const root of roots) this.note(this.targets, root);
  }

  private endOperand(): void {
    const { level } = this;
    if (level.arrow) this.assign(level.roots, level.arrow);
    [level.roots, level.arrow] = [[], undefined];
  }

  private read(word: Word, index: number): void {
    const { level, afterParameters } = this;
    const { kind } = word;
    this.afterParameters = false;
    if (word.startsLine && level.role === 'block' && level.roots.length > 0 && !isBinary(kind)) this.endOperand();
    if (kind === Kind.Name || kind === Kind.String) this.word(word, index);
    else if (isOpener(kind)) this.open(kind, index, afterParameters);
    else if (isCloser(kind)) this.close(kind);
    else if (isBinary(kind)) this.operator(word);
    else if (kind === Kind.Comma || kind === Kind.Semicolon) {
      level.firstRoots ??= level.roots;
      this.endOperand();
    }
  }

  private word(word: Word, index: number): void {
    const { level } = this;
    const [before, after] = [this.kindAt(index - 1), this.kindAt(index + 1)];
    if (before === Kind.Member || after === Kind.Namespace) return;
    if (level.role === 'parameters' && (before === Kind.OpenParen || before === Kind.Comma)) {
      this.parameters.push(word);
    } else if (after === Kind.OpenParen) {
      if (!level.inFunction || !LOCAL_EFFECTS.has(word.text)) this.note(this.callees, word);
    } else if (before === Kind.OpenParen && this.kindAt(index - 2) === Kind.For) this.assign([word]);
    else {
      if (word.kind === Kind.Name || level.roots.length === 0) level.roots.push(word);
      const isTarget = after === Kind.Equals || (after === Kind.LeftAssign && this.words[index + 1]?.text !== ':=');
      if (!isTarget) this.note(this.operands, word);
      // The error may be in the arrow itself, as in `x <– 1` and `x 1`.
      const next = after === Kind.Comparison ? this.kindAt(index + 2) : after;
      const lacksArrow = next === Kind.Invalid || (isOperand(after) && !this.words[index + 1]?.startsLine);
      if (word.startsLine && word.kind === Kind.Name && level.role === 'block' && lacksArrow) this.assign([word]);
    }
  }

  private operator(word: Word): void {
    const { level, enclosing } = this;
    const { kind, text } = word;
    if (kind === Kind.Special || text === ':=') this.note(this.callees, word);
    if ((kind === Kind.LeftAssign && text !== ':=') || text === '%<>%') {
      this.assign(level.roots, word);
      // As in `d[1, <- 0`.
      if (level.role === 'index') this.assign(enclosing.at(-1)?.roots ?? [], word);
    } else if (kind === Kind.Equals && (level.role === 'block' || level.role === 'group')) this.assign(level.roots);
    this.endOperand();
    if (kind === Kind.RightAssign) level.arrow = word;
  }

  private open(kind: Kind, index: number, afterParameters: boolean): void {
    const before = this.kindAt(index - 1);
    let role: Level['role'] = kind === Kind.OpenBrace ? 'block' : 'index';
    if (kind === Kind.OpenParen) {
      const isCall = isOperand(before) || isCloser(before) || before === Kind.If || before === Kind.While;
      role = before === Kind.Function ? 'parameters' : isCall ? 'call' : 'group';
    }
    if (role === 'parameters') this.parameters = [];
    const inFunction = this.level.inFunction || (role === 'block' && afterParameters);
    // `[[` is closed by two tokens.
    for (let times = kind === Kind.OpenBrackets ? 2 : 1; times > 0; times--) {
      this.enclosing.push(this.level);
      this.level = { role, inFunction, roots: [] };
    }
  }

  private close(kind: Kind): void {
    if (kind !== Kind.CloseBrace && this.level.role === 'block') return;
    for (let outer = this.enclosing.pop(); outer; outer = this.enclosing.pop()) {
      const { role, firstRoots, roots } = this.level;
      this.endOperand();
      this.level = outer;
      if (role === 'call') outer.roots.push(...(firstRoots ?? roots).slice(0, 1));
      this.afterParameters = role === 'parameters';
      if (kind !== Kind.CloseBrace || role === 'block') return;
    }
  }
}

export class BrokenStatements {
  constructor(
    private readonly text: string,
    private readonly lines: LineCounter,
    private readonly make: NodeMaker,
    private readonly freshId: () => NodeId,
  ) {}

  private span(start: number, end: number): Span {
    const column = this.lines.moveTo(start);
    const { line } = this.lines;
    this.lines.moveTo(end);
    return { start, end, line, column, endLine: this.lines.line };
  }

  node(start: number, end: number, { message, offset }: SourceError): Broken {
    const { make } = this;
    const roles = new Roles(wordsIn(this.text, start, end));
    const name = (word: Word): Name => make.name(this.span(word.start, word.end), this.freshId(), word.text);
    const { line, column } = this.span(offset, offset);
    return {
      ...make.located(this.span(start, end), this.freshId()),
      kind: 'broken',
      error: { message, line, column },
      targets: Array.from(roles.targets.values(), name),
      outer: roles.outer,
      callees: Array.from(roles.callees.values(), name),
      operands: Array.from(roles.operands.values(), (word) =>
        word.kind === Kind.Name
          ? name(word)
          : make.literal(this.span(word.start, word.end), this.freshId(), 'string', word.text),
      ),
    };
  }
}
