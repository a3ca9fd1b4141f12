/**
 * How the tokens of valid statements nest, as flowR's tree-sitter engine finds it. It gets one spelling for each kind of
 * token and only those that matter, so that many statements are alike and need no asking.
 */
import type { TreeSitterExecutor } from '@eagleoutice/flowr/r-bridge/lang-4.x/tree-sitter/tree-sitter-executor.js';
import { isOperand, Kind } from './lexer.js';
import type { Outline, Statement } from './outline.js';

/** Each answer comes through WebAssembly, so leaves and the insides of lists are not asked for. */
const INNER_TYPES = [
  'call',
  'subset',
  'subset2',
  'binary_operator',
  'unary_operator',
  'extract_operator',
  'namespace_operator',
  'if_statement',
  'for_statement',
  'while_statement',
  'repeat_statement',
  'function_definition',
  'braced_expression',
  'parenthesized_expression',
];
/** The normalizer compares a type with thirty others, which is quick for a literal and slow for tree-sitter's strings. */
const LITERAL_TYPES = new Map(INNER_TYPES.map((type) => [type, type]));
/** Characters of spelled statements; each takes about twenty bytes. */
const MAX_REMEMBERED = 200_000;

export interface InnerNode {
  readonly type: string;
  /** Offsets into the spelled statement. */
  readonly start: number;
  readonly end: number;
}

export interface Nesting {
  /** Where the spelling of each token ends. */
  readonly ends: readonly number[];
  /** Parents before their children. `undefined` if tree-sitter refuses the statement. */
  readonly nodes: readonly InnerNode[] | undefined;
}

/** A space after an operator keeps `< -` apart. */
function spellingOf({ text, tokens }: Outline, index: number): string {
  if (tokens.isFlat(index)) return '';
  const kind = tokens.kind(index);
  if (isOperand(kind)) return 'a';
  if (kind === Kind.Special) return '%%';
  if (kind === Kind.CloseBrackets) return ']]';
  if (kind === Kind.Semicolon) return ';';
  const written = text.slice(tokens.start(index), tokens.end(index));
  if (kind >= Kind.OpenParen || kind === Kind.Member) return written;
  return kind >= Kind.Function ? ` ${written} ` : `${written} `;
}

function spell(outline: Outline, { firstToken, endToken }: Statement): { text: string; ends: number[] } {
  let text = '';
  const ends: number[] = [];
  for (let index = firstToken; index < endToken; index++) {
    text += spellingOf(outline, index);
    ends.push(text.length);
  }
  return { text, ends };
}

export class Nestings {
  private readonly known = new Map<string, Nesting['nodes']>();
  private remembered = 0;

  constructor(private readonly engine: TreeSitterExecutor) {}

  of(outline: Outline, statements: readonly Statement[]): Nesting[] {
    const { known } = this;
    if (this.remembered > MAX_REMEMBERED) {
      known.clear();
      this.remembered = 0;
    }
    const spelled = statements.map((statement) => spell(outline, statement));
    const fresh = new Set(spelled.map(({ text }) => text).filter((text) => !known.has(text)));
    if (fresh.size > 0) this.ask([...fresh]);
    return spelled.map(({ text, ends }) => ({ ends, nodes: known.get(text) }));
  }

  private ask(texts: readonly string[]): void {
    const tree = this.engine.parse({ request: 'text', content: texts.join(';') });
    try {
      const { rootNode } = tree;
      if (rootNode.hasError) {
        if (texts.length > 1) for (const text of texts) this.ask([text]);
        return;
      }
      const found = rootNode.descendantsOfType(INNER_TYPES);
      let [next, offset] = [0, 0];
      for (const text of texts) {
        const nodes: InnerNode[] = [];
        for (let node = found[next]; node && node.startIndex < offset + text.length; node = found[++next]) {
          const type = LITERAL_TYPES.get(node.type) as string;
          nodes.push({ type, start: node.startIndex - offset, end: node.endIndex - offset });
        }
        this.known.set(text, nodes);
        this.remembered += text.length;
        offset += text.length + 1;
      }
    } finally {
      tree.delete();
    }
  }
}
