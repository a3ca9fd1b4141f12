/**
 * A parser for flowR's own analyses that reads what we read. Left alone, flowR takes a file for empty if its grammar
 * refuses one word of it.
 */
import type { TreeSitterExecutor } from '@eagleoutice/flowr/r-bridge/lang-4.x/tree-sitter/tree-sitter-executor.js';
import type Parser from 'web-tree-sitter';
import { type Comment, commentsOf } from './comments.js';
import { Kind } from './lexer.js';
import { type Outline, outlineOf } from './outline.js';

interface Patch {
  readonly start: number;
  readonly text: string;
}

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** Keeps every offset. */
export const withPlainLineEnds = (text: string): string =>
  text.replace(/^\ufeff|\r(?=\n)/g, ' ').replaceAll('\r', '\n');

/** A spelling of the same length that the grammar takes for the same kind of token, where the written one will not do. */
function plainSpelling(kind: Kind, written: string, next: Kind): string | undefined {
  const isOddName = kind === Kind.Name && /^(?:return$|else|\.\.\d+\D|(?!`).*[^\w.])/.test(written);
  if (isOddName || (kind === Kind.Null && next === Kind.Equals)) return 'a'.repeat(written.length);
  if (kind === Kind.Number && /^0x.*[.p]/i.test(written)) return '1'.repeat(written.length);
  if (kind === Kind.String && /^r/i.test(written)) return `"${blank(written.slice(1, -1))}"`;
  if (kind === Kind.Special && written.includes('\\')) return written.replaceAll('\\', '/');
  return kind === Kind.CloseBrackets && written !== ']]' ? ']]'.padStart(written.length) : undefined;
}

/** flowR takes a comment in some places within a statement for code. Those that steer its slicer have to stay. */
function innerComments(outline: Outline): Comment[] {
  const { text, statements } = outline;
  let next = 0;
  return commentsOf(outline).filter(({ start, end }) => {
    while ((statements[next]?.end ?? Infinity) <= start) next++;
    return (statements[next]?.start ?? Infinity) < start && !text.slice(start, end).includes('flowr@');
  });
}

function patchesFor(outline: Outline): Patch[] {
  const { text, tokens, statements } = outline;
  const blanked = [...statements.filter(({ error }) => error), ...innerComments(outline)];
  const patches = blanked.map(({ start, end }) => ({ start, text: blank(text.slice(start, end)) }));
  for (const { firstToken, endToken } of statements) {
    for (let at = firstToken; at < endToken; at++) {
      const start = tokens.start(at);
      const plain = plainSpelling(tokens.kind(at), text.slice(start, tokens.end(at)), tokens.kind(at + 1));
      if (plain !== undefined) patches.push({ start, text: plain });
    }
  }
  return patches.sort((a, b) => a.start - b.start);
}

function respelled(text: string): string {
  let [result, position] = ['', 0];
  for (const patch of patchesFor(outlineOf(text))) {
    result += text.slice(position, patch.start) + patch.text;
    position = patch.start + patch.text.length;
  }
  return result + text.slice(position);
}

const respellers = new WeakSet<TreeSitterExecutor>();

/** Broken statements are left out. */
export function respelling(engine: TreeSitterExecutor): TreeSitterExecutor {
  if (respellers.has(engine)) return engine;
  const parse: TreeSitterExecutor['parse'] = (request): Parser.Tree => {
    if (request.request !== 'text') return engine.parse(request);
    const { content } = request;
    const tree = engine.parse({ request: 'text', content: respelled(withPlainLineEnds(content)) });
    // The nodes' texts are to be those that were written.
    return Object.assign(tree, {
      textCallback: (start: number, _: unknown, end?: number) => content.slice(start, end),
    });
  };
  const respeller = Object.assign(Object.create(engine) as TreeSitterExecutor, { parse });
  respellers.add(respeller);
  return respeller;
}
