/** Code as a text that is the same whatever its layout, and whatever its variables are called. */
import type { Expr, Literal, Name } from '../flowr/syntax.js';
import { childrenOf, sourceText, walk } from '../flowr/walk.js';

export interface Spelling {
  /** Such a name is known only by the place where the code first has it. */
  readonly isHole?: (node: Name) => boolean;
  /** Inner code that is left out, with the name of its argument. */
  readonly omits?: (node: Expr) => boolean;
}

export interface SyntaxKey {
  readonly text: string;
  /** The names that the holes stand for, in order. */
  readonly holes: readonly string[];
}

/** The syntax tree has one type for `1` and `1L`, and no value for an NA. */
function literalText(node: Literal): string {
  if (node.value === undefined) return sourceText(node);
  return typeof node.value === 'number'
    ? `${node.value}${sourceText(node).endsWith('L') ? 'L' : ''}`
    : JSON.stringify(node.value);
}

/** Braces around an argument or in other braces may be `{{ x }}`. */
const onlyGroups = (node: Expr): boolean =>
  node.kind === 'block' &&
  node.body.length === 1 &&
  (node.bracket === '(' || (node.parent?.kind !== 'call' && node.parent?.kind !== 'block'));

export function syntaxKeyOf(root: Expr, { isHole, omits }: Spelling = {}): SyntaxKey {
  const holes = new Map<string, number>();
  const isKept = (node: Expr | undefined): boolean => node === undefined || node === root || !omits?.(node);
  const textOf = (node: Expr): string => {
    switch (node.kind) {
      case 'literal':
        return literalText(node);
      case 'name':
        if (node.namespace !== undefined || !isHole?.(node)) return `\`${node.namespace ?? ''}:${node.name}\``;
        if (!holes.has(node.name)) holes.set(node.name, holes.size);
        return `$${holes.get(node.name)}`;
      case 'call':
        return JSON.stringify(
          node.args.flatMap(({ name = '', value }) => (isKept(value) ? (value ? name : `${name}=`) : [])),
        );
      case 'function':
        return `function${node.parameters.map((one) => Number(one.default !== undefined)).join('')}`;
      case 'assign':
        return node.outer ? '<<-' : '<-';
      case 'broken':
        return JSON.stringify(sourceText(node));
      default:
        return `${node.kind}${childrenOf(node).filter(isKept).length}`;
    }
  };
  const words: string[] = [];
  walk(root, (node) => {
    if (!isKept(node)) return false;
    if (!onlyGroups(node)) words.push(textOf(node));
    return node.kind !== 'broken';
  });
  return { text: words.join(' '), holes: [...holes.keys()] };
}
