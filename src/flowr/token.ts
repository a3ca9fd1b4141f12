/** A node of the concrete tree: a span, and the part of tree-sitter's `SyntaxNode` that flowR's normalizer needs. */
import type { Span } from './nodes.js';

const NO_CHILDREN: readonly Token[] = [];

export class Token implements Span {
  children = NO_CHILDREN;
  /** On a stand-in: the subtree that is normalized apart, since the normalizer hides its own stack overflow. */
  piece: Token | undefined = undefined;
  /** On a long list: its items, `undefined` for a gap. They are normalized a few at a time, so that flowR's nodes die young. */
  items: (Token | undefined)[] | undefined = undefined;

  constructor(
    readonly type: string,
    private readonly source: string,
    readonly start: number,
    readonly end: number,
    readonly line: number,
    readonly column: number,
    readonly endLine: number,
  ) {}

  /** The normalizer copies this into its node, as `info.tsId`. */
  get id(): this {
    return this;
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }
}
