/** A statement's original text, with some of its expressions replaced. */
import type { Expr } from '../../flowr/syntax.js';
import { sourceText } from '../../flowr/walk.js';
import { printable } from '../../project/printable.js';
import { shownText } from '../../project/privacy/shown-code.js';

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A pipe starts where its first input does. */
export const startOf = (node: Expr): number => node.end - sourceText(node).length;

export const firstLineOf = (node: Expr): number => node.endLine - sourceText(node).split('\n').length + 1;

export const replacing = (node: Expr, text: string): Edit => ({ start: startOf(node), end: node.end, text });

/** With its secrets masked. The edits do not overlap. */
export function textOf(node: Expr, edits: readonly Edit[] = []): string {
  let [text, at] = ['', startOf(node)];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    text += shownText(node.script, at, edit.start) + edit.text;
    at = edit.end;
  }
  return text + shownText(node.script, at, node.end);
}

export const hasSecret = (node: Expr): boolean => textOf(node) !== sourceText(node);

/** The blanks at the start of the node's line. */
export function indentOf(node: Expr): string {
  const { text } = node.script;
  const start = startOf(node);
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', start - 1) + 1, start))?.[0] ?? '';
}

/** A path or a name from the project cannot end the comment. */
export const comment = (text: string): string => `# ${printable(text)}`;

export const rName = (name: string): string =>
  /^[A-Za-z][\w.]*$/.test(name) && !RESERVED.test(name) ? name : `\`${name.replace(/[`\\]/g, '\\$&')}\``;

const RESERVED = /^(if|else|repeat|while|function|for|in|next|break|TRUE|FALSE|NULL|Inf|NaN|NA(_\w+_)?)$/;
